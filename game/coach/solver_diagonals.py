"""A grid of twelve lines for 25 cards, by branch and bound over rows, then columns, then diagonals.

The best grid of twelve lines is nearly always among the best of ten, in some order of its rows and columns. So the
search takes those from the top down for as long as its steps last, and finds the best diagonals of each.
"""

from collections.abc import Iterator, Sequence
from sys import maxsize

from game.coach.solver_paths import ALL_PATHS, PARTNERS, PATH_CELLS, paths_through, with_diagonals
from game.coach.solver_rows import RowSearch
from game.coach.solver_seating import Seating
from game.engine.grid import ALL_CELLS, LINE_MASKS, LINES
from game.engine.scoring import Scoring

_STEPS_OF_A_SEATING = 14
_NEXT_BAR = 92  # percent of the last, while that is far above the record
# In American points.
_LEAST_FALL = 5  # of the bar
_USUAL_DIAGONAL = 15


class DiagonalSearch(RowSearch):
    lines = LINES

    def __init__(self, scoring: Scoring, grid: Sequence[int], steps: int, *, by_ranks: bool = False) -> None:
        """`by_ranks` tries each row in one choice of suits. That goes much further down, but loses some flushes."""
        super().__init__(scoring, grid, steps)
        if by_ranks:
            self.unlike = self.cores.unlike_in_ranks()

    def run(self) -> None:
        """A big hand on a diagonal makes up for poorer rows and columns, so each has its own search and lower bar."""
        cores, scale = self.cores, self.scoring.scale
        usual = round(_USUAL_DIAGONAL * scale)
        level, last = 2 * self._most(cores.all, 5, 0), maxsize
        while level > 0:
            level = min(level - round(_LEAST_FALL * scale), max(self.record - usual, level * _NEXT_BAR // 100))
            for core in (0, *cores.big):
                lead = max(0, self.points[core] - usual)
                self.big_hand, self.bar, self.last_bar = core, level - lead, last - lead
                self._add_row((), 0, cores.across[core], cores.across[core])
            last = level

    def _add_columns(self, rows: tuple[int, ...], score: int, crossing: int) -> None:
        cores = self.cores
        diagonals = cores.across[self.big_hand] | self.bits[self.big_hand]
        for core in rows:
            diagonals &= cores.across[core]
        if any(self._sets(crossing, 5, self._floor(diagonals) - score)):
            seating: Seating | None = Seating(dict.fromkeys(self.grid, ALL_CELLS), self.grid)
            for core, line in zip(rows, LINE_MASKS):
                seating = seating and self._confined(seating, core, line)
            if seating:
                self.row_score = score
                # A row with one kicker can lend it to only one of the five-card columns that have none of its core.
                self.borrowers = [cores.whole & self.beside[core] for core in rows if len(cores.cards[core]) == 4]
                self._add_column(seating, 5, score, crossing, diagonals)

    def _add_column(self, seating: Seating, room: int, score: int, choices: int, diagonals: int) -> None:
        """Try each of `choices` as the dearest column to come. `diagonals` has the cores that can cross every line."""
        # Whatever cleared the last bar has had its diagonals tried.
        if self.bar < score and min(score, 2 * self.row_score) <= self.last_bar:
            self._add_diagonals(seating, score, diagonals, ALL_PATHS)
        floor = self._floor(diagonals)
        while choices and room and score + self._ceiling(choices, room) > floor:
            core = choices.bit_length()
            choices ^= self.bits[core]
            made, rest = score + self.points[core], choices & self.beside[core]
            for borrowers in self.borrowers:
                if borrowers & self.bits[core]:
                    rest &= ~borrowers
            across = diagonals & self.cores.across[core]
            # Columns that outscore their rows are met the other way round.
            hopeful = made <= 2 * self.row_score and any(self._sets(rest, room - 1, self._floor(across) - made))
            if hopeful and (seated := self._confined(seating, core, LINE_MASKS[10 - room])):
                self._add_column(seated, room - 1, made, rest, across)

    def _add_diagonals(self, seating: Seating, score: int, choices: int, paths: int) -> None:
        points = self.points
        while score + self._two_dearest(choices) > self.record:
            first = choices.bit_length()
            choices ^= self.bits[first]
            made, rest = score + points[first], choices & self.cores.across[first]
            self._spend(1)
            if made + points[rest.bit_length()] > self.record:
                for path, seated in self._places(seating, first, paths):
                    self._add_partner(seated, made, rest, path, paths & PARTNERS[path])
            if not first:
                return

    def _add_partner(self, seating: Seating, score: int, choices: int, path: int, partners: int) -> None:
        while score + self.points[core := choices.bit_length()] > self.record:
            choices ^= self.bits[core]
            for partner, full in self._places(seating, core, partners):
                if grid := self._with_diagonals(full, path, partner):
                    self._keep(grid)
                    return
            if not core:
                return

    def _with_diagonals(self, seating: Seating, path: int, partner: int) -> list[int] | None:
        return with_diagonals(seating.grid, path, partner)

    def _places(self, seating: Seating, core: int, paths: int) -> Iterator[tuple[int, Seating]]:
        """Each of these paths that can hold the core."""
        self._spend(1)
        for card in self.cores.cards[core]:
            paths &= paths_through(seating.allowed[card])
        while paths:
            path = paths.bit_length() - 1
            paths ^= 1 << path
            if seated := self._confined(seating, core, PATH_CELLS[path]):
                yield path, seated

    def _confined(self, seating: Seating, core: int, line: int) -> Seating | None:
        self._spend(_STEPS_OF_A_SEATING)
        return seating.confined(self.cores.cards[core], line)

    def _floor(self, diagonals: int) -> int:
        """What the rows and columns must score over, if these are the only cores left for the diagonals."""
        return max(self.bar, self.record - self._two_dearest(diagonals))
