"""The best grid of ten lines for 25 cards, by branch and bound over their cores.

The search nearly always ends, and that is a proof.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.solver_cores import grid_with
from game.coach.solver_rows import OutOfStepsError, RowSearch
from game.engine.grid import COLUMNS, ROWS
from game.engine.scoring import Scoring

STEPS = 1_500_000  # counted, not timed, so that every machine gives the same grid
_STEPS_OF_A_GRID = 100
_NEXT_BAR = 88  # percent of the last


class Arrangement(NamedTuple):
    grid: list[int]
    score: int
    proved: bool  # that no arrangement scores more


def solve(scoring: Scoring, grid: Sequence[int], steps: int = STEPS) -> Arrangement:
    """This very grid, unless the search finds a better one."""
    search = _Search(scoring, grid, steps)
    try:
        search.run()
    except OutOfStepsError:
        return Arrangement(search.grid, search.record, False)
    return Arrangement(search.grid, search.record, True)


class _Search(RowSearch):
    lines = ROWS + COLUMNS

    def run(self) -> None:
        """A bar too high is soon ruled out and one too low lets in a flood, so lower it until a grid clears it."""
        self.bar = 2 * self._most(self.cores.all, 5, 0)
        while self.bar > self.record:
            self.bar = max(self.record, self.bar * _NEXT_BAR // 100)
            self._add_row((), 0, self.cores.all, self.cores.all)

    def _add_columns(self, rows: tuple[int, ...], score: int, crossing: int) -> None:
        cards = self.cores.cards
        for columns in self._sets(crossing, 5, self.bar - score):
            self.steps -= _STEPS_OF_A_GRID
            if grid := grid_with(self.grid, [cards[core] for core in rows], [cards[core] for core in columns]):
                self._keep(grid)
                self._add_columns(rows, score, crossing)
                return

    def _keep(self, grid: list[int]) -> None:
        super()._keep(grid)
        self.bar = self.record  # only a grid that scores more is sought
