"""A grid of twelve lines in which each card, when it came, had an earlier one beside it.

This is the search for any empty cell, less the seatings that no order of the rows and columns makes legal.
"""

from collections.abc import Sequence

from game.coach.solver_diagonals import DiagonalSearch
from game.coach.solver_orders import ALL_ORDERS, making_a_line, reordered, touching
from game.coach.solver_paths import PATH_CELLS
from game.coach.solver_seating import Seating
from game.engine.grid import CELLS, LINE_MASKS
from game.engine.scoring import Scoring

_STEPS_OF_A_CHECK = 8
_STEPS_OF_THE_PATHS = 20
_MOST_TRIES = 2000  # of a cell for a card, in one seating
_IN_LINE = [(LINE_MASKS[cell // 5] | LINE_MASKS[5 + cell % 5]) ^ 1 << cell for cell in CELLS]


class BesideSearch(DiagonalSearch):
    def __init__(self, scoring: Scoring, deal: Sequence[int], grid: Sequence[int], steps: int) -> None:
        super().__init__(scoring, grid, steps)
        self.deal = deal
        # Only the first card can be the earliest of both its row and its column. A kicker may be earlier than its core.
        turns = [min(map(deal.index, core)) if len(core) == 5 else 0 for core in self.cores.cards]
        starting = [0] * 25
        for turn, bit in zip(turns, self.bits):
            starting[turn] |= bit if turn else 0
        self.across = [across & ~starting[turn] for across, turn in zip(self.across, turns)]

    def _confined(self, seating: Seating, core: int, line: int) -> Seating | None:
        seated = super()._confined(seating, core, line)
        return seated if seated and self._hopeful(self._cells(seated), making_a_line(line)) else None

    def _add_diagonals(self, seating: Seating, score: int, choices: int, paths: int) -> None:
        if score + self._two_dearest(choices) > self.record and self._legal(seating, ALL_ORDERS):
            orders = self._hopeful(self._cells(seating), ALL_ORDERS)
            self._spend(_STEPS_OF_THE_PATHS)
            paths = sum(1 << path for path, cells in enumerate(PATH_CELLS) if orders & making_a_line(cells))
            super()._add_diagonals(seating, score, choices, paths)

    def _with_diagonals(self, seating: Seating, path: int, partner: int) -> list[int] | None:
        return self._legal(seating, making_a_line(PATH_CELLS[path]) & making_a_line(PATH_CELLS[partner]))

    def _cells(self, seating: Seating) -> list[int]:
        """The cells that each card may take, turn by turn, less any that is another card's only one."""
        allowed = [seating.allowed[card] for card in self.deal]
        free = ~sum([cells for cells in allowed if not cells & cells - 1])
        return [cells & free or cells for cells in allowed]

    def _hopeful(self, allowed: list[int], orders: int) -> int:
        """Those of the orders that may be legal, on a quick look at the cards that have only one cell."""
        self._spend(_STEPS_OF_A_CHECK)
        filled = 0
        for cells in allowed:
            if filled and not cells & cells - 1:
                cell = cells.bit_length() - 1
                orders &= touching(cell, filled & _IN_LINE[cell])
                if not orders:
                    break
            filled |= cells
        return orders

    def _legal(self, seating: Seating, orders: int) -> list[int] | None:
        """A legal grid of this seating in one of these orders, found by playing the cards as they came."""
        allowed, grid, give_up = self._cells(seating), seating.grid.copy(), self.steps - _MOST_TRIES

        def play(turn: int, filled: int, orders: int) -> int:
            if turn == 25:
                return orders
            cells = allowed[turn] & ~filled
            while cells and self.steps > give_up:
                self.steps -= 1
                cell = cells.bit_length() - 1
                cells ^= 1 << cell
                left = orders & touching(cell, filled & _IN_LINE[cell]) if filled else orders
                if left and (left := play(turn + 1, filled | 1 << cell, left)):
                    grid[cell] = self.deal[turn]
                    return left
            return 0

        legal = play(0, 0, orders)
        return reordered(grid, legal.bit_length() - 1) if legal else None
