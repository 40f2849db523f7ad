from itertools import permutations
from random import Random

import pytest

from game.coach.solver_cores import Cores
from game.coach.solver_diagonals import DiagonalSearch
from game.coach.solver_paths import PARTNERS, PATH_CELLS, with_diagonals
from game.coach.solver_seating import Seating
from game.engine.deal import deal
from game.engine.grid import ALL_CELLS, CELLS, COLUMNS, DIAGONALS, LINE_MASKS, ROWS, cells_in
from game.engine.round import Round
from game.engine.rules import CLASSIC
from game.engine.scoring import AMERICAN
from tests.coach.rounds import grid_from


def searched(grid, steps):
    return DiagonalSearch(AMERICAN, grid, steps).best_grid()


def score_of(grid):
    return Round(CLASSIC, tuple(grid), CELLS).score


def cards_in(lines, grid):
    return {frozenset(grid[cell] for cell in line) for line in lines}


# The best that the long search in tests/benchmarks/solver.py finds, with `--seed tune`. Deal 35 needs a straight flush
# on a diagonal.
@pytest.mark.parametrize(("number", "best"), [(2, 257), (3, 227), (4, 292), (5, 195), (35, 254)])
def test_it_finds_what_a_long_search_finds(number, best):
    cards = deal(f"tune/{number}")
    grid = searched(cards, 500_000)
    assert sorted(grid) == sorted(cards) and score_of(grid) == best


def test_a_search_cut_short_loses_nothing():
    best = searched(deal("tune/3"), 100_000)
    assert searched(best, 50) == searched(best, 100_000) == best


def test_no_order_of_the_rows_and_columns_scores_more():
    grid, orders = searched(deal("tune/4"), 100_000), list(permutations(range(5)))
    random = Random(1)
    for _ in range(300):
        rows, columns = random.choice(orders), random.choice(orders)
        assert score_of([grid[5 * row + column] for row in rows for column in columns]) <= score_of(grid)


def test_any_path_and_any_of_its_partners_can_be_the_diagonals():
    for path in range(0, 120, 7):
        partners = [each for each in range(120) if PARTNERS[path] >> each & 1]
        assert len(partners) == 15
        for partner in partners:
            grid = with_diagonals(CELLS, path, partner)
            assert cards_in(ROWS + COLUMNS, grid) == cards_in(ROWS + COLUMNS, CELLS)
            assert cards_in(DIAGONALS, grid) == {frozenset(cells_in(PATH_CELLS[each])) for each in (path, partner)}


def test_a_seating_moves_kickers_aside_and_refuses_what_cannot_fit():
    free = Seating(dict.fromkeys(CELLS, ALL_CELLS), list(CELLS))
    row = free.confined((20, 21, 22, 23), LINE_MASKS[0])
    column = row.confined((5, 6, 7, 8, 9), LINE_MASKS[5])
    assert sorted(column.grid) == free.grid == list(CELLS)
    assert set(column.grid[1:5]) == {20, 21, 22, 23} and set(column.grid[::5]) == {5, 6, 7, 8, 9}
    assert column.confined((10, 11, 12, 13, 14), LINE_MASKS[6]) is None


def test_straights_of_the_same_ranks_are_twins_but_a_straight_flush_is_not():
    cores = Cores(AMERICAN, grid_from("2c 3c 4c 5c 6c 6d 6h"))
    unlike = cores.unlike_in_ranks()
    twins = [(cores.all ^ unlike[core]).bit_count() for core, points in enumerate(cores.points) if points >= 15]
    assert twins == [2, 2, 1]
