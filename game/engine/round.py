"""A round is its rules, its deal and its list of cells. All else is derived."""

from game.engine.errors import IllegalMoveError
from game.engine.grid import ANYWHERE, LEFTMOST, cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.rules import Rules


class Round:
    """Never changes: a placement gives a new round. Making one replays it, so every round is legal."""

    def __init__(self, rules: Rules, deal: tuple[int, ...], cells: tuple[int, ...] = ()) -> None:
        grid: list[int | None] = [None] * 25
        filled = 0
        placement = rules.placement
        for turn, cell in enumerate(cells):
            if not 0 <= cell < 25:
                raise IllegalMoveError("There is no such cell.")
            if grid[cell] is not None:
                raise IllegalMoveError("That cell is taken, and a placed card stays put.")
            if placement != ANYWHERE and not legal_mask(placement, filled) >> cell & 1:
                where = "on the leftmost empty cell of a row" if placement == LEFTMOST else "beside a placed card"
                raise IllegalMoveError(f"In {rules.title}, a card goes {where}.")
            grid[cell] = deal[turn]
            filled |= 1 << cell
        self.rules = rules
        self.deal = deal
        self.cells = cells
        self.grid = grid
        self.filled = filled
        self.finished = len(cells) == 25
        self.hands = [hand_of([grid[a], grid[b], grid[c], grid[d], grid[e]]) for a, b, c, d, e in rules.lines]
        points = rules.scoring.points
        self.score = sum([points[hand] for hand in self.hands])

    @property
    def card(self) -> int | None:
        """The card in hand."""
        return None if self.finished else self.deal[len(self.cells)]

    @property
    def on_deck(self) -> int | None:
        """The card after that, where the rules show it."""
        return self.deal[len(self.cells) + 1] if self.rules.on_deck and len(self.cells) < 24 else None

    def legal_cells(self) -> list[int]:
        return cells_in(legal_mask(self.rules.placement, self.filled))

    def place(self, cell: int) -> "Round":
        return Round(self.rules, self.deal, self.cells + (cell,))

    def rewind(self, placed: int) -> "Round":
        """This round as it stood after `placed` cards."""
        return Round(self.rules, self.deal, self.cells[:placed])

    def preview(self, cell: int) -> dict[int, int]:
        """The hand that the card in hand would make in each line through an empty cell."""
        return {
            line: hand_of([self.card if at == cell else self.grid[at] for at in self.rules.lines[line]])
            for line in self.rules.lines_through(cell)
        }
