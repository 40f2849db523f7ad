"""The cell that Enter would play. Keys and the mouse both move it, so a card goes only where it is shown."""

from game.engine.grid import cells_in
from game.engine.moves import move_of

CENTRE = 12
# Offsets in the order that they are tried: the nearest first, and of those the ones ahead.
_OFFSETS = ((0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (0, 2), (2, 0), (1, -1), (-1, 1), (-1, -1), (0, -2), (-2, 0))


class Cursor:
    """Rests only on legal cells."""

    def __init__(self, has_mouse: bool) -> None:
        self.cell = CENTRE
        self.always_marked = has_mouse  # on a touch screen it shows only while it previews
        self.previewing = has_mouse  # the card in hand shows on it
        self.pointed: int | None = None  # the cell under the mouse, legal or not
        self.tapped: int | None = None  # the cell that a tap has picked, for a second tap to confirm
        self.picked: int | None = None  # the cell or pile whose card is to move, if not the card in hand

    def move_to(self, cell: int) -> int:
        return cell if self.picked is None else move_of(self.picked, cell)

    def steer(self, cell: int) -> None:
        self.cell, self.previewing, self.pointed, self.tapped = cell, True, None, None

    def point(self, cell: int | None, legal: int) -> None:
        self.pointed, self.tapped, self.previewing = cell, None, False
        if cell is not None and legal >> cell & 1:
            self.cell, self.previewing = cell, True

    def rest(self, legal: int) -> None:
        if legal and not legal >> self.cell & 1:
            self.cell = nearest(legal, self.cell)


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
