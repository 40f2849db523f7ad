"""The best grid that can be found for a deal when every card is known."""

from collections.abc import Sequence

from game.coach.solver import Arrangement, solve
from game.coach.solver_annealing import anneal
from game.engine.grid import ANYWHERE, COLUMNS, ROWS
from game.engine.round import Round
from game.engine.rules import Rules

_RUNS = 10  # of annealing
_RUNS_AFTER_SEARCH = 4  # so that the two together take under a second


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
    runs = _RUNS
    if rules.lines == ROWS + COLUMNS and rules.placement == ANYWHERE:
        exact = solve(rules.scoring, grid)
        if exact.proved:
            return exact
        grid, runs = exact.grid, _RUNS_AFTER_SEARCH
    return Arrangement(*anneal(rules, [card for card in played.deal if card in grid], grid, runs), proved=False)
