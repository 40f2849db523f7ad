import pytest

from game.engine.habits import HABITS
from game.engine.moves import PILE
from game.engine.rules import DAILY, WASTE
from game.engine.seen import Seen
from game.words.habits import HABIT_WORDS
from tests.benchmarks.learning import planted_report
from tests.coach.rounds import TRAINED, played, seen_from, verdicts_for
from tests.support.planted import PLANTED

GRID = """Kh Ks .. .. 3d
          7h .. .. 8c ..
          2h 9s 9c .. ..
          .. Qs .. .. Jd
          .. Js .. 5c 5d"""


def habit(seen, cell):
    return verdicts_for(seen.rules).verdict(seen, cell)["habit"]


@pytest.mark.parametrize(
    ("card", "cell", "expected"),
    [
        ("Qd", 20, "wasted-cell"),
        ("Td", 6, "cashed-in"),
        ("4d", 6, "broke-flush"),
        ("4d", 14, "killed-set"),
        ("Kd", 9, "missed-fit"),
        ("6d", 18, "long-shot"),
    ],
)
def test_plain_mistakes_get_their_names(card, cell, expected):
    assert habit(seen_from(DAILY, GRID, card), cell) == expected


def test_throwing_away_a_card_that_a_line_wants_misses_the_fit():
    grid = seen_from(DAILY, GRID, "Kd")
    assert habit(Seen(WASTE, grid.grid, grid.card, None, ((),)), PILE) == "missed-fit"


@pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)
def test_every_mistake_is_sorted(rules):
    whole = played(rules, 1)
    found = {habit(whole.rewind(turn).seen(), whole.moves[turn]) for turn in range(4, 25, 3)} - {None}
    assert found and found <= set(HABITS)


def test_every_habit_has_words_and_a_planted_player():
    assert set(HABITS) == set(HABIT_WORDS) == set(PLANTED)


def test_a_planted_habit_is_named_first():
    assert planted_report("cashed-in", "test").most_common(1)[0][0] == "cashed-in"
