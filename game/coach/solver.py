"""The best grid of ten lines for 25 cards, by branch and bound over their cores.

A grid can be turned so that its rows score at least half of its points. Few sets of rows score over half of a high
bar, and each leaves few cores that can cross it, so the search nearly always ends, and that is a proof.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.solver_cores import Cores, grid_with
from game.engine.grid import COLUMNS, ROWS
from game.engine.hands import hand_of
from game.engine.scoring import Scoring

STEPS = 1_500_000  # counted, not timed, so that every machine gives the same grid
_STEPS_OF_A_GRID = 100
_MANY_CORES = 1000  # beyond which the masks are so long that each step is slower
_NEXT_BAR = 88  # percent of the last


class Arrangement(NamedTuple):
    grid: list[int]
    score: int
    proved: bool  # that no arrangement scores more


class _OutOfStepsError(Exception):
    pass


def solve(scoring: Scoring, grid: Sequence[int], steps: int = STEPS) -> Arrangement:
    """This very grid, unless the search finds a better one."""
    search = _Search(scoring, grid, steps)
    try:
        search.run()
    except _OutOfStepsError:
        return Arrangement(search.grid, search.record, False)
    return Arrangement(search.grid, search.record, True)


class _Search:
    def __init__(self, scoring: Scoring, grid: Sequence[int], steps: int) -> None:
        self.scoring = scoring
        self.cores = cores = Cores(scoring, grid)
        self.steps = steps * _MANY_CORES // max(_MANY_CORES, len(cores.cards))
        self.points, self.bits, self.beside, self.outside = cores.points, cores.bits, cores.beside, cores.outside_clique
        self._keep(list(grid))

    def run(self) -> None:
        """A bar too high is soon ruled out and one too low lets in a flood, so lower it until a grid clears it."""
        self.bar = 2 * self._most(self.cores.all, 5, 0)
        while self.bar > self.record:
            self.bar = max(self.record, self.bar * _NEXT_BAR // 100)
            self._add_row((), 0, self.cores.all, self.cores.all)

    def _add_row(self, rows: tuple[int, ...], score: int, choices: int, crossing: int) -> None:
        """Try each of `choices` as the dearest row to come. `crossing` has the cores that can cross all of `rows`."""
        if 2 * score > self.bar:
            self._add_columns(rows, score, crossing)
        room = 5 - len(rows)
        while choices and room and 2 * (score + self._ceiling(choices, room)) > self.bar:
            core = choices.bit_length()
            choices ^= self.bits[core]
            made, rest = score + self.points[core], choices & self.beside[core]
            limit = made + self._most(rest, room - 1, self.bar // 2 - made)
            if 2 * limit > self.bar:
                across = crossing & self.cores.across[core]
                # Before the third row, so many cores can cross that looking at them costs more than it saves.
                if len(rows) < 2 or any(self._sets(across, 5, self.bar - limit)):
                    self._add_row((*rows, core), made, rest, across)

    def _add_columns(self, rows: tuple[int, ...], score: int, crossing: int) -> None:
        cards = self.cores.cards
        for columns in self._sets(crossing, 5, self.bar - score):
            self.steps -= _STEPS_OF_A_GRID
            if grid := grid_with(self.grid, [cards[core] for core in rows], [cards[core] for core in columns]):
                self._keep(grid)
                self._add_columns(rows, score, crossing)
                return

    def _most(self, choices: int, room: int, floor: int) -> int:
        """The most that `room` parallel lines can score, or `floor` if that is more."""
        points = self.points
        if room < 2 or not choices:
            return max(floor, room * points[choices.bit_length()])
        while choices and self._ceiling(choices, room) > floor:
            core = choices.bit_length()
            choices ^= self.bits[core]
            made, rest = points[core], choices & self.beside[core]
            if made + (room - 1) * points[rest.bit_length()] > floor:
                floor = made + self._most(rest, room - 1, floor - made)
        return floor

    def _sets(self, choices: int, room: int, floor: int) -> Iterator[tuple[int, ...]]:
        """Each set of at most `room` parallel cores that scores over `floor`, and would not without its last."""
        if floor < 0:
            yield (0,)
            return
        points = self.points
        while self._ceiling(choices, room) > floor:
            core = choices.bit_length()
            choices ^= self.bits[core]
            made, rest = points[core], choices & self.beside[core]
            if made > floor:
                yield (core,)
            elif made + (room - 1) * points[rest.bit_length()] > floor:
                for others in self._sets(rest, room - 1, floor - made):
                    yield (core, *others)

    def _ceiling(self, choices: int, room: int) -> int:
        """No less than `_most`, since parallel lines take at most one core from each clique. This is one step."""
        self.steps -= 1
        if self.steps < 0:
            raise _OutOfStepsError
        points, outside, total = self.points, self.outside, 0
        while room:
            core = choices.bit_length()
            total += points[core]
            choices &= outside[core]
            room -= 1
        return total

    def _keep(self, grid: list[int]) -> None:
        self.grid = grid
        self.record = sum(self.scoring.points[hand_of([grid[cell] for cell in line])] for line in ROWS + COLUMNS)
        self.bar = self.record  # only a grid that scores more is sought
