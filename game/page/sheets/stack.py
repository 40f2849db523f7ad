"""Sheets, and the stack of those that are open. Back, Escape and the close button each take off the top one."""

from game.page.board.grid import Grid
from game.page.browser.address import Address
from game.page.browser.dom import document, later, to_js
from game.page.sheets.dialog import Dialog, selector_of
from game.session.coaching.coaching import Coaching
from game.session.session import RECORDS, Session
from game.session.side_games.opening import SideGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Sheet:
    """A control with `data-do="x"` and `data-value="y"` calls the top sheet's `on_x("y")`.

    Enter in a field with `data-enter="x"` calls `on_x("")`.
    """

    title = ""
    size = "short"
    shows_records = False  # so it is drawn again when they change
    keeps_place = False  # so it comes back as it was left for a game

    def __init__(self, stack: "Stack", value: str = "") -> None:
        self.stack = stack
        self.session = stack.session
        self.pressed = ""  # a selector for the control that last had the focus
        self.scroll = 0.0  # to come back to

    def html(self) -> str:
        raise NotImplementedError

    def rest(self) -> str:
        """What follows the markup. It is drawn a frame after the sheet opens, so that the sheet opens sooner."""
        return ""

    def opened(self) -> None:
        """Before it is drawn, each time that it joins the stack."""

    def drawn(self) -> None:
        """For what markup cannot do. If there is a `scroll`, nothing may be left for later."""

    def closed(self) -> None:
        """For what would otherwise go on."""

    def key(self, name: str) -> bool:
        """True if the key was used."""
        return False

    def is_top(self) -> bool:
        return self.stack.top() is self

    def redraw(self) -> None:
        if self.is_top():
            self.stack.redraw()

    def find(self, selector: str) -> "Any":
        return self.stack.dialog.body.querySelector(selector)

    def say(self, selector: str, markup: str) -> None:
        """An answer, which on a short screen may lie out of sight."""
        if self.is_top():
            self.find(selector).innerHTML = markup
            self.find(selector).scrollIntoView(to_js({"block": "nearest"}))

    def on_visit(self, address: str) -> None:
        self.stack.visit(address)


class Stack:
    def __init__(
        self, session: Session, coaching: Coaching, side_games: SideGames, address: Address, grid: Grid
    ) -> None:
        self.session = session
        self.coaching = coaching
        self.side_games = side_games
        self.dialog = Dialog()
        self.copied = ""  # the text last handed to the clipboard
        self.offered: Sheet | None = None  # the last that nobody asked for
        self._address = address
        self._grid = grid
        self._sheets: list[Sheet] = []
        self._left: dict[str, Sheet] = {}  # one that keeps its place, by the games that it was left from and for
        self._is_leaving = False
        address.leave_sheets = self._leave
        address.on_depth = self._go_to_depth
        session.listeners.append(self._heard)

    def top(self) -> Sheet | None:
        return self._sheets[-1] if self._sheets else None

    def show(self, sheet: Sheet) -> None:
        if under := self.top():
            self._note_place(under)
        sheet.opened()
        opening = sheet.html() + (sheet.rest() if sheet.scroll else "")
        self._clear_toast()
        self._sheets.append(sheet)
        self._address.deepen(len(self._sheets))
        if not sheet.scroll:
            later(lambda: self._draw_rest(sheet, opening), 20)
        self._draw(opening)

    def resumed(self, sheet: Sheet) -> Sheet:
        """The one of its kind that was left for a game, while that game or the one before it is on the table."""
        left = self._left.get(self.session.table.play.id, sheet)
        return left if type(left) is type(sheet) else sheet

    def offer(self, sheet: Sheet | None) -> None:
        """One that nobody asked for interrupts no other, and leaves Enter to the board."""
        if sheet and not self._sheets:
            self.offered = sheet
            self.show(sheet)

    def redraw(self) -> None:
        """Leaves a sheet that has not changed alone, with its focus, its selection and any translation."""
        sheet = self._sheets[-1]
        if (markup := sheet.html() + sheet.rest()) != self.dialog.markup:
            sheet.pressed, sheet.scroll = selector_of(document.activeElement), self.dialog.body.scrollTop
            self._draw(markup)

    def close(self) -> None:
        if self._sheets:
            self._address.back(1)
            self._cut_to(len(self._sheets) - 1)

    def back_to_board(self) -> None:
        if self._sheets:
            self._address.back(len(self._sheets))
            self._cut_to(0)
        self._grid.focus()

    def visit(self, address: str, arrived: "Callable[[], None]" = lambda: None) -> None:
        """If the address is refused, the sheets stay, and say why."""
        session, top, before = self.session, self.top(), self.session.table.play.id
        self._clear_toast()
        self._is_leaving, turned_away = True, session.turned_away
        session.visit(address)
        if session.turned_away != turned_away:
            self._is_leaving = False
            return
        if depth := self._leave():  # its game is still on its way
            self._address.back(depth)
        games = [id for id, left in self._left.items() if left is top] + [before, session.table.play.id]
        self._left = dict.fromkeys(games, top) if top and top.keeps_place else {}
        arrived()
        # Last, or never if a sheet has opened, since opening and closing each restyle the whole page.
        if not self._sheets:
            self._close_dialog()
            self._grid.focus()

    def _leave(self) -> int:
        """Gives how many sheets have closed for the address that is about to be written."""
        depth, self._is_leaving = len(self._sheets) * self._is_leaving, False
        if depth:
            self._note_place(self._sheets[-1])
            self._take_off(0)
        return depth

    def _go_to_depth(self, depth: int) -> None:
        if depth > len(self._sheets):
            self._address.back(depth - len(self._sheets))  # Forward, to a sheet that has gone
        self._cut_to(depth)

    def _cut_to(self, depth: int) -> None:
        if depth < len(self._sheets):
            self._take_off(depth)
            self._clear_toast()
            if self._sheets:
                self._draw(self._sheets[-1].html() + self._sheets[-1].rest())
            else:
                self._close_dialog()

    def _take_off(self, depth: int) -> None:
        self.dialog.body.scrollTop = 0  # or the next sheet would open where this one was left
        while len(self._sheets) > depth:
            self._sheets.pop().closed()

    def _close_dialog(self) -> None:
        self.dialog.close()
        if self.session.notices.toast:
            self.session.changed()  # it was drawn in the dialog
        # The browser gives the focus back to what opened the dialog, unless that has gone.
        if not document.activeElement.closest("header, main"):
            self._grid.focus()

    def _note_place(self, sheet: Sheet) -> None:
        sheet.pressed = selector_of(document.activeElement) or sheet.pressed
        sheet.scroll, self.dialog.body.scrollTop = self.dialog.body.scrollTop, 0

    def _draw(self, markup: str) -> None:
        sheet = self._sheets[-1]
        self.dialog.draw(sheet.title, sheet.size, markup)
        sheet.drawn()
        self.dialog.focus(sheet.pressed)
        if sheet.scroll:
            self.dialog.body.scrollTop, sheet.scroll = sheet.scroll, 0

    def _draw_rest(self, sheet: Sheet, opening: str) -> None:
        if sheet.is_top() and self.dialog.markup == opening and (rest := sheet.rest()):
            self.dialog.add(rest)

    def _clear_toast(self) -> None:
        if self.session.notices.toast:
            self.session.notices.toast = None
            self.session.changed()

    def _heard(self, event: str) -> None:
        if event == RECORDS and self._sheets and self._sheets[-1].shows_records:
            self._sheets[-1].redraw()
