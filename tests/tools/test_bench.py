import re
from itertools import product
from random import Random
from statistics import fmean, stdev

import pytest

from game.coach.limits import MATCH_LIMITS
from game.coach.review import play
from game.engine.cards import DECK
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import DAILY, FREE, MATCH_RULES, ULTRA, WASTE
from game.tools.bench.luck import lucks, quick_lucks
from game.tools.bench.matches import match_limit
from game.tools.bench.outlooks import tenths_of
from game.tools.bench.players import monte_carlo, suits_in_columns
from game.tools.cli import main
from game.tools.coaches import load_coach
from tests.coach.rounds import played, verdicts_for, wasteful


@pytest.mark.parametrize(("measure", "spread"), [(lucks, 4), (quick_lucks, 8)])
def test_removing_luck_leaves_little_spread(measure, spread):
    coach = load_coach(DAILY)
    rounds = [play(verdicts_for(DAILY), deal(f"spread/{number}")) for number in range(4)]
    steady = [each.score - sum(measure(coach, each)) for each in rounds]
    assert stdev(steady) < spread < stdev(each.score for each in rounds)
    assert fmean(steady) == pytest.approx(coach.par, abs=0.75 * spread)


@pytest.mark.parametrize("rules", [DAILY, FREE, WASTE], ids=lambda rules: rules.name)
def test_quick_luck_averages_zero_over_the_cards_that_could_have_come(rules):
    coach, whole = load_coach(rules), played(rules, 1, player=wasteful(suits_in_columns))
    before = whole.deal[:20]
    unseen = [card for card in DECK if card not in before]
    rounds = [
        Round(rules, (*before, card, next(each for each in unseen if each != card)), whole.moves[:21])
        for card in unseen
    ]
    found = [quick_lucks(coach, each)[20] for each in rounds]
    assert sum(found) == pytest.approx(0, abs=1e-6) and stdev(found) > 1


def test_the_report_has_a_row_for_each_player(capsys):
    arguments = ["bench", "--rules", "pro", "--games", "2", "--players", "coach", "random", "--review", "--limits"]
    assert main([*arguments, "--outlook", "--workers", "1"]) == 0
    text = capsys.readouterr().out
    coach, random = re.findall(r"^pro +\w+ +2 +[\d.]+ ± [\d.]+ +([\d.]+) ± [\d.]+ +[\d.]+$", text, re.MULTILINE)
    assert float(coach) > 2 * float(random)
    assert re.findall(r"median grade (\S+)", text) == ["A+", "F"]
    assert re.findall(r"predicted at card (\d+)", text) == ["1", "10", "20"]
    assert "once in 1,000,000 matches" in text
    assert text.count("largest gap") == 1


def test_standard_is_played_with_the_dailys_coach(capsys):
    assert main(["bench", "--rules", "standard", "daily", "--games", "2", "--players", "coach", "--luck", "keep"]) == 0
    standard, daily = (row.split()[:6] for row in capsys.readouterr().out.splitlines()[1:] if row[0] != " ")
    assert standard == ["standard", *daily[1:]]


def test_chances_are_tallied_by_tenth_without_the_certain_ones():
    tenths = tenths_of([([[0.25, 0.75, 0], [1, 0, 0]], [[0, 1, 0], [1, 0, 0]]), ([[0.29, 0.71, 0]], [[1, 0, 0]])])
    assert {at: tenth for at, tenth in enumerate(tenths) if tenth.predictions} == {2: (2, 0.54, 1), 7: (2, 1.46, 1)}


def test_missing_weights_are_reported(tmp_path, capsys):
    assert main(["bench", "--weights", str(tmp_path)]) == 1
    assert "daily.bin" in capsys.readouterr().err


def test_monte_carlo_finishes_a_royal_flush():
    hearts = (38, 42, 46, 50, 2)
    others = [card for card in DECK if card not in hearts]
    before = Round(ULTRA, (*hearts, *others[:20]), (0, 1, 2, 3))
    assert played(FREE, 1, player=lambda *seen: monte_carlo(0, *seen)).finished
    assert monte_carlo(0, load_coach(ULTRA), before.seen(), Random(1)) == 4


@pytest.mark.parametrize("one_in", [2, 10, 100, 256, 257])
def test_the_match_limit_agrees_with_listing_every_match(one_in):
    scores = [3, 10, 10, 41]
    totals = [sum(rounds) for rounds in product(scores, repeat=4)]
    limit = match_limit(scores, 4, one_in)
    assert sum(total >= limit for total in totals) * one_in <= len(totals)
    assert sum(total >= limit - 1 for total in totals) * one_in > len(totals)


def test_each_match_limit_lies_far_above_par():
    assert set(MATCH_LIMITS) == {rules.name for rules in MATCH_RULES}
    for rules in MATCH_RULES:
        assert 1.3 < MATCH_LIMITS[rules.name] / (rules.rounds * load_coach(rules).par) < 1.8
