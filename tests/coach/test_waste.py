"""What is Waste's own: the last cards with discards in hand, and the words for throwing a card away."""

import re
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from game.coach.search import best_cell
from game.engine.cards import DECK
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, hand_of
from game.engine.moves import PILE
from game.engine.rules import DAILY, PILE_SIZE, WASTE
from game.engine.seen import Seen
from game.tools.bench.players import suits_in_columns
from game.tools.coaches import load_coach
from game.words.coach import choice_words, verdict_words
from game.words.reasons import hint_words, reason_words
from tests.coach.rounds import played, seen_from, verdicts_for

COACH = load_coach(WASTE)
NO_ROW = ".. " * 5
FOUR_HEARTS = "2h 3c 3d 3s 8c  6h Jc Jd Js 2d  9h Qc Qd Qs 5s  Kh Ac Ad As 7d  .. 6c Td 8s 2c"


@cache
def score(grid):
    return sum(WASTE.scoring.points[hand_of([grid[cell] for cell in line])] for line in WASTE.lines)


def brute_force(grid, waste, card):
    """By move, the mean score under perfect play. It shares nothing with the coach but the engine."""
    after = {cell: ((*grid[:cell], card, *grid[cell + 1 :]), waste) for cell in range(25) if grid[cell] is None}
    if len(waste) < PILE_SIZE:
        after[PILE] = grid, waste | {card}
    return {move: worth(*each) for move, each in after.items()}


@cache
def worth(grid, waste):
    if None not in grid:
        return score(grid)
    return fmean(max(brute_force(grid, waste, card).values()) for card in set(DECK) - waste - set(grid))


def ending(seed, empty, discards):
    before = played(WASTE, seed, 25 - empty, suits_in_columns)
    return Seen(WASTE, before.grid, before.card, None, (before.deal[25 + discards :],))


def truth(seen):
    return brute_force(tuple(seen.grid), frozenset(seen.waste()), seen.card)


@pytest.mark.parametrize(("empty", "discards"), [(1, 0), (1, 1), (1, 3), (2, 0), (2, 1), (3, 0)])
def test_the_last_cards_are_solved_exactly(empty, discards):
    for seen in (ending(seed, empty, discards) for seed in range(2)):
        values = COACH.values(seen)
        assert values == pytest.approx(truth(seen))
        for move, value in values.items():
            outlook = COACH.outlook(seen, move)
            points = [each * points for line in outlook for each, points in zip(line, WASTE.scoring.points)]
            assert sum(points) == pytest.approx(value)


def test_two_cells_with_more_discards_are_nearly_exact():
    seen = ending(1, 2, 2)
    assert COACH.values(seen) == pytest.approx(truth(seen), abs=0.1)


def test_five_discards_give_a_flush_five_more_draws():
    seen = seen_from(WASTE, FOUR_HEARTS, "4c")
    assert best_cell(COACH.values(seen)) == PILE
    # Nine of the 27 unseen cards are hearts.
    assert COACH.outlook(seen, PILE)[5][FLUSH] == pytest.approx(1 - 18 * 17 * 16 * 15 * 14 / (27 * 26 * 25 * 24 * 23))


def test_no_card_is_thrown_away_for_nothing():
    assert best_cell(COACH.values(seen_from(WASTE, FOUR_HEARTS, "8h"))) == 20


def test_thrown_cards_are_out_of_the_deck():
    grid = "9c 9d 9h .. ..  2c .. .. .. ..  5c .. .. .. ..  " + NO_ROW * 2
    gone, there = (seen_from(WASTE, grid, "Kc", waste=card) for card in ("9s", "4d"))
    assert COACH.outlook(gone, 15)[0][FOUR_OF_A_KIND] == 0 < COACH.outlook(there, 15)[0][FOUR_OF_A_KIND]
    assert COACH.values(gone)[15] < COACH.values(there)[15] - 5


def test_each_discard_is_worth_something():
    thrown = "2c 7d 3h 8s 4c".split()
    values = [COACH.values(seen_from(WASTE, NO_ROW * 5, "Kh", waste=" ".join(thrown[:used])))[0] for used in range(6)]
    assert all(more > fewer + 2 for more, fewer in pairwise(values))
    assert COACH.par > load_coach(DAILY).par + 30


def test_a_card_that_should_have_been_thrown_away():
    verdict = verdicts_for(WASTE).verdict(seen_from(WASTE, FOUR_HEARTS, "4c", waste="4d 4s 5c"), 20)
    assert re.fullmatch(
        r"The four of clubs cut column 1’s flush from 62% to nothing, with nine hearts left: about 12 points\. "
        r"Better to throw this card away: you had two discards left\.",
        reason_words(verdict["reason"]),
    )
    assert re.fullmatch(r"Throw this card away\. .*nothing if you place the card\.", hint_words(verdict["reason"]))
    assert verdict_words(verdict, False).startswith("Throwing it away was better by")
    assert choice_words(PILE, 150) == "The coach would throw this card away, and expects to finish on 150."


def test_a_card_that_should_have_been_kept():
    reason = verdicts_for(WASTE).verdict(seen_from(WASTE, "9c 9d 9h .. ..  " + NO_ROW * 4, "9s"), PILE)["reason"]
    assert reason_words(reason).startswith("This card was worth keeping: row 1, column 4 would make four nines in that")
    assert "Spending a discard cuts that four of a kind to nothing." in hint_words(reason)


def test_a_discard_spent_on_a_harmless_card_is_missed_all_over_the_grid():
    verdict = verdicts_for(WASTE).verdict(seen_from(WASTE, NO_ROW * 5, "3h"), PILE)
    assert verdict["mistake"] and reason_words(verdict["reason"]).startswith("Spending a discard left less room for")
