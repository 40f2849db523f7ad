import pytest

from game.coach.hindsight import arrangement, best_arrangement
from game.coach.solver import solve
from game.engine.deal import deal
from game.engine.grid import CELLS
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import CLASSIC, DAILY, FREE_ENGLISH, PRO, RULES_BY_NAME, SHUFFLE, ULTRA, WASTE
from tests.coach.rounds import grid_from

CLASSIC_ENGLISH = RULES_BY_NAME["classic-round-english"]


@pytest.mark.parametrize(
    "rules", [DAILY, FREE_ENGLISH, CLASSIC, CLASSIC_ENGLISH, PRO, ULTRA], ids=lambda rules: rules.name
)
def test_the_grid_can_be_played_and_scores_what_it_claims(rules):
    whole = Round(rules, deal("test/1"), CELLS)
    grid, score, proved = arrangement(rules, [whole])
    assert Round(rules, whole.deal, tuple(grid.index(card) for card in whole.deal)).score == score
    assert score > whole.score + rules.win
    assert not (proved and len(rules.lines) > 10)


# The best that the long search in tests/benchmarks/solver.py finds, with `--seed tune`.
@pytest.mark.parametrize(("rules", "number", "best"), [(CLASSIC, 6, 210), (CLASSIC_ENGLISH, 11, 100), (PRO, 0, 141)])
def test_twelve_lines_match_a_long_search(rules, number, best):
    assert best_arrangement(rules, [Round(rules, deal(f"tune/{number}"), CELLS)])[1] == best


def test_a_hidden_masterpiece_is_found_and_never_lost():
    # Four royal flushes and a straight flush, with five fours of a kind across them.
    cards = grid_from(" ".join(f"{rank}c {rank}d {rank}h {rank}s {low}c" for rank, low in zip("TJQKA", "23456")))
    dealt = tuple(sorted(cards, key=lambda card: card * 7 % 53))
    perfect = Round(DAILY, dealt, tuple(cards.index(card) for card in dealt))
    assert best_arrangement(DAILY, [Round(DAILY, dealt, CELLS)])[1] == perfect.score == 725
    assert best_arrangement(DAILY, [Round(DAILY, dealt, CELLS), perfect]) == (cards, 725)


def test_shuffle_is_solved_before_it_is_played():
    grid, score, proved = arrangement(SHUFFLE, [Round(SHUFFLE, deal("test/1"))])
    assert proved and sorted(grid) == sorted(deal("test/1")) and Round(SHUFFLE, tuple(grid)).score == score


def test_waste_arranges_the_cards_that_were_kept():
    cards = deal("test/2", WASTE.cards)
    first, last = Round(WASTE, cards, CELLS), Round(WASTE, cards, (PILE,) * 5 + CELLS)
    alone = [arrangement(WASTE, [played]) for played in (first, last)]
    assert [sorted(each.grid) for each in alone] == [sorted(cards[:25]), sorted(cards[5:])]
    assert arrangement(WASTE, [first, last]).score == max(each.score for each in alone)


def test_annealing_takes_over_when_the_exact_search_gives_up(monkeypatch):
    monkeypatch.setattr("game.coach.hindsight.solve", lambda scoring, grid: solve(scoring, grid, steps=9))
    cards = deal("test/2", WASTE.cards)
    grid, score, proved = arrangement(WASTE, [Round(WASTE, cards, (PILE,) * 5 + CELLS)])
    assert not proved and sorted(grid) == sorted(cards[5:]) and Round(SHUFFLE, tuple(grid)).score == score > 150
