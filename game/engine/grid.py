"""The 25 cells, numbered row by row: their lines, and where a card may go."""

CELLS = tuple(range(25))
ROWS = tuple([CELLS[5 * row : 5 * row + 5] for row in range(5)])
COLUMNS = tuple([tuple(range(column, 25, 5)) for column in range(5)])
DIAGONALS = ((0, 6, 12, 18, 24), (4, 8, 12, 16, 20))
LINES = ROWS + COLUMNS + DIAGONALS

LINE_NAMES = tuple([f"{kind}-{n}" for kind, count in (("row", 5), ("col", 5), ("diag", 2)) for n in range(count)])

ANYWHERE = 0
LEFTMOST = 1
BESIDE = 2

# Sets of cells are bit masks.
ALL_CELLS = (1 << 25) - 1
LINE_MASKS = tuple([1 << a | 1 << b | 1 << c | 1 << d | 1 << e for a, b, c, d, e in LINES])
_LEFT_EDGE = 0b00001_00001_00001_00001_00001
_RIGHT_EDGE = _LEFT_EDGE << 4


def legal_mask(placement: int, filled: int) -> int:
    """Where the next card may go. Plain integers only, so that the coach's trainer can compile it."""
    empty = ALL_CELLS & ~filled
    if placement == LEFTMOST:
        return empty & (_LEFT_EDGE | filled << 1)
    if placement == BESIDE and filled:
        return empty & ((filled & ~_RIGHT_EDGE) << 1 | (filled & ~_LEFT_EDGE) >> 1 | filled << 5 | filled >> 5)
    return empty


def cells_in(mask: int) -> list[int]:
    return [cell for cell in CELLS if mask >> cell & 1]
