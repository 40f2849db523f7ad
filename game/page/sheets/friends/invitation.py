"""A table's invitation: a link, its QR code, and a short code to read aloud."""

from game.engine.invites import short_code
from game.engine.rules import RULES_BY_NAME, STANDARD
from game.page.browser.device import site_address
from game.page.browser.dom import call, shim
from game.page.sheets.friends.sharing import can_share, copy_text, share_text
from game.page.sheets.parts import box, button, note
from game.page.sheets.stack import Sheet, Stack
from game.session.tables import new_table, table_address
from game.words.games import title
from game.words.sharing import invitation_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MARGIN = 4  # squares, as the standard asks


class Invitation(Sheet):
    """To the game on the table."""

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._game = game = self.session.table.play.game
        self.title = f"A table for {title(game.rules)}"
        self._code = short_code(game.rules, game.seed)
        self.link = f"{site_address()}#{table_address(game.rules, game.seed)}"
        self._picture = ""
        call(shim, "qrCode", [self.link], self._draw_code, self._failed)

    def html(self) -> str:
        ways = [button("Share", "share")] * can_share() + [button("Copy the link", "copy")]
        ways.append(button("Back to the game" if self._game.begun else "Start", "start", style="button main"))
        return (
            f'<div id="qr">{self._picture}</div><p id="table-code" translate="no">{self._code}</p>'
            + note("Friends scan this, open the link, or type the code under Friends. All get the same cards.")
            + box("buttons", ways)
        )

    def _draw_code(self, code: "Any") -> None:
        size, is_dark = code.size, code.get
        squares = ["".join([f"M{x} {y}h1v1h-1z" for x in range(size) if is_dark(x, y)]) for y in range(size)]
        area = f"{-_MARGIN} {-_MARGIN} {size + 2 * _MARGIN} {size + 2 * _MARGIN}"
        self._show(
            f'<svg viewBox="{area}" role="img" aria-label="QR code of the link"><path d="{"".join(squares)}"/></svg>'
        )

    def _failed(self, name: str, reason: str) -> None:
        self._show(note("The QR code needs a connection the first time. The code below works without one."))

    def _show(self, markup: str) -> None:
        self._picture = markup
        if self.is_top():
            self.find("#qr").innerHTML = markup

    def on_share(self, value: str) -> None:
        share_text(self.stack, invitation_text(self._game.rules, self._code, self.link), "The invitation")

    def on_copy(self, value: str) -> None:
        copy_text(self.stack, self.link, "The link")

    def on_start(self, value: str) -> None:
        self.stack.back_to_board()


def invite(stack: Stack, rules_name: str) -> None:
    def arrived() -> None:
        sheet = Invitation(stack, "")
        stack.show(sheet)
        sheet.on_copy("")

    stack.visit(new_table(stack.session, RULES_BY_NAME.get(rules_name, STANDARD)), arrived)
