"""Where the diagonals can lie, when whole rows and whole columns may be reordered.

A path is five cells, one in each row and each column, and any of the 120 can be made a diagonal. They are numbered
from 0, and a set of them is a bit mask.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

_PATHS = list(permutations(range(5)))  # the column in each row
_NUMBERS = {path: number for number, path in enumerate(_PATHS)}
# The diagonals share a cell in one row, and trade columns between the other rows in two pairs.
_TRADES = [
    trade
    for trade in _PATHS
    if all(trade[trade[row]] == row for row in range(5)) and sum(trade[row] == row for row in range(5)) == 1
]

ALL_PATHS = (1 << len(_PATHS)) - 1
PATH_CELLS = [sum(1 << 5 * row + column for row, column in enumerate(path)) for path in _PATHS]
# The 15 paths that can be the other diagonal of each.
PARTNERS = [sum(1 << _NUMBERS[tuple(path[row] for row in trade)] for trade in _TRADES) for path in _PATHS]


@cache
def paths_through(cells: int) -> int:
    return sum(1 << path for path, own in enumerate(PATH_CELLS) if own & cells)


def with_diagonals(grid: Sequence[int], path: int, partner: int) -> list[int]:
    """The same rows and columns, in an order that makes these two paths the diagonals."""
    down, up = _PATHS[path], _PATHS[partner]
    rows = next(order for order in _PATHS if all(up[a] == down[b] for a, b in zip(order, reversed(order))))
    return [grid[5 * row + down[other]] for row in rows for other in rows]
