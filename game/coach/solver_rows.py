"""What the searches share: the sets of rows that could begin a good grid.

A grid can be turned so that its rows score no less than its columns. Few sets of rows score over half of a high bar,
and each leaves few cores that can cross it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.coach.solver_cores import Cores
from game.engine.hands import hand_of
from game.engine.scoring import Scoring

_MANY_CORES = 1000  # beyond which the masks are so long that each step is slower


class OutOfStepsError(Exception):
    pass


class RowSearch(ABC):
    lines: Sequence[Sequence[int]]
    bar: int  # that the rows and columns together must clear

    def __init__(self, scoring: Scoring, grid: Sequence[int], steps: int) -> None:
        self.scoring = scoring
        self.cores = cores = Cores(scoring, grid)
        self.steps = steps * _MANY_CORES // max(_MANY_CORES, len(cores.cards))
        self.points, self.bits, self.beside, self.outside = cores.points, cores.bits, cores.beside, cores.outside_clique
        self.across = cores.across  # the cores that can be a column, given each as a row
        self.unlike = [cores.all ^ bit for bit in cores.bits]  # the cores still worth trying as a row in place of each
        self._keep(list(grid))

    @abstractmethod
    def run(self) -> None:
        """Keep ever better grids, until the search ends or is out of steps."""

    def best_grid(self) -> list[int]:
        """The grid that the search was given, unless it finds a better one."""
        with suppress(OutOfStepsError):
            self.run()
        return self.grid

    def _add_row(self, rows: tuple[int, ...], score: int, choices: int, crossing: int) -> None:
        """Try each of `choices` as the dearest row to come. `crossing` has the cores that can cross all of `rows`."""
        if score > self._row_bar():
            self._add_columns(rows, score, crossing)
        room = 5 - len(rows)
        while choices and room and score + self._ceiling(choices, room) > self._row_bar():
            core = choices.bit_length()
            made, rest = score + self.points[core], choices & self.beside[core]
            choices &= self.unlike[core]
            limit = made + self._most(rest, room - 1, self._row_bar() - made)
            if limit > self._row_bar():
                across = crossing & self.across[core]
                # Before the third row, so many cores can cross that looking at them costs more than it saves.
                if len(rows) < 2 or any(self._sets(across, 5, self.bar - limit)):
                    self._add_row((*rows, core), made, rest, across)

    def _row_bar(self) -> int:
        """What the rows alone must score over."""
        return self.bar // 2

    @abstractmethod
    def _add_columns(self, rows: tuple[int, ...], score: int, crossing: int) -> None:
        """Keep any grid with these rows that beats the record."""

    def _most(self, choices: int, room: int, floor: int) -> int:
        """The most that `room` parallel lines can score, or `floor` if that is more."""
        points = self.points
        if room < 2 or not choices:
            return max(floor, room * points[choices.bit_length()])
        while choices and self._ceiling(choices, room) > floor:
            core = choices.bit_length()
            made, rest = points[core], choices & self.beside[core]
            choices &= self.unlike[core]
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
            raise OutOfStepsError
        points, outside, total = self.points, self.outside, 0
        while room:
            core = choices.bit_length()
            total += points[core]
            choices &= outside[core]
            room -= 1
        return total

    def _two_dearest(self, choices: int) -> int:
        dearest = choices.bit_length()
        return self.points[dearest] + self.points[(choices ^ self.bits[dearest]).bit_length()]

    def _spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfStepsError

    def _keep(self, grid: list[int]) -> None:
        self.grid = grid
        self.record = sum(self.scoring.points[hand_of([grid[cell] for cell in line])] for line in self.lines)
