"""The best grid that can be found for a deal when every card is known."""

from collections.abc import Sequence

from game.coach.solver import Arrangement, solve
from game.coach.solver_annealing import Schedule, anneal
from game.coach.solver_diagonals import search_diagonals
from game.engine.grid import BESIDE, COLUMNS, LEFTMOST, ROWS
from game.engine.hands import FLUSH, STRAIGHT
from game.engine.round import Round
from game.engine.rules import Rules

# Each schedule, with any search that comes before it, takes under a second.
_TEN_LINES = Schedule(runs=4, steps=9_000, heat=(4, 1))
_TWELVE_LINES = Schedule(runs=2, steps=20_000, heat=(3.6, 1.6))
_TWELVE_LINES_STEPS = 1_400_000
_STRAIGHTS = Schedule(runs=8, steps=30_000, heat=(3.6, 1.6))
_STRAIGHTS_STEPS = 850_000
_BY_PLACEMENT = {
    LEFTMOST: Schedule(runs=13, steps=36_000, heat=(4, 1)),
    BESIDE: Schedule(runs=26, steps=10_000, heat=(5, 1.5), penalty=(12, 24)),
}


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
    if rules.placement in _BY_PLACEMENT:
        schedule = _BY_PLACEMENT[rules.placement]
    elif rules.lines == ROWS + COLUMNS:
        exact = solve(rules.scoring, grid)
        if exact.proved:
            return exact
        grid, schedule = exact.grid, _TEN_LINES
    elif rules.scoring.points[STRAIGHT] > rules.scoring.points[FLUSH]:
        # Good grids are then full of straights, which come in too many choices of suits to search.
        grid, schedule = search_diagonals(rules.scoring, grid, _STRAIGHTS_STEPS, by_ranks=True), _STRAIGHTS
    else:
        grid, schedule = search_diagonals(rules.scoring, grid, _TWELVE_LINES_STEPS), _TWELVE_LINES
    return Arrangement(*anneal(rules, [card for card in played.deal if card in grid], grid, schedule), proved=False)
