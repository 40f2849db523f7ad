from random import Random

import pytest

from game.coach.solver_beside import BesideSearch
from game.coach.solver_leftmost import LeftmostSearch
from game.coach.solver_orders import making_a_line, reordered, touching
from game.coach.solver_paths import PATH_CELLS
from game.engine.deal import deal
from game.engine.grid import BESIDE, CELLS, DIAGONALS, LINE_MASKS, cells_in, legal_mask
from game.engine.round import Round
from game.engine.rules import PRO, ULTRA

SEARCHES = {PRO: LeftmostSearch, ULTRA: BesideSearch}


def searched(rules, cards, grid, steps):
    return SEARCHES[rules](rules.scoring, cards, grid, steps).best_grid()


def score_of(rules, cards, grid):
    """A round refuses a card that the rules would not let into its cell."""
    return Round(rules, cards, tuple(grid.index(card) for card in cards)).score


# The best that the long search in tests/benchmarks/solver.py finds, with `--seed tune`. Pro's deal 8 has a straight
# flush in a column, and its deal 22 has four of a kind on a diagonal.
@pytest.mark.parametrize(
    ("rules", "number", "best"), [(PRO, 2, 194), (PRO, 8, 225), (PRO, 22, 196), (ULTRA, 8, 240), (ULTRA, 10, 275)]
)
def test_a_short_search_finds_a_legal_grid_as_good_as_a_long_one(rules, number, best):
    cards = deal(f"tune/{number}")
    assert score_of(rules, cards, searched(rules, cards, cards, 500_000)) >= best


@pytest.mark.parametrize("rules", SEARCHES, ids=lambda rules: rules.name)
def test_a_search_cut_short_loses_nothing(rules):
    cards = deal("tune/8")
    best = searched(rules, cards, cards, 100_000)
    assert best != list(cards) and searched(rules, cards, best, 0) == searched(rules, cards, best, 50) == best


def test_the_sets_of_orders_agree_with_the_reordered_grid():
    for order in Random(1).sample(range(3600), 10):
        grid = reordered(CELLS, order)
        for at, cell in enumerate(grid):
            in_line = cells_in(LINE_MASKS[cell // 5] ^ LINE_MASKS[5 + cell % 5])
            beside = {other for other in in_line if touching(cell, 1 << other) >> order & 1}
            assert beside == {grid[each] for each in cells_in(legal_mask(BESIDE, 1 << at))}
        paths = {path for path in PATH_CELLS if making_a_line(path) >> order & 1}
        assert paths == {sum(1 << grid[at] for at in line) for line in DIAGONALS}
