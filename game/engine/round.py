"""A round is its rules, its deal and its list of cells. All else is derived."""

from game.engine.errors import IllegalMoveError
from game.engine.grid import ALL_CELLS, ANYWHERE, LEFTMOST, cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.rules import Rules


class Round:
    """Never changes: a placement gives a new round. Making one replays it, so every round is legal."""

    def __init__(
        self, rules: Rules, deal: tuple[int, ...], cells: tuple[int, ...] = (), before: "Round | None" = None
    ) -> None:
        """`before`, this round less its last card, only saves replaying the rest."""
        grid: list[int | None] = list(before.grid) if before else [None] * 25
        filled = before.filled if before else 0
        placement = rules.placement
        for turn in range(len(before.cells) if before else 0, len(cells)):
            cell = cells[turn]
            if not 0 <= cell < 25:
                raise IllegalMoveError("There is no such cell.")
            if grid[cell] is not None:
                raise IllegalMoveError("That cell is taken, and a placed card stays put.")
            if placement != ANYWHERE and not legal_mask(placement, filled) >> cell & 1:
                where = "on the leftmost empty cell of a row" if placement == LEFTMOST else "beside a placed card"
                raise IllegalMoveError(f"In {rules.title}, a card goes {where}.")
            grid[cell] = deal[turn]
            filled |= 1 << cell

        self.hands: list[int] = list(before.hands) if before else [0] * len(rules.lines)
        self.score: int = before.score if before else 0
        hands, points = self.hands, rules.scoring.points
        for line in rules.lines_through(cells[-1]) if before else range(len(hands)):
            a, b, c, d, e = rules.lines[line]
            hand = hand_of([grid[a], grid[b], grid[c], grid[d], grid[e]])
            self.score += points[hand] - points[hands[line]]
            hands[line] = hand

        self.rules = rules
        self.deal = deal
        self.cells: tuple[int, ...] = cells
        self.grid: list[int | None] = grid
        self.filled: int = filled
        self.finished = filled == ALL_CELLS
        self.card = None if self.finished else deal[len(cells)]  # in hand
        self.on_deck = deal[len(cells) + 1] if rules.on_deck and len(cells) < 24 else None

    def legal_cells(self) -> list[int]:
        return cells_in(legal_mask(self.rules.placement, self.filled))

    def place(self, cell: int) -> "Round":
        return Round(self.rules, self.deal, self.cells + (cell,), self)

    def rewind(self, placed: int) -> "Round":
        """This round as it stood after `placed` cards."""
        return Round(self.rules, self.deal, self.cells[:placed])
