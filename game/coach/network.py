"""The value network, in pure Python.

A vector is one long integer with 32 bits to a lane, so that a single addition adds 64 numbers. Lanes may borrow
from their neighbours on the way; adding 2³¹ to each settles that, and leaves its sign in its top bit.
"""

import struct
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import mul

from game.coach.features import MOST_FEATURES, SIDES, list_features
from game.coach.lines import FINISHED, effects
from game.coach.position import Position
from game.coach.shape import HIDDEN, TURNS, UNIT, WIDTH, hunch_row
from game.coach.weights import ONE, ZERO_LEVEL, read_weights
from game.engine.grid import ALL_CELLS, CELLS
from game.engine.rules import Rules

_HALF = 1 << 31
_LANES = struct.Struct(f"<{WIDTH}I")
_HIDDEN_LANES = struct.Struct(f"<{HIDDEN + 1}I")


def _pack(numbers: Iterable[int]) -> int:
    return sum(number << 32 * lane for lane, number in enumerate(numbers))


def _unpack(vector: int) -> tuple[int, ...]:
    return _LANES.unpack(vector.to_bytes(_LANES.size, "little"))


_SIGNS = _pack([_HALF] * WIDTH)
_HIDDEN_SIGNS = _pack([_HALF] * (HIDDEN + 1))
_ZERO_LEVELS = _pack([ZERO_LEVEL] * WIDTH)


class _OnDemand(dict[int, int]):
    """A round meets few of the rows, so unpacking them as they are met keeps loading quick."""

    def __init__(self, make: Callable[[int], int]) -> None:
        self._make = make

    def __missing__(self, key: int) -> int:
        self[key] = made = self._make(key)
        return made


class Appraisal:
    """A position with its expected final score, and the lines' vectors from which its hunches are read."""

    __slots__ = ("gains", "position", "sides", "value", "vectors")

    def __init__(self, position: Position, value: float, sides: int, vectors: list[int]) -> None:
        self.position = position
        self.value = value
        self.sides = sides
        self.vectors = vectors
        self.gains: list[list[tuple[int, int, int]]] = []


class Network:
    def __init__(self, rules: Rules, data: bytes) -> None:
        self.rules = rules
        self.weights = weights = read_weights(data, rules.name)
        self._rows = {feature: row for row, feature in enumerate(weights.features)}
        self._embedding = _OnDemand(self._unpack_embedding).__getitem__
        self._hunch = lru_cache(None)(self._unpack_hunch)
        layers, size = weights.layers, HIDDEN + 1
        rows = [_pack(layers[at : at + size]) for at in range(0, (SIDES * WIDTH + TURNS) * size, size)]
        self._dense = [rows[side * WIDTH : (side + 1) * WIDTH] for side in range(SIDES)]
        self._biases = [bias * ONE + _HIDDEN_SIGNS for bias in rows[-TURNS:]]
        self._output = layers[-HIDDEN:]
        self._through = [rules.lines_through(cell) for cell in CELLS]
        self._features = [0] * MOST_FEATURES
        self._ends = [0] * len(rules.lines)
        self.appraised = 0  # positions so far, which is how effort is counted

    def appraise(self, position: Position) -> Appraisal:
        self.appraised += 1
        lines, filled = position.lines(), position.filled
        points = self.rules.scoring.points
        made = sum([points[line.hand] for line in lines if line.kind == FINISHED])
        if filled == ALL_CELLS:
            return Appraisal(position, made, 0, [])
        features, embedding = self._features, self._embedding
        sides = list_features(lines, self.rules.placement, filled, position.unseen, features, self._ends)
        pools = [0] * SIDES
        vectors = []
        start = 0
        for index, end in enumerate(self._ends):
            vector = 0
            if end > start:
                vector = sum(map(embedding, features[start:end]), _SIGNS)
                positive = vector & _SIGNS
                vector &= positive - (positive >> 31)
                pools[sides >> 2 * index & 3] += vector
                start = end
            vectors.append(vector)
        hidden = self._biases[filled.bit_count()]
        for pool, rows in zip(pools, self._dense):
            if pool:
                hidden = sum([lane * row for lane, row in zip(_unpack(pool), rows) if lane], hidden)
        *units, direct = _HIDDEN_LANES.unpack(hidden.to_bytes(_HIDDEN_LANES.size, "little"))
        output = sum([(unit - _HALF) * weight for unit, weight in zip(units, self._output) if unit > _HALF])
        return Appraisal(position, made + (output + (direct - _HALF) * ONE) * UNIT / ONE**3, sides, vectors)

    def guess(self, known: Appraisal, card: int, cells: Sequence[int]) -> list[float]:
        """Hunches: the rough value of a card in each of these cells, for a small part of the cost of appraising."""
        known.gains = known.gains or self._gains(known)
        common = 0
        joining = [0] * len(known.gains)
        for index, gains in enumerate(known.gains):
            for cards, left, joined in gains:
                if cards >> card & 1:
                    common += left
                    joining[index] = joined
                    break
        gain = joining.__getitem__
        return [known.value + sum(map(gain, self._through[cell]), common) * UNIT / ONE**2 for cell in cells]

    def _gains(self, known: Appraisal) -> list[list[tuple[int, int, int]]]:
        """For each line and effect: the cards, and what the line gains if one leaves the deck and if it joins."""
        every = []
        for index, line in enumerate(known.position.lines()):
            gains = []
            if line.kind != FINISHED:
                lanes = _unpack(known.vectors[index])
                for effect, cards in enumerate(effects(line)):
                    if cards:
                        both = sum(
                            map(mul, lanes, self._hunch(hunch_row(known.sides >> 2 * index & 3, line.kind, effect)))
                        )
                        joined, left = divmod(both + _HALF, 1 << 32)
                        gains.append((cards, left - _HALF, joined))
            every.append(gains[::-1])
        return every

    def _levels(self, row: int) -> bytes:
        return self.weights.levels[row * WIDTH : (row + 1) * WIDTH]

    def _unpack_embedding(self, feature: int) -> int:
        row = self._rows.get(feature)
        if row is None:
            return 0
        return (int.from_bytes(_LANES.pack(*self._levels(row)), "little") - _ZERO_LEVELS) * self.weights.steps[row]

    def _unpack_hunch(self, row: int) -> list[int]:
        """The rows for leaving and for joining, as two lanes, so that one pass gives both sums."""
        row += len(self._rows)
        left_step, joined_step = self.weights.steps[row : row + 2]
        return [
            (left - ZERO_LEVEL) * left_step + ((joined - ZERO_LEVEL) * joined_step << 32)
            for left, joined in zip(self._levels(row), self._levels(row + 1))
        ]
