"""Asking before something is thrown away."""

from game.page import app
from game.page.sheets.parts import box, button
from game.page.sheets.stack import Sheet, back_to_board, close

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Confirm(Sheet):
    def __init__(self, title: str, detail: str, yes: str, action: "Callable[[], None]", no: str = "Cancel") -> None:
        self.title = title
        self._action = action
        # The safe answer has the focus.
        answers = [button(no, "no", extra="autofocus"), button(yes, "yes", style="button main")]
        self._html = f"<p>{detail}</p>" + box("buttons", answers)

    def html(self) -> str:
        return self._html

    def on_no(self, value: str) -> None:
        close()

    def on_yes(self, value: str) -> None:
        close()
        self._action()


def confirm_restart() -> None:
    asked = app.table.play
    thing, fresh = ("match", "New match") if asked.game.length > 1 else ("game", "New deal")

    def restart() -> None:
        back_to_board()
        # Another tab may have dealt afresh while the question was up.
        if app.table.play.deal == asked.deal:
            app.redeal()

    Confirm(f"Abandon this {thing}?", "It will count as played and not won.", fresh, restart, "Keep playing").show()
