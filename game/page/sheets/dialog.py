"""The one dialog in which every sheet is drawn."""

from game.page.browser.dom import Node, document, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Dialog:
    def __init__(self) -> None:
        self._node, self._title = Node("#sheet"), Node("#sheet-title")
        self.element, self.body = self._node.element, Node("#sheet-body").element
        self.markup = ""
        self._part = ""

    def draw(self, title: str, size: str, markup: str) -> None:
        self._title.text(title)
        self._node.attribute("data-size", size)
        self.markup = self.body.innerHTML = markup
        self._part = ""
        if not self.element.open:
            self.element.showModal()

    def add(self, markup: str) -> None:
        self.markup += markup
        self.body.insertAdjacentHTML("beforeend", markup)

    def draw_part(self, selector: str, markup: str) -> None:
        """Of a sheet whose other parts must be left alone."""
        if markup != self._part:
            self._part, focused = markup, selector_of(document.activeElement)
            self.body.querySelector(selector).innerHTML = markup
            if not self.element.contains(document.activeElement):
                self.focus(focused)

    def focus(self, selector: str) -> None:
        control = selector and self.element.querySelector(selector + ":not(:disabled)")
        (control or self.body.querySelector("[autofocus]") or self._title.element).focus(to_js({"preventScroll": True}))

    def close(self) -> None:
        self.body.innerHTML = ""
        self.element.close()


def selector_of(control: "Any") -> str:
    """Finds it again once it has been drawn afresh."""
    names = [name for name in ("data-do", "data-value", "data-action") if control.hasAttribute(name)]
    return "".join([f'[{name}="{control.getAttribute(name)}"]' for name in names])
