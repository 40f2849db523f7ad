"""The one dialog, and the sheets stacked in it. Back, Escape and the close button each take off the top one."""

from game.page import app, board, notices
from game.page.controls import key_name
from game.page.dom import Node, document, listen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_dialog, _title, _body = Node("#sheet"), Node("#sheet-title"), Node("#sheet-body").element
_stack: "list[Sheet]" = []


class Sheet:
    """A control with `data-do="x"` and `data-value="y"` calls the top sheet's `on_x("y")`."""

    title = ""
    size = "short"
    pressed = ""  # a selector for the control that last had the focus

    def html(self) -> str:
        raise NotImplementedError

    def drawn(self) -> None:
        """For what markup cannot do."""

    def key(self, name: str) -> bool:
        """True if the key was used."""
        return False

    def show(self) -> None:
        notices.clear_toast()
        _stack.append(self)
        app.address.deepen(len(_stack))
        _draw_top()

    def is_top(self) -> bool:
        return bool(_stack) and _stack[-1] is self

    def is_open(self) -> bool:
        return self in _stack

    def redraw(self) -> None:
        if self.is_top():
            self.pressed = _selector(document.activeElement)
            _draw_top(_body.scrollTop)

    def find(self, selector: str) -> "Any":
        return _body.querySelector(selector)


def is_showing() -> bool:
    return bool(_stack)


def close() -> None:
    if _stack:
        app.address.back(1)
        _cut_to(len(_stack) - 1)


def back_to_board() -> None:
    if _stack:
        app.address.back(len(_stack))
        _cut_to(0)
    board.focus(app.view.cursor)


def _cut_to(depth: int) -> None:
    if depth >= len(_stack):
        return
    del _stack[depth:]
    notices.clear_toast()
    if _stack:
        _draw_top()
        return
    _dialog.element.close()
    _body.innerHTML = ""
    # The browser gives the focus back to what opened the dialog, unless that has gone.
    if not document.activeElement.closest("header, main"):
        board.focus(app.view.cursor)


def _draw_top(scroll: float = 0) -> None:
    sheet = _stack[-1]
    _title.html(sheet.title)
    _dialog.attribute("data-size", sheet.size)
    _body.innerHTML = sheet.html()
    if not _dialog.element.open:
        _dialog.element.showModal()
    _body.scrollTop = scroll
    control = sheet.pressed and _dialog.element.querySelector(sheet.pressed + ":not(:disabled)")
    (control or _body.querySelector("[autofocus]") or _title.element).focus()
    sheet.drawn()


def _selector(element: "Any") -> str:
    names = [name for name in ("data-do", "data-value", "data-action") if element.hasAttribute(name)]
    return "".join([f'[{name}="{element.getAttribute(name)}"]' for name in names])


def _do(control: "Any", value: str) -> None:
    sheet = _stack[-1]
    sheet.pressed = _selector(control)
    getattr(sheet, "on_" + control.getAttribute("data-do"))(value)


def _clicked(event: "Any") -> None:
    control = event.target.closest("[data-do]:not(input, textarea)")
    if control and _stack:
        _do(control, control.getAttribute("data-value") or "")
    elif event.target.id == "sheet":
        close()  # the backdrop


def _typed(event: "Any") -> None:
    if event.target.hasAttribute("data-do") and _stack:
        _do(event.target, event.target.value)


def _key_down(event: "Any") -> None:
    if _stack and _stack[-1].key(key_name(event)):
        event.preventDefault()


def _cancelled(event: "Any") -> None:
    # A file picker's own cancel event bubbles up to here.
    if event.target.id == "sheet":
        event.preventDefault()
        close()


def _closed(event: object) -> None:
    # Browsers let a second Escape close a dialog whatever the page says.
    if _stack and not _dialog.element.open:
        back_to_board()


app.address.on_depth = _cut_to
listen(_dialog.element, "click", _clicked)
listen(_dialog.element, "input", _typed)
listen(_dialog.element, "keydown", _key_down)
listen(_dialog.element, "cancel", _cancelled)
listen(_dialog.element, "close", _closed)
