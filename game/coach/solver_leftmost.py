"""A grid of twelve lines whose rows filled from the left.

The cards of each row then lie in the order they came, so the rows fix the columns, and reordering them changes only
the diagonals. The search lists the ways to split the cards into rows, from the best down, for as long as it has steps.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, permutations

from game.coach.solver_cores import holding_at_least
from game.coach.solver_lines import TURNS, ByLine, as_cards, as_turns, line_points, turns_in
from game.coach.solver_rows import OutOfStepsError, RowSearch
from game.engine.grid import LINES
from game.engine.scoring import Scoring

_STEPS_OF_A_ROW = 2
_STEPS_OF_A_CROSSING = 6
_STEPS_OF_THE_ORDERS = 100
# In American points, the only ones that these rules are played for.
_FALL = 4  # of the bar
_GOOD_DIAGONALS = 40
_GOOD_REST = 50  # from the columns and diagonals, a big hand aside

_ALL_TURNS = sum(TURNS)


class LeftmostSearch(RowSearch):
    """Here the bar is for the rows alone, and a card is the bit of its turn."""

    lines = LINES

    def __init__(self, scoring: Scoring, deal: Sequence[int], grid: Sequence[int], steps: int) -> None:
        super().__init__(scoring, grid, steps)
        cores = self.cores
        self.deal, self.worth = deal, line_points(scoring, deal)
        self.turns = [sum(as_turns(deal, core)) for core in cores.cards]
        holding = [cores.holding[card] for card in deal]
        # The cores that have at most one card in each line.
        self.crossing = ByLine(lambda turns: cores.all ^ holding_at_least(2, [holding[turn] for turn in turns])[2])
        # Each card of a row shifted by its column, so that a sum of rows is the five columns side by side.
        self.spread = ByLine(lambda turns: sum([1 << 25 * column + turn for column, turn in enumerate(turns)]))

    def run(self) -> None:
        """A big hand across the rows makes up for poorer ones, so each has its own search, with half the steps left."""
        tops = {core: self._most(self.across[core], 5, 0) for core in (0, *self.cores.big)}
        order = [0, *sorted(self.cores.big, key=lambda core: -self.points[core] - tops[core])]
        for core in order:
            saved = 0 if core == order[-1] else self.steps // 2
            self.steps -= saved
            self.big_hand, self.big_points, self.bar = self.turns[core], self.points[core], tops[core]
            with suppress(OutOfStepsError):
                while self.bar >= 0 and self.bar + self.big_points + _GOOD_REST > self.record:
                    self.last_bar, self.bar = self.bar, self.bar - _FALL
                    self._add_row((), 0, self.across[core], 0)
            self.steps += saved

    def _row_bar(self) -> int:
        return self.bar

    def _add_columns(self, rows: tuple[int, ...], score: int, crossing: int) -> None:
        if score <= self.last_bar:
            whole, short, spare, columns = [], [], _ALL_TURNS, 0
            for core in rows:
                spare ^= (row := self.turns[core])
                if row.bit_count() == 5:
                    whole.append(row)
                    columns += self.spread[row]
                else:
                    short.append(core)
            self.row_score = score
            self._add_kickers(short + [0] * (5 - len(rows)), whole, spare, columns)

    def _add_kickers(self, cores: list[int], rows: list[int], spare: int, columns: int) -> None:
        """Make whole rows of these cores, in each way that leaves them the same hands."""
        self._spend(_STEPS_OF_A_ROW)
        if self.big_hand and not _in_line(self.big_hand, columns):
            return
        if not cores:
            self._add_diagonals(rows, columns)
            return
        core, *others = cores
        for kickers in self._kickers(self.turns[core], spare) if others else [spare]:
            self._spend(_STEPS_OF_A_ROW)
            row = self.turns[core] | kickers
            # Rows of nothing are taken in the order they began.
            if self.worth[row] == self.points[core] and (core or row & spare & -spare):
                self._add_kickers(others, [*rows, row], spare ^ kickers, columns + self.spread[row])

    def _kickers(self, held: int, spare: int) -> list[int]:
        """Each way to fill a row. It has one card of the big hand, or may have none of a four of a kind."""
        plain, missing = turns_in(spare & ~self.big_hand), 5 - held.bit_count()
        lent = [] if held & self.big_hand else turns_in(spare & self.big_hand)
        choices = [card + sum(rest) for card in lent for rest in combinations(plain, missing - 1)]
        if not lent or self.big_hand.bit_count() < 5:
            choices += map(sum, combinations(plain, missing))
        return choices

    def _add_diagonals(self, rows: list[int], packed: int) -> None:
        worth, columns = self.worth, _columns(packed)
        score = self.row_score + sum(map(worth.__getitem__, columns))
        if score + self.big_points + _GOOD_DIAGONALS <= self.record:
            return
        self._spend(_STEPS_OF_A_CROSSING)
        diagonals = self.cores.all
        for line in (*rows, *columns):
            diagonals &= self.crossing[line]
        if score + self._two_dearest(diagonals) > self.record:
            self._spend(_STEPS_OF_THE_ORDERS)
            for a, b, c, d, e in permutations(map(turns_in, rows)):
                if a < e:  # upside down, the diagonals are the same
                    down, up = a[0] + b[1] + c[2] + d[3] + e[4], a[4] + b[3] + c[2] + d[1] + e[0]
                    if score + worth[down] + worth[up] > self.record:
                        self._keep(as_cards(self.deal, a + b + c + d + e))


def _columns(packed: int) -> list[int]:
    return [packed >> shift & _ALL_TURNS for shift in (0, 25, 50, 75, 100)]


def _in_line(cards: int, packed: int) -> bool:
    """Whether those of the cards that are in the columns so far could be in one column, or on one diagonal."""
    counts = [(column & cards).bit_count() for column in _columns(packed)]
    return max(counts) in (1, sum(counts))
