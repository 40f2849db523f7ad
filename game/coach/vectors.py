"""Vectors in pure Python.

A vector is one long integer with 32 bits to a lane, so that a single addition adds 64 numbers. Lanes may borrow
from their neighbours on the way; adding 2³¹ to each settles that, and leaves its sign in its top bit.
"""

import struct
from collections.abc import Iterable

from game.coach.shape import WIDTH
from game.coach.weights import ZERO_LEVEL, Table

HALF = 1 << 31
_LANES = struct.Struct(f"<{WIDTH}I")


def pack(numbers: Iterable[int]) -> int:
    return sum(number << 32 * lane for lane, number in enumerate(numbers))


def unpack(vector: int) -> tuple[int, ...]:
    """For a vector with no lane below zero."""
    return _LANES.unpack(vector.to_bytes(_LANES.size, "little"))


_SIGNS = pack([HALF] * WIDTH)
_ZERO_LEVELS = pack([ZERO_LEVEL] * WIDTH)


def relu(vector: int) -> int:
    vector += _SIGNS
    positive = vector & _SIGNS
    return vector & positive - (positive >> 31)


def times(vector: int, rows: Iterable[int]) -> int:
    """A vector that has been through ReLU, times a matrix."""
    return sum([lane * row for lane, row in zip(unpack(vector), rows) if lane])


class Rows(dict[int, int]):
    """A table's vectors, by feature. A round meets few of them, so unpacking each when met keeps loading quick."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rows = {feature: row for row, feature in enumerate(table.features)}

    def __missing__(self, feature: int) -> int:
        row = self._rows.get(feature)
        self[feature] = vector = 0 if row is None else self._vector(row)
        return vector

    def layer(self, first: int, count: int) -> list[int]:
        """Some of the rows that follow the features', as vectors."""
        return [self._vector(len(self._rows) + first + row) for row in range(count)]

    def numbers(self, row: int) -> list[int]:
        """One of the rows that follow the features'."""
        row += len(self._rows)
        step = self._table.steps[row]
        return [(level - ZERO_LEVEL) * step for level in self._levels(row)]

    def _levels(self, row: int) -> bytes:
        return self._table.levels[row * WIDTH : (row + 1) * WIDTH]

    def _vector(self, row: int) -> int:
        return (int.from_bytes(_LANES.pack(*self._levels(row)), "little") - _ZERO_LEVELS) * self._table.steps[row]
