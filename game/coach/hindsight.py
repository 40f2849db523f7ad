"""The best grid that can be found for a deal when every card is known."""

from collections.abc import Sequence

from game.coach.solver import Arrangement, solve
from game.coach.solver_annealing import Schedule, anneal
from game.coach.solver_beside import BesideSearch
from game.coach.solver_diagonals import DiagonalSearch
from game.coach.solver_leftmost import LeftmostSearch
from game.engine.grid import BESIDE, COLUMNS, LEFTMOST, ROWS
from game.engine.hands import FLUSH, STRAIGHT
from game.engine.round import Round
from game.engine.rules import Rules

# Each schedule, with the steps of the search that comes before it, takes under a second.
_TEN_LINES = Schedule(runs=4, steps=9_000, heat=(4, 1))
_TWELVE_LINES, _TWELVE_LINES_STEPS = Schedule(runs=2, steps=20_000, heat=(3.6, 1.6)), 1_400_000
_STRAIGHTS, _STRAIGHTS_STEPS = Schedule(runs=8, steps=30_000, heat=(3.6, 1.6)), 850_000
_LEFTMOST, _LEFTMOST_STEPS = Schedule(runs=4, steps=30_000, heat=(4, 1)), 1_100_000
_BESIDE, _BESIDE_STEPS = Schedule(runs=3, steps=10_000, heat=(5, 1.5), penalty=(12, 24)), 1_300_000


def best_arrangement(rules: Rules, known: Sequence[Round]) -> tuple[list[int], int]:
    found = arrangement(rules, known)
    return found.grid, found.score


def arrangement(rules: Rules, known: Sequence[Round]) -> Arrangement:
    """No worse than any of these full grids of one deal. Where they kept different cards, each set is arranged."""
    starts = {frozenset(played.grid): played for played in sorted(known, key=lambda played: played.score)}
    found = [_improve(rules, played) for played in starts.values()]
    return max(found, key=lambda each: each.score)._replace(proved=all(each.proved for each in found))


def _improve(rules: Rules, played: Round) -> Arrangement:
    grid = [card for card in played.grid if card is not None]
    scoring, deal = rules.scoring, [card for card in played.deal if card in grid]
    if rules.placement == LEFTMOST:
        grid, schedule = LeftmostSearch(scoring, deal, grid, _LEFTMOST_STEPS).best_grid(), _LEFTMOST
    elif rules.placement == BESIDE:
        grid, schedule = BesideSearch(scoring, deal, grid, _BESIDE_STEPS).best_grid(), _BESIDE
    elif rules.lines == ROWS + COLUMNS:
        exact = solve(scoring, grid)
        if exact.proved:
            return exact
        grid, schedule = exact.grid, _TEN_LINES
    elif scoring.points[STRAIGHT] > scoring.points[FLUSH]:
        # Good grids are then full of straights, which come in too many choices of suits to search.
        grid, schedule = DiagonalSearch(scoring, grid, _STRAIGHTS_STEPS, by_ranks=True).best_grid(), _STRAIGHTS
    else:
        grid, schedule = DiagonalSearch(scoring, grid, _TWELVE_LINES_STEPS).best_grid(), _TWELVE_LINES
    return Arrangement(*anneal(rules, deal, grid, schedule), proved=False)
