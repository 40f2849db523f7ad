"""Where the arrow keys take the cursor. It rests only on legal cells, and can reach every one."""

CENTRE = 12


def nearest(legal: list[int], cell: int) -> int:
    return min([((abs(to // 5 - cell // 5) + abs(to % 5 - cell % 5)), to < cell, to) for to in legal])[2]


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
