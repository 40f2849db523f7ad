"""The little of the DOM that the page needs."""

import pyscript
from pyscript.ffi import create_proxy, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# PyScript's `window` is a module, and MicroPython calls a module's JavaScript functions with the wrong `this`.
window = pyscript.window.window
document = pyscript.document


class Node:
    """An element that remembers what it shows, so that drawing it unchanged costs no call into JavaScript."""

    def __init__(self, selector: str) -> None:
        self.element = document.querySelector(selector)
        self._drawn: dict[str, str | None] = {}

    def html(self, markup: str) -> None:
        if self._drawn.get("<") != markup:
            self._drawn["<"] = self.element.innerHTML = markup

    def attribute(self, name: str, value: str | None) -> None:
        """None takes the attribute away."""
        if self._drawn.get(name, "?") != value:
            self._drawn[name] = value
            if value is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, value)

    def flag(self, name: str, on: bool) -> None:
        self.attribute(name, "" if on else None)

    def show(self, shown: bool) -> None:
        self.flag("hidden", not shown)


def escape(text: str) -> str:
    """For any text that is not the game's own, on its way into markup."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def listen(target: "Any", kind: str, handler: "Callable[[Any], object]") -> None:
    target.addEventListener(kind, create_proxy(handler))


def later(action: "Callable[[], object]", delay: int = 0) -> int:
    return int(window.setTimeout(create_proxy(action), delay))


def call(
    owner: "Any",
    method: str,
    values: "list[Any]",
    done: "Callable[[Any], object]" = lambda value: None,
    failed: "Callable[[str, str], object]" = lambda name, message: None,
) -> None:
    """Call JavaScript that may be missing, throw or reject, none of which MicroPython can catch."""
    window.shim.call(owner, method, to_js(values), create_proxy(done), create_proxy(failed))
