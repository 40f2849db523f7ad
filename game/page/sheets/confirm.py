"""Asking before something is thrown away."""

from game.engine.errors import GameError
from game.page.sheets.parts import box, button
from game.page.sheets.stack import Sheet, Stack
from game.session.actions import act
from game.session.records import clear_best
from game.words.errors import error_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Confirm(Sheet):
    def __init__(
        self, stack: Stack, title: str, detail: str, yes: str, action: "Callable[[], None]", no: str = "Cancel"
    ) -> None:
        super().__init__(stack)
        self.title = title
        self._action = action
        # The safe answer has the focus.
        answers = [button(no, "no", extra="autofocus"), button(yes, "yes", style="button main")]
        self._html = f"<p>{detail}</p>" + box("buttons", answers)

    def html(self) -> str:
        return self._html

    def on_no(self, value: str) -> None:
        self.stack.close()

    def on_yes(self, value: str) -> None:
        self.stack.close()
        self._action()


def confirm_abandon(stack: Stack, game_id: str) -> Confirm:
    thing, fresh = ("match", "New match") if stack.session.table.play.game.length > 1 else ("game", "New deal")

    def abandon() -> None:
        stack.back_to_board()
        act(stack.session, "abandon", game_id)

    detail = "It will count as played and not won. You can take it back until you place the next card."
    return Confirm(stack, f"Abandon this {thing}?", detail, fresh, abandon, "Keep playing")


def confirm_clearing(stack: Stack, book: str) -> Confirm:
    def failed(error: GameError) -> None:
        stack.session.tell(error_words(error), seconds=8)

    detail = "The game stays in your history, and no World list is touched."
    return Confirm(
        stack, "Clear this personal best?", detail, "Clear it", lambda: clear_best(stack.session, book, failed)
    )
