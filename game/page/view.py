"""What the page is showing that no save holds."""

from game.engine.grid import legal_mask
from game.engine.round import Round
from game.page.cursor import CENTRE
from game.records.table import Table


class View:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.cursor = CENTRE
        self.steered = False  # whether the cursor is on show: keys, or a tap that awaits its second
        self.pointed: int | None = None  # the cell under the mouse
        self.looking_at: int | None = None  # a round of a match, picked from the scorecard
        self.before: Round | None = None  # the round before the card that has just landed
        self.costs: dict[int, float] = {}  # a hint: what each cell would lose
        self.best: tuple[int, str] | None = None  # the personal best's total and deal
        self.streak = 0  # the current one, while today's finished daily is on show
        self.rival: int | None = None  # the best total that a friend has sent for this deal
        self.original = 0  # what the round now being practised really scored
        self.way_back = ""  # the place that practice was entered from

    def forget_position(self) -> None:
        self.looking_at = self.before = None
        self.costs = {}

    def index(self) -> int:
        return len(self.table.play.game.rounds) - 1 if self.looking_at is None else self.looking_at

    def round(self) -> Round:
        return self.table.play.game.rounds[-1 if self.looking_at is None else self.looking_at]

    def legal(self) -> int:
        """The cells where the card may go, as a mask."""
        round = self.round()
        return 0 if self.table.play.over else legal_mask(round.rules.placement, round.filled)

    def aim(self) -> int | None:
        """The cell whose lines are lit."""
        return self.cursor if self.steered else self.pointed
