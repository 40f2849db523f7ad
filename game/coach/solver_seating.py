"""Cards fitted into a grid, when some of them must lie in given lines. A set of cells is a bit mask."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.grid import ALL_CELLS

EMPTY = -1
_SEATED = -1


class Seating(NamedTuple):
    allowed: dict[int, int]  # the cells that each card may take
    grid: list[int]  # one way for them all to do so

    def confined(self, core: Sequence[int], line: int) -> Seating | None:
        """With these cards in this line as well, if that can be."""
        before, grid = self
        allowed = {card: cells & ~line for card, cells in before.items()} if len(core) == 5 else before.copy()
        for card in core:
            allowed[card] = before[card] & line
        moved = [card for cell, card in enumerate(grid) if not allowed[card] >> cell & 1]
        grid = grid.copy()
        for card in moved:
            grid[grid.index(card)] = EMPTY
        return Seating(allowed, grid) if seat(moved, allowed, grid) else None


def seat(cards: Sequence[int], allowed: dict[int, int], grid: list[int]) -> bool:
    """Add these cards to the grid, if there is a way, by bipartite matching."""
    return all(_push_in(card, allowed, grid, ALL_CELLS) == _SEATED for card in cards)


def _push_in(card: int, allowed: dict[int, int], grid: list[int], untried: int) -> int:
    """A card may take a cell from another that can move on. Failing that, the cells that are still untried."""
    while cells := allowed[card] & untried:
        bit = cells & -cells
        cell = bit.bit_length() - 1
        untried ^= bit
        if grid[cell] == EMPTY or (untried := _push_in(grid[cell], allowed, grid, untried)) == _SEATED:
            grid[cell] = card
            return _SEATED
    return untried
