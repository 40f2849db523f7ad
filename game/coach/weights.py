"""The weights file: whole numbers throughout, so that every interpreter gives the same values."""

import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.coach.features import SIDES
from game.coach.shape import HIDDEN, HUNCH_ROWS, TURNS, WIDTH
from game.engine.errors import FormatError

MAGIC = b"PSQW"
VERSION = 1
ONE = 1 << 12  # a weight of 1.0
ZERO_LEVEL = 128

_HEADER = struct.Struct("<4sH16sII")
_LAYERS = struct.Struct(f"<{(SIDES * WIDTH + TURNS) * (HIDDEN + 1) + HIDDEN}i")


class Weights(NamedTuple):
    rules_name: str
    features: Sequence[int]  # ascending
    # A row for each feature, then the hunch rows. Each weight is (level − ZERO_LEVEL) × its row's step.
    steps: Sequence[int]
    levels: bytes
    # A row for each pooled lane, then for each turn: to the hidden units and, last, straight to the output.
    # Then the hidden units' weights in the output.
    layers: Sequence[int]


def write_weights(weights: Weights) -> bytes:
    gaps = [after - before for before, after in pairwise([0, *weights.features])]
    body = _LAYERS.pack(*weights.layers) + _index(len(gaps)).pack(*gaps, *weights.steps) + weights.levels
    # Levels are noise-like, so searching them for repeats only lengthens the code.
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    packed = packer.compress(body) + packer.flush()
    return _HEADER.pack(MAGIC, VERSION, weights.rules_name.encode(), len(gaps), zlib.crc32(packed)) + packed


def read_weights(data: bytes, rules_name: str) -> Weights:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise FormatError("that is not a weights file")
    _, version, name, count, checksum = _HEADER.unpack_from(data)
    if version != VERSION:
        raise FormatError(f"the weights are in format {version}, and this coach reads format {VERSION}")
    if name.rstrip(b"\0") != rules_name.encode():
        raise FormatError(f"the weights are not for {rules_name}")
    packed = data[_HEADER.size :]
    body = zlib.decompress(packed) if zlib.crc32(packed) == checksum else b""
    index = _index(count)
    levels = body[_LAYERS.size + index.size :]
    if len(levels) != (count + HUNCH_ROWS) * WIDTH:
        raise FormatError("the weights file is damaged")
    numbers = index.unpack_from(body, _LAYERS.size)
    return Weights(rules_name, list(accumulate(numbers[:count])), numbers[count:], levels, _LAYERS.unpack_from(body))


def _index(count: int) -> struct.Struct:
    return struct.Struct(f"<{count}I{count + HUNCH_ROWS}H")
