import pytest

from game.coach.hindsight import best_arrangement
from game.engine.round import Round
from game.engine.rules import DAILY
from tests.coach.rounds import TRAINED, grid_from, played


@pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)
def test_the_grid_can_be_played_and_scores_what_it_claims(rules):
    whole = played(rules, 1)
    grid, score = best_arrangement(rules, [whole])
    assert Round(rules, whole.deal, tuple(grid.index(card) for card in whole.deal)).score == score
    assert score > whole.score + rules.win


def test_a_hidden_masterpiece_is_found_and_never_lost():
    # Four royal flushes and a straight flush, with five fours of a kind across them.
    cards = grid_from(" ".join(f"{rank}c {rank}d {rank}h {rank}s {low}c" for rank, low in zip("TJQKA", "23456")))
    deal = tuple(sorted(cards, key=lambda card: card * 7 % 53))
    perfect = Round(DAILY, deal, tuple(cards.index(card) for card in deal))
    assert best_arrangement(DAILY, [Round(DAILY, deal, tuple(range(25)))])[1] == perfect.score == 725
    assert best_arrangement(DAILY, [Round(DAILY, deal, tuple(range(25))), perfect]) == (cards, 725)
