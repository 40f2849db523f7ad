"""All that the page draws, as data. The page knows no rule and decides nothing."""

from game.engine.round import Round
from game.session.caption import Caption
from game.session.cursor import Cursor
from game.session.notices import Notices
from game.session.offers import offers
from game.session.standing import Standing
from game.session.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.result import Result


class View:
    def __init__(
        self,
        table: Table,
        standing: Standing,
        caption: Caption,
        cursor: Cursor,
        notices: Notices,
        before: Round | None,
        costs: dict[int, float],
        landing: bool,
    ) -> None:
        game = table.play.game
        self.round = table.round()
        self.before = before  # the round before the card that has just landed
        self.landing = landing  # the next card's preview waits, so that this one is drawn sooner
        self.legal = table.legal()
        self.cursor = cursor.cell
        self.previewing = cursor.previewing
        self.lit = None if landing else cursor.cell if cursor.previewing and self.legal else cursor.pointed
        self.costs = costs  # a hint: what each cell would lose
        self.length = game.length
        self.index = table.index()
        self.scores = [each.score for each in game.rounds]
        self.total = game.total
        self.rival = standing.rival
        self.caption = caption
        self.offers = offers(table)
        self.toast = notices.toast
        self.warnings = notices.warnings
        self.speech = notices.speech
        self.result = None if self.legal else _result(table, standing)


def _result(table: Table, standing: Standing) -> "Result":
    from game.session.result import Result

    return Result(table, standing)
