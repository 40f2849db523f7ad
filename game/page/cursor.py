"""Where the arrow keys take the cursor. It rests only on legal cells, and can reach every one."""

from game.engine.grid import cells_in

CENTRE = 12
# Offsets in the order that they are tried: the nearest first, and of those the ones ahead.
_OFFSETS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (0, 2), (2, 0), (1, -1), (-1, 1), (-1, -1), (0, -2), (-2, 0))


def nearest(legal: int, cell: int) -> int:
    """Where the cursor comes to rest when its cell is no longer in the mask of legal ones."""
    for down, across in _OFFSETS:
        row, column = cell // 5 + down, cell % 5 + across
        if 0 <= row < 5 and 0 <= column < 5 and legal >> 5 * row + column & 1:
            return 5 * row + column
    return cells_in(legal)[0]


def step(legal: list[int], cell: int, across: int, down: int) -> int:
    """Across follows reading order, which is what guarantees that no cell is out of reach."""
    one_to_a_row = len({to // 5 for to in legal}) == len(legal)
    if across or one_to_a_row:
        return legal[(legal.index(cell) + across + down) % len(legal)]

    def distance(to: int) -> tuple[bool, bool, int, int, int]:
        rows = (to // 5 - cell // 5) * down
        # Ahead before wrapping round; then this column before any other; then the nearest.
        return rows < 0, to % 5 != cell % 5, rows, abs(to % 5 - cell % 5), to

    return min([distance(to) for to in legal if to // 5 != cell // 5], default=distance(cell))[-1]
