"""The weights file: whole numbers throughout, so that every interpreter gives the same values."""

import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from game.coach.features import SIDES
from game.coach.shape import GUESS_ROWS, HIDDEN, OUTLOOK_ROWS, TURNS, WIDTH
from game.engine.errors import FormatError

MAGIC = b"PSQW"
VERSION = 2
ONE_BITS = 12
ONE = 1 << ONE_BITS  # a weight of 1.0
ZERO_LEVEL = 128

_HEADER = struct.Struct("<4sH16sIII")
_LAYERS = (SIDES * WIDTH + TURNS) * (HIDDEN + 1) + HIDDEN


class Table(NamedTuple):
    """A row for each feature, then a fixed number of others. A weight is (level − ZERO_LEVEL) × its row's step."""

    features: Sequence[int]  # ascending
    steps: Sequence[int]
    levels: bytes


class Weights(NamedTuple):
    name: str
    # A row for each pooled lane, then for each turn: to the hidden units and, last, straight to the output.
    # Then the hidden units' weights in the output.
    layers: Sequence[int]
    values: Table  # it ends with the guess rows
    outlook: Table  # it ends with the outlook's layers


def write_weights(weights: Weights) -> bytes:
    tables = weights.values, weights.outlook
    numbers = list(weights.layers)
    for table in tables:
        numbers += [after - before for before, after in pairwise([0, *table.features])]
        numbers += table.steps
    plain = struct.pack(f"<{len(numbers)}i", *numbers)
    # Most numbers are small, so their high bytes cost nearly nothing when kept together.
    body = b"".join([*(plain[byte::4] for byte in range(4)), *(table.levels for table in tables)])
    # Levels are noise-like, so searching them for repeats only lengthens the code.
    packer = zlib.compressobj(9, strategy=zlib.Z_RLE)
    packed = packer.compress(body) + packer.flush()
    counts = [len(table.features) for table in tables]
    return _HEADER.pack(MAGIC, VERSION, weights.name.encode(), *counts, zlib.crc32(packed)) + packed


def read_weights(data: bytes, name: str) -> Weights:
    if len(data) < _HEADER.size or not data.startswith(MAGIC):
        raise FormatError("not-weights")
    _, version, written_name, *counts, checksum = _HEADER.unpack_from(data)
    if version != VERSION:
        raise FormatError("weights-format", version, VERSION)
    if written_name.rstrip(b"\0") != name.encode():
        raise FormatError("other-weights", name)
    packed = data[_HEADER.size :]
    body = zlib.decompress(packed) if zlib.crc32(packed) == checksum else b""
    rows = counts[0] + GUESS_ROWS, counts[1] + OUTLOOK_ROWS
    size = _LAYERS + sum(counts) + sum(rows)
    if len(body) != 4 * size + WIDTH * sum(rows):
        raise FormatError("damaged-weights")
    plain = bytearray(4 * size)
    for byte in range(4):
        plain[byte::4] = body[byte * size : (byte + 1) * size]
    numbers = iter(struct.unpack(f"<{size}i", plain))
    layers = list(islice(numbers, _LAYERS))
    split = 4 * size + WIDTH * rows[0]
    tables = [
        Table(list(accumulate(islice(numbers, features))), list(islice(numbers, steps)), levels)
        for features, steps, levels in zip(counts, rows, (body[4 * size : split], body[split:]))
    ]
    return Weights(name, layers, *tables)
