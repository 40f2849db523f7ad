"""The value network, in pure Python."""

import struct
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from game.coach.features import MOST_FEATURES, SIDES, TARGETS, list_features
from game.coach.lines import FINISHED, effects
from game.coach.position import Position, discards_of, lines_through
from game.coach.shape import HIDDEN, TURNS, UNIT, WIDTH, guess_row
from game.coach.vectors import HALF, Rows, pack, relu, times, unpack
from game.coach.weights import ONE, Weights
from game.engine.grid import ALL_CELLS
from game.engine.rules import Rules

_HIDDEN_LANES = struct.Struct(f"<{HIDDEN + 1}I")
_HIDDEN_SIGNS = pack([HALF] * (HIDDEN + 1))


class Appraisal:
    """A position with its expected final score, and the lines' vectors from which its guesses are read."""

    __slots__ = ("gains", "position", "sides", "value", "vectors")

    def __init__(self, position: Position, value: float, sides: int, vectors: list[int]) -> None:
        self.position = position
        self.value = value
        self.sides = sides
        self.vectors = vectors
        self.gains: list[list[tuple[int, int, int]]] = []


class Network:
    def __init__(self, rules: Rules, weights: Weights) -> None:
        self.rules = rules
        self._discards = discards_of(rules)
        self._rows = Rows(weights.values)
        self._guess = lru_cache(None)(self._unpack_guess)
        layers, size = weights.layers, HIDDEN + 1
        rows = [pack(layers[at : at + size]) for at in range(0, (SIDES * WIDTH + TURNS) * size, size)]
        self._dense = [rows[side * WIDTH : (side + 1) * WIDTH] for side in range(SIDES)]
        self._biases = [bias * ONE + _HIDDEN_SIGNS for bias in rows[-TURNS:]]
        self._output = layers[-HIDDEN:]
        self._through = [lines_through(rules, cell) for cell in range(TARGETS)]
        self._features = [0] * MOST_FEATURES
        self._ends = [0] * len(rules.lines)
        self.appraised = 0  # positions so far, which is how effort is counted

    def appraise(self, position: Position) -> Appraisal:
        self.appraised += 1
        lines, filled = position.lines, position.filled
        points = self.rules.scoring.points
        made = sum([points[line.hand] for line in lines if line.kind == FINISHED])
        if filled == ALL_CELLS:
            return Appraisal(position, made, 0, [])
        sides, features = self.features(position)
        embedding = self._rows.__getitem__
        vectors = [relu(sum(map(embedding, own))) if own else 0 for own in features]
        hidden = self._biases[filled.bit_count()]
        for pool, rows in zip(pools_of(vectors, sides), self._dense):
            if pool:
                hidden += times(pool, rows)
        *units, direct = _HIDDEN_LANES.unpack(hidden.to_bytes(_HIDDEN_LANES.size, "little"))
        output = sum([(unit - HALF) * weight for unit, weight in zip(units, self._output) if unit > HALF])
        return Appraisal(position, made + (output + (direct - HALF) * ONE) * UNIT / ONE**3, sides, vectors)

    def features(self, position: Position) -> tuple[int, list[list[int]]]:
        """The lines' sides, and each line's features."""
        features, ends = self._features, self._ends
        sides = list_features(
            position.lines, self.rules.placement, self._discards, position.filled, position.unseen, features, ends
        )
        return sides, [features[start:end] for start, end in zip([0, *ends], ends)]

    def guess(self, known: Appraisal, card: int, cells: Sequence[int]) -> list[float]:
        """The rough value of a card in each of these cells, for a small part of the cost of appraising."""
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
        for index, line in enumerate(known.position.lines):
            gains = []
            if line.kind != FINISHED:
                lanes = unpack(known.vectors[index])
                for effect, cards in enumerate(effects(line)):
                    if cards:
                        both = sum(
                            map(mul, lanes, self._guess(guess_row(known.sides >> 2 * index & 3, line.kind, effect)))
                        )
                        joined, left = divmod(both + HALF, 1 << 32)
                        gains.append((cards, left - HALF, joined))
            every.append(gains[::-1])
        return every

    def _unpack_guess(self, row: int) -> list[int]:
        """The rows for leaving and for joining, as two lanes, so that one pass gives both sums."""
        return [left + (joined << 32) for left, joined in zip(self._rows.numbers(row), self._rows.numbers(row + 1))]


def pools_of(vectors: Sequence[int], sides: int) -> list[int]:
    """The sum of each side's vectors."""
    pools = [0] * SIDES
    for index, vector in enumerate(vectors):
        pools[sides >> 2 * index & 3] += vector
    return pools
