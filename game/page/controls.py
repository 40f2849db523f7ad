"""Mouse, touch and keys."""

from game.engine.grid import cells_in
from game.page import app, board, notices
from game.page.actions import perform
from game.page.cursor import step
from game.page.dom import Node, document, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ARROWS = {"arrowleft": (-1, 0), "arrowdown": (0, 1), "arrowup": (0, -1), "arrowright": (1, 0)}
_LETTER_ARROWS = {"h": "arrowleft", "j": "arrowdown", "k": "arrowup", "l": "arrowright"}
_SHORTCUTS = {"t": "hint", "r": "review", "s": "chart", "u": "unseen", "n": "next", "?": "help"}

_sheet = Node("#sheet").element
_touched = False


def bind() -> None:
    grid = Node("#board").element
    listen(document, "click", _clicked)
    listen(document, "keydown", _key_down)
    listen(grid, "keyup", _key_up)
    listen(grid, "pointerdown", _pointer_down)
    listen(grid, "pointermove", _pointer_moved)
    listen(grid, "pointerleave", lambda event: _point_at(None))


def key_name(event: "Any") -> str:
    """The key in lower case, with H, J, K and L as arrows; "" for one that is the browser's or is switched off."""
    if event.ctrlKey or event.altKey or event.metaKey:
        return ""
    key = str(getattr(event, "key", "")).lower()
    if len(key) == 1 and key != " " and app.settings["letters"] == "off":
        return ""
    return _LETTER_ARROWS.get(key, key)


def _cell_of(element: "Any") -> int | None:
    button = element.closest("[data-cell]")
    return int(button.getAttribute("data-cell")) if button else None


def _clicked(event: "Any") -> None:
    target = event.target
    cell = _cell_of(target)
    if cell is not None:
        _cell_clicked(cell)
    elif button := target.closest("[data-action]"):
        perform(button.getAttribute("data-action"), button.getAttribute("data-value") or "")
    elif (tab := target.closest("nav a")) and not (event.ctrlKey or event.metaKey or event.shiftKey):
        event.preventDefault()
        perform("visit", tab.getAttribute("href")[1:])


def _cell_clicked(cell: int) -> None:
    global _touched
    view, touched, _touched = app.view, _touched, False
    confirmed = view.steered and view.cursor == cell
    if touched and app.settings["confirm"] == "on" and view.legal() >> cell & 1 and not confirmed:
        _steer_to(cell)
        notices.toast("Tap it again to place the card.", seconds=1)
        return
    view.steered, view.pointed = False, None
    app.place(cell)


def _pointer_down(event: "Any") -> None:
    global _touched
    _touched = event.pointerType != "mouse"


def _pointer_moved(event: "Any") -> None:
    if event.pointerType == "mouse":
        _point_at(_cell_of(event.target))


def _point_at(cell: int | None) -> None:
    view = app.view
    if cell != view.pointed:
        view.pointed, view.steered = cell, view.steered and cell is None
        board.draw(view)


def _steer_to(cell: int) -> None:
    view = app.view
    view.cursor, view.steered, view.pointed = cell, True, None
    board.draw(view)
    board.focus(cell)


def _key_down(event: "Any") -> None:
    key, view = key_name(event), app.view
    if key in ("enter", " ") and event.repeat and event.target.tagName not in ("INPUT", "TEXTAREA"):
        event.preventDefault()  # a held key acts once, wherever the first press took the focus
    elif _sheet.open:
        return
    elif key in ("enter", " "):
        _confirm_key(event, key)
    elif key in _ARROWS:
        event.preventDefault()
        if legal := view.legal():
            _steer_to(step(cells_in(legal), view.cursor, *_ARROWS[key]))
    elif key in _SHORTCUTS and not event.repeat and _is_offered(_SHORTCUTS[key]):
        event.preventDefault()
        perform(_SHORTCUTS[key])


def _is_offered(action: str) -> bool:
    return not document.querySelector(f'[data-action="{action}"]').hidden


def _confirm_key(event: "Any", key: str) -> None:
    cell, view = _cell_of(event.target), app.view
    if cell is None and event.target.closest("a, button"):
        return  # the press is that control's, and only that control's
    event.preventDefault()
    view.steered = True
    if cell is None:
        board.focus(view.cursor)
    if legal := view.legal():
        # A screen reader can put the focus on a cell without the arrows.
        app.place(cell if cell is not None and legal >> cell & 1 else view.cursor)
    elif key == "enter":
        app.advance()
        board.focus(view.cursor)


def _key_up(event: "Any") -> None:
    # Some browsers click a button when Space is let go, even if its press was handled.
    if key_name(event) == " ":
        event.preventDefault()
