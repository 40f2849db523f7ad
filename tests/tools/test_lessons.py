from statistics import fmean

import pytest

from game.engine.habits import HABITS
from game.engine.rules import CLASSIC, DAILY, PRO, STANDARD, ULTRA
from game.tools import drills
from game.tools.cli import main
from game.tools.coaches import load_coach
from game.tools.drills import EACH_HABIT, SEED, STOCK
from game.tools.drills.habits import habit_drills
from game.tools.drills.lessons import EACH_LESSON
from game.tools.drills.positions import easy_to_hard
from game.tools.thumb import RULES, all_but, cells_left, rules_of_thumb
from game.words.lessons import AVERAGE, LESSONS
from tests.coach.rounds import played, seen_from
from tests.support.drills import stock

GRID = """5h Ks .. .. 3d
          7h .. .. 8c ..
          6h 9s 9c .. ..
          .. .. .. .. Kh
          .. Js Jc 5c 2d"""


def test_the_lessons_are_the_rules_in_order_then_the_matches():
    assert len(RULES) <= 7
    assert [lesson.name for lesson in LESSONS] == [*RULES, "diagonals", "pro", "ultra"]
    assert [lesson.name for lesson in LESSONS if lesson.worth] == list(RULES)


@pytest.mark.parametrize(
    ("rule", "card", "cells"),
    [
        ("straight-flush", "9h", [15, 20]),
        ("join-rank", "9d", [13, 14]),
        ("follow-suit", "2s", [6, 16]),
        ("spare-flushes", "2h", [9, 14, 15, 20]),
        ("take-pair", "8d", [3, 6, 7, 9, 13, 18]),
        ("two-ranks", "7c", [2, 3, 6, 7, 9, 15, 16, 17, 18, 20]),
        ("emptiest-row", "7c", [15, 16, 17, 18]),
    ],
)
def test_each_rule_does_what_its_sentence_says(rule, card, cells):
    assert cells_left(seen_from(DAILY, GRID, card), [rule]) == cells


def test_the_rules_make_their_average_and_play_legally_anywhere():
    scores = [played(DAILY, seed, player=rules_of_thumb).score for seed in range(300)]
    assert fmean(scores) == pytest.approx(AVERAGE, abs=5)
    assert all(played(rules, 1, player=rules_of_thumb).finished for rules in (CLASSIC, PRO, ULTRA))


def test_the_stock_is_small_and_has_each_group_together_and_easy_to_hard():
    assert STOCK.stat().st_size <= 150_000
    sizes = dict.fromkeys(HABITS, EACH_HABIT) | {lesson.name: EACH_LESSON for lesson in LESSONS}
    groups = [line.split()[0] for line in STOCK.read_text().splitlines()]
    assert groups == [group for group, size in sizes.items() for _ in range(size)]
    assert all(group == easy_to_hard(group) for group in stock().values())
    assert all((drill.habit, drill.rules) == (habit, STANDARD) for habit in HABITS for drill in stock()[habit])


def test_the_stocks_costs_are_the_coachs():
    for drill in (drill for group in stock().values() for drill in group[::20]):
        values = load_coach(drill.rules).values(drill.round().seen())
        assert drill.costs == pytest.approx({cell: 10 * (values[drill.best] - values[cell]) for cell in values}, abs=1)


@pytest.mark.parametrize("rule", RULES)
def test_in_a_rules_drills_the_list_is_right_with_it_and_wrong_without(rule):
    for drill in stock()[rule]:
        seen = drill.round().seen()
        assert cells_left(seen, RULES)[0] == drill.best
        assert not drill.is_right(cells_left(seen, all_but(rule))[0])


def test_the_command_makes_the_stocks_drills_again(tmp_path, monkeypatch, capsys):
    """The first of each habit, since the whole takes a minute."""
    first = habit_drills(SEED, 1)
    monkeypatch.setattr(drills, "habit_drills", lambda seed, each: first)
    monkeypatch.setattr(drills, "lesson_drills", lambda seed: {})
    assert main(["drills", "--out", str(tmp_path / "stock.txt")]) == 0
    lines = (tmp_path / "stock.txt").read_text().splitlines()
    # In the whole stock, another habit may have taken the position first.
    assert len(lines) == len(HABITS) and len(set(lines) - set(STOCK.read_text().splitlines())) <= 2
    assert main(["drills", "--out", str(tmp_path)]) == 1
    assert "Cannot write the stock" in capsys.readouterr().err
