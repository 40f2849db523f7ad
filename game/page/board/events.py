"""Turns the mouse, touch and keys into calls on the session."""

from game.page.board.grid import Grid
from game.page.browser.dom import Node, document, listen, window
from game.session.actions import act
from game.session.controls import point, press, steer, tap
from game.session.keys import ARROWS, key_name
from game.session.session import Session
from game.session.taps import Tap, Taps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# After these the player is at the grid, so the next Enter plays a card and does not repeat the action.
_BACK_TO_THE_GRID = (
    "next",
    "restart",
    "take-back",
    "undo",
    "redo",
    "finish",
    "pile",
    "top",
    "hint",
    "today",
    "dismiss",
    "visit",
)


def key_of(session: Session, event: "Any") -> str:
    """ "" for a key that is the browser's, or is switched off."""
    if event.ctrlKey or event.altKey or event.metaKey:
        return ""
    return key_name(
        str(getattr(event, "key", "")), str(getattr(event, "code", "")), session.settings["letters"] == "on"
    )


class Events:
    def __init__(self, session: Session, grid: Grid) -> None:
        self._session = session
        self._grid = grid
        self._sheet = Node("#sheet").element
        self._title = Node("#sheet-title").element
        self._taps = Taps()
        self._pressed_by = ""  # the kind of pointer that is down
        board = Node("#board").element
        listen(document, "click", self._check_for_slip, first=True)
        listen(document, "click", self._clicked)
        listen(document, "keydown", self._key_down)
        listen(board, "keyup", self._key_up)
        listen(board, "focusin", self._focused)
        listen(document, "pointerdown", self._pointer_down)
        listen(board, "pointermove", self._pointer_moved)
        listen(board, "pointerleave", self._pointer_left)

    def _check_for_slip(self, event: "Any") -> None:
        self._session.skip_count()
        # A click that came from a key or a program has no finger behind it.
        if not (count := event.detail):
            return
        target, table = event.target, self._session.table
        if (cell := cell_of(target)) is not None:
            under = f"{cell} {table.play.id} {len(table.round().moves)}"
        else:
            control = target.closest("label") or target.closest("button, a, summary, [data-do]")
            under = _identity(control) if control else target.tagName
            under += self._title.textContent if self._sheet.open and not target.closest(".sheet-head") else ""
        by_mouse = self._pressed_by == "mouse"
        this = Tap(under, cell is not None, event.clientX, event.clientY, by_mouse)
        if self._taps.is_slip(this, window.performance.now(), by_mouse and count > 1):
            event.preventDefault()
            event.stopPropagation()
            self._pressed_by = ""

    def _clicked(self, event: "Any") -> None:
        target, pressed_by, self._pressed_by = event.target, self._pressed_by, ""
        if (cell := cell_of(target)) is not None:
            tap(self._session, cell, by_touch=pressed_by not in ("", "mouse"))
        elif button := target.closest("[data-action]"):
            self._act(button.getAttribute("data-action"), button.getAttribute("data-value") or "")
        elif (tab := target.closest("nav a")) and not (event.ctrlKey or event.metaKey or event.shiftKey):
            event.preventDefault()
            self._act("visit", tab.hash[1:])
        if event.detail:
            self._taps.handled(window.performance.now())

    def _act(self, action: str, value: str) -> None:
        act(self._session, action, value)
        if action in _BACK_TO_THE_GRID and not self._sheet.open:
            self._grid.focus()

    def _pointer_down(self, event: "Any") -> None:
        self._session.skip_count()
        self._pressed_by = event.pointerType

    def _pointer_moved(self, event: "Any") -> None:
        if event.pointerType == "mouse":
            point(self._session, cell_of(event.target))

    def _pointer_left(self, event: "Any") -> None:
        if event.pointerType == "mouse":
            point(self._session, None)

    def _focused(self, event: "Any") -> None:
        # A screen reader can put the focus on a cell without the arrows.
        cell = cell_of(event.target)
        if cell is not None and cell != self._session.cursor.cell and not self._pressed_by:
            steer(self._session, cell)

    def _key_down(self, event: "Any") -> None:
        self._session.skip_count()
        key, target, self._pressed_by = key_of(self._session, event), event.target, ""
        confirms = key in ("enter", " ")
        if confirms and event.repeat and target.tagName not in ("INPUT", "TEXTAREA"):
            event.preventDefault()  # a held key acts once, wherever the first press took the focus
            return
        cell = cell_of(target)
        # A press on any other control is that control's, and only that control's.
        if self._sheet.open or target.tagName == "INPUT" or (confirms and cell is None and target.closest("a, button")):
            return
        if confirms and cell == self._session.cursor.cell:
            self._session.cursor.previewing = True  # the focus shows where the card will go
        if (key in ARROWS or not event.repeat) and press(self._session, key):
            event.preventDefault()
            if cell is None and not self._sheet.open:
                self._grid.focus()

    def _key_up(self, event: "Any") -> None:
        # Some browsers click a button when Space is let go, even if its press was handled.
        if event.key == " ":
            event.preventDefault()


def _identity(control: "Any") -> str:
    return " ".join([str(control.getAttribute(name)) for name in ("data-action", "data-value")] + [control.textContent])


def cell_of(element: "Any") -> int | None:
    button = element.closest("[data-cell]")
    return int(button.getAttribute("data-cell")) if button else None
