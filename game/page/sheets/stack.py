"""The one dialog, and the sheets stacked in it. Back, Escape and the close button each take off the top one."""

from game.page.board.events import key_of
from game.page.board.grid import Grid
from game.page.browser.address import Address
from game.page.browser.dom import Node, document, later, listen, to_js
from game.session.coaching.coaching import Coaching
from game.session.session import RECORDS, Session
from game.session.side_games.opening import SideGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Sheet:
    """A control with `data-do="x"` and `data-value="y"` calls the top sheet's `on_x("y")`."""

    title = ""
    size = "short"
    shows_records = False  # so it is drawn again when they change

    def __init__(self, stack: "Stack", value: str = "") -> None:
        self.stack = stack
        self.session = stack.session
        self.pressed = ""  # a selector for the control that last had the focus

    def html(self) -> str:
        raise NotImplementedError

    def rest(self) -> str:
        """What follows the markup. It is drawn a frame after the sheet opens, so that the sheet opens sooner."""
        return ""

    def drawn(self) -> None:
        """For what markup cannot do."""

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
        return self.stack.body.querySelector(selector)

    def on_visit(self, address: str) -> None:
        self.stack.visit(address)


class Stack:
    def __init__(
        self, session: Session, coaching: Coaching, side_games: SideGames, address: Address, grid: Grid
    ) -> None:
        self.session = session
        self.coaching = coaching
        self.side_games = side_games
        self.body = Node("#sheet-body").element
        self.copied = ""  # the text last handed to the clipboard
        self.left_at: dict[str, tuple[str, str, int, float]] = {}  # Records' place, by the game opened from it
        self._address = address
        self._grid = grid
        self._dialog, self._title = Node("#sheet"), Node("#sheet-title")
        self._sheets: list[Sheet] = []
        self._markup = self._part = ""
        self._pressed_backdrop = False
        address.on_depth = self._cut_to
        session.listeners.append(self._heard)
        for kind, handler in (
            ("pointerdown", self._pointer_down),
            ("click", self._clicked),
            ("input", self._typed),
            ("keydown", self._key_down),
            ("cancel", self._cancelled),
            ("close", self._closed),
        ):
            listen(self._dialog.element, kind, handler)

    def top(self) -> Sheet | None:
        return self._sheets[-1] if self._sheets else None

    def show(self, sheet: Sheet) -> None:
        opening = sheet.html()
        self._clear_toast()
        self._sheets.append(sheet)
        self._address.deepen(len(self._sheets))
        self._draw(opening)
        later(lambda: self._draw_rest(sheet, opening), 20)

    def redraw(self) -> None:
        """Leaves a sheet that has not changed alone, with its focus, its selection and any translation."""
        sheet = self._sheets[-1]
        if (markup := sheet.html() + sheet.rest()) != self._markup:
            sheet.pressed = _selector(document.activeElement)
            self._draw(markup, self.body.scrollTop)

    def draw_part(self, selector: str, markup: str) -> None:
        """Of a sheet whose other parts must be left alone."""
        if markup != self._part:
            self._part, focused = markup, _selector(document.activeElement)
            self.body.querySelector(selector).innerHTML = markup
            if not self._dialog.element.contains(document.activeElement):
                self._focus(focused)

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
        """The dialog closes last, or not at all if a sheet opens on arrival, since each time restyles the page."""
        self._address.leave(len(self._sheets))
        self._take_off(0)
        self.session.visit(address)
        self._address.settle()
        arrived()
        if not self._sheets:
            self._close_dialog()
            self._grid.focus()

    def _cut_to(self, depth: int) -> None:
        if depth < len(self._sheets):
            self._take_off(depth)
            if self._sheets:
                self._draw(self._sheets[-1].html() + self._sheets[-1].rest())
            else:
                self._close_dialog()

    def _take_off(self, depth: int) -> None:
        self.body.scrollTop = 0  # or the next sheet would open where this one was left
        while len(self._sheets) > depth:
            self._sheets.pop().closed()
        self._clear_toast()

    def _close_dialog(self) -> None:
        self.body.innerHTML = ""
        self._dialog.element.close()
        if self.session.notices.toast:
            self.session.changed()  # it was drawn in the dialog
        # The browser gives the focus back to what opened the dialog, unless that has gone.
        if not document.activeElement.closest("header, main"):
            self._grid.focus()

    def _draw(self, markup: str, scroll: float = 0) -> None:
        sheet, dialog = self._sheets[-1], self._dialog.element
        self._title.text(sheet.title)
        self._dialog.attribute("data-size", sheet.size)
        self._markup = self.body.innerHTML = markup
        self._part = ""
        if dialog.open:
            self.body.scrollTop = scroll
        else:
            dialog.showModal()
        self._focus(sheet.pressed)
        sheet.drawn()

    def _draw_rest(self, sheet: Sheet, opening: str) -> None:
        if sheet.is_top() and self._markup == opening and (rest := sheet.rest()):
            self._markup += rest
            self.body.insertAdjacentHTML("beforeend", rest)

    def _focus(self, selector: str) -> None:
        control = selector and self._dialog.element.querySelector(selector + ":not(:disabled)")
        (control or self.body.querySelector("[autofocus]") or self._title.element).focus(to_js({"preventScroll": True}))

    def _clear_toast(self) -> None:
        if self.session.notices.toast:
            self.session.notices.toast = None
            self.session.changed()

    def _heard(self, event: str) -> None:
        if event == RECORDS and self._sheets and self._sheets[-1].shows_records:
            self._sheets[-1].redraw()

    def _do(self, control: "Any", value: str) -> None:
        sheet = self._sheets[-1]
        sheet.pressed = _selector(control)
        getattr(sheet, "on_" + control.getAttribute("data-do"))(value)

    def _pointer_down(self, event: "Any") -> None:
        self._pressed_backdrop = event.target.id == "sheet"

    def _clicked(self, event: "Any") -> None:
        control = event.target.closest("[data-do]:not(input, textarea, select)")
        if control and self._sheets:
            self._do(control, control.getAttribute("data-value") or "")
        # A selection that is dragged out of the sheet also ends in a click on the backdrop.
        elif event.target.id == "sheet" and (self._pressed_backdrop or not event.detail):
            self.close()

    def _typed(self, event: "Any") -> None:
        if event.target.hasAttribute("data-do") and self._sheets:
            self._do(event.target, event.target.value)

    def _key_down(self, event: "Any") -> None:
        if self._sheets and self._sheets[-1].key(key_of(self.session, event)):
            event.preventDefault()

    def _cancelled(self, event: "Any") -> None:
        # A file picker's own cancel event bubbles up to here.
        if event.target.id == "sheet":
            event.preventDefault()
            self.close()

    def _closed(self, event: object) -> None:
        # Browsers let a second Escape close a dialog whatever the page says.
        if self._sheets and not self._dialog.element.open:
            self.back_to_board()


def _selector(element: "Any") -> str:
    names = [name for name in ("data-do", "data-value", "data-action") if element.hasAttribute(name)]
    return "".join([f'[{name}="{element.getAttribute(name)}"]' for name in names])
