"""Turns clicks and keys in the dialog into calls on the top sheet."""

from game.page.board.events import key_of
from game.page.browser.dom import listen
from game.page.browser.garbage import collect_soon
from game.page.sheets.dialog import selector_of
from game.page.sheets.stack import Stack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SheetEvents:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._pressed_backdrop = False
        for kind, handler in (
            ("pointerdown", self._pointer_down),
            ("click", self._clicked),
            ("input", self._typed),
            ("keydown", self._key_down),
            ("cancel", self._cancelled),
            ("close", self._closed),
        ):
            listen(stack.dialog.element, kind, handler)

    def _do(self, control: "Any", value: str) -> None:
        if sheet := self._stack.top():
            sheet.pressed = selector_of(control)
            collect_soon()
            getattr(sheet, "on_" + control.getAttribute("data-do"))(value)

    def _pointer_down(self, event: "Any") -> None:
        self._pressed_backdrop = event.target.id == "sheet"

    def _clicked(self, event: "Any") -> None:
        control = event.target.closest("[data-do]:not(input, textarea, select)")
        if control:
            self._do(control, control.getAttribute("data-value") or "")
        # A selection that is dragged out of the sheet also ends in a click on the backdrop.
        elif event.target.id == "sheet" and (self._pressed_backdrop or not event.detail):
            self._stack.close()

    def _typed(self, event: "Any") -> None:
        if event.target.hasAttribute("data-do"):
            self._do(event.target, event.target.value)

    def _key_down(self, event: "Any") -> None:
        sheet, key, target = self._stack.top(), key_of(self._stack.session, event), event.target
        if sheet and sheet.key(key):
            event.preventDefault()
        elif sheet and key == "enter" and not event.repeat and target.hasAttribute("data-enter"):
            event.preventDefault()
            getattr(sheet, "on_" + target.getAttribute("data-enter"))("")
        elif sheet is self._stack.offered and key == "enter" and not event.repeat and target.id == "sheet-title":
            self._stack.back_to_board()  # which then hears the same key

    def _cancelled(self, event: "Any") -> None:
        # A file picker's own cancel event bubbles up to here.
        if event.target.id == "sheet":
            event.preventDefault()
            self._stack.close()

    def _closed(self, event: object) -> None:
        # Browsers let a second Escape close a dialog whatever the page says.
        if self._stack.top() and not self._stack.dialog.element.open:
            self._stack.back_to_board()
