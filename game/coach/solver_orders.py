"""The orders that a grid's whole rows and whole columns can be put in.

Mirror images aside, each has 60, which makes 3,600. They are numbered from 0, and a set of them is a bit mask.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations

from game.engine.grid import LINE_MASKS, cells_in

_LINE_ORDERS = [order for order in permutations(range(5)) if order[0] < order[4]]
_COUNT = len(_LINE_ORDERS)
ALL_ORDERS = (1 << _COUNT * _COUNT) - 1


def reordered(grid: Sequence[int], order: int) -> list[int]:
    rows, columns = divmod(order, _COUNT)
    return [grid[5 * row + column] for row in _LINE_ORDERS[rows] for column in _LINE_ORDERS[columns]]


@cache
def making_a_line(cells: int) -> int:
    """The orders in which these cells, a row, a column or one of each row and column, are a line."""
    if cells in LINE_MASKS[:10]:
        return ALL_ORDERS
    path = [cell % 5 for cell in cells_in(cells)]
    downs = [tuple(path[row] for row in rows) for rows in _LINE_ORDERS]
    return sum(1 << _COUNT * rows + _LINE_ORDERS.index(min(down, down[::-1])) for rows, down in enumerate(downs))


@cache
def touching(cell: int, others: int) -> int:
    """The orders that put the cell beside any of these others of its row and column."""
    if not others:
        return 0
    other = others.bit_length() - 1
    if rest := others ^ 1 << other:
        return touching(cell, 1 << other) | touching(cell, rest)
    rows, columns = _no_gap(cell // 5, other // 5), _no_gap(cell % 5, other % 5)
    return sum(1 << _COUNT * at for at in rows) * sum(1 << at for at in columns)


def _no_gap(a: int, b: int) -> list[int]:
    return [at for at, order in enumerate(_LINE_ORDERS) if abs(order.index(a) - order.index(b)) <= 1]
