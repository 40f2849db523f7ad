"""All that the page draws, as data. The page knows no rule and decides nothing."""

from game.engine.draws import Draws
from game.session.offers import main_offer, next_step, offers
from game.session.remarks import standing_remark

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.engine.round import Round
    from game.session.caption import Caption
    from game.session.cursor import Cursor
    from game.session.notices import Notices
    from game.session.result import Result
    from game.session.standing import Standing
    from game.session.table import Table


class Spot:
    """Some cards and lines picked out for a moment, as masks."""

    def __init__(self, cells: int, lines: int, words: str = "", size: int = 0, total: int | None = None) -> None:
        self.cells = cells
        self.lines = lines
        self.words = words
        self.size = size  # how big a hand it is, from 0 to 2
        self.total = total  # so far, while a round is being counted up


class Scene:
    """What a view has beside the game itself. Nearly all of it lasts until the next move."""

    def __init__(self) -> None:
        self.before: Round | None = None  # the round before the card that has just landed
        self.costs: dict[int, float] = {}  # a hint: what each cell would lose
        self.spot: Spot | None = None
        self.naming = False  # the player is typing a name beside the result
        self._draws: Draws | None = None

    def draws(self, round: "Round") -> Draws:
        last = self._draws
        if not last or last.round is not round:
            last = self._draws = Draws(round, last if last and last.round is self.before else None)
        return last


class Landing:
    """The little that shows a move at once. All that follows from it is drawn a frame later, from a whole view."""

    def __init__(self, table: "Table", cursor: "Cursor", scene: Scene) -> None:
        round = self.round = table.round()
        self.before = scene.before
        self.draws = scene.draws(round)
        self.legal = table.legal()
        self.landed = round.changed_cells(scene.before) if scene.before else 0
        self.cursor = cursor.cell
        self.picked = cursor.picked
        self.costs = scene.costs
        self.total = table.play.game.total
        self.is_over = table.has_result()
        self.next = next_step(table) if self.is_over else ""


class View(Landing):
    def __init__(
        self,
        table: "Table",
        standing: "Standing",
        caption: "Caption",
        cursor: "Cursor",
        notices: "Notices",
        scene: Scene,
    ) -> None:
        super().__init__(table, cursor, scene)
        game = table.play.game
        self.spot = scene.spot
        self.side = side = table.side
        self.guided = bool(side and side.open_moves() > 0)
        self.costs = side.costs if side and side.costs else self.costs
        self.idle = _idle_cells(self.round, scene.spot) if self.round.finished else 0
        self.previewing = cursor.previewing
        self.lit = cursor.cell if cursor.previewing and self.legal else cursor.pointed
        self.preview = (
            _preview(self.round, cursor, self.lit) if self.lit is not None and self.legal >> self.lit & 1 else None
        )
        self.length = game.length
        self.index = table.index()
        self.scores = [each.score for each in game.rounds]
        self.win = game.win
        self.rival = standing.rival if game.rules.scoring.pays else None
        self.target = standing.coachs[0] if game.rules.swaps else None
        # Offered, but with nothing to act on.
        self.spent = ["undo"] * (not self.round.moves) + ["redo"] * (not table.undone) if game.rules.swaps else []
        self.caption = caption
        self.offers = offers(table)
        self.main_offer = main_offer(table, self.offers)
        self.toast = notices.toast
        self.remark = notices.remark or standing_remark(table, standing)
        self.warnings = notices.warnings
        self.speech = notices.speech
        self.result = result_of(table, standing) if self.is_over else None
        # Until a first link has been made, so that it need not be nameless.
        settings = table.settings
        self.asks_name = (
            "challenge" in self.offers and settings["naming"] == "shown" and (scene.naming or not settings["name"])
        )


def _preview(round: "Round", cursor: "Cursor", cell: int) -> "Round | None":
    return None if round.rules.swaps and cursor.picked in (None, cell) else round.place(cursor.move_to(cell))


def _idle_cells(round: "Round", spot: Spot | None) -> int:
    """The cards that score in no line, or during the count in none that is being counted."""
    scoring = 0
    for line in range(len(round.hands)):
        scoring |= round.scoring_cells(line)
    return round.filled & ~(spot.cells if spot else scoring)


def result_of(table: "Table", standing: "Standing") -> "Result":
    from game.session.result import Result

    return Result(table, standing)
