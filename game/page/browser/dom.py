"""The little of the DOM that the page needs."""

import js

try:
    from jsffi import create_proxy as create_proxy
    from jsffi import to_js as to_js
except ImportError:  # on Pyodide
    from pyodide.ffi import create_proxy as create_proxy
    from pyodide.ffi import to_js as to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, ParamSpec, TypeVar

    P = ParamSpec("P")
    T = TypeVar("T")

# `js` is a module, and MicroPython calls a module's JavaScript functions with the wrong `this`.
window = js.window
document = window.document
shim = window.shim


class Node:
    """An element that remembers what it shows, so that drawing it unchanged costs no call into JavaScript.

    That also leaves a browser's translation of it in place.
    """

    def __init__(self, element: "Any") -> None:
        self.element = document.querySelector(element) if isinstance(element, str) else element
        self._drawn: dict[str, object] = {}

    def html(self, markup: str) -> None:
        if self._drawn.get("<") != markup:
            self._drawn["<"] = self.element.innerHTML = markup

    def text(self, figure: object) -> None:
        if self._drawn.get("<") != figure:
            self._drawn["<"] = figure
            self.element.textContent = str(figure)

    def child(self, prototype: "Any") -> None:
        """Hold a copy of one element, or nothing."""
        if self._drawn.get("<") is not prototype:
            self._drawn["<"] = prototype
            self.element.replaceChildren(*[prototype.cloneNode(True)] if prototype is not None else [])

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


class Flags:
    """One attribute across a row of elements, set from a bit mask. Only the bits that change cost anything."""

    def __init__(self, elements: "list[Any]", name: str) -> None:
        self._elements = {1 << n: element for n, element in enumerate(elements)}
        self._name = name
        self.mask = 0

    def set(self, mask: int) -> int:
        """Gives the bits that changed."""
        changed = rest = mask ^ self.mask
        self.mask = mask
        while rest:
            bit = rest & -rest
            self._elements[bit].toggleAttribute(self._name)
            rest ^= bit
        return changed


def when_changed(draw: "Callable[P, None]") -> "Callable[P, None]":
    """Skip a drawing whose arguments are the same as last time."""
    last: object = None

    def redraw(*values: "P.args", **named: "P.kwargs") -> None:
        nonlocal last
        if values != last:
            last = values
            draw(*values, **named)

    return redraw


def remembered(make: "Callable[P, T]") -> "Callable[P, T]":
    """For functions of a few small values. MicroPython has no functools.cache, and making a string is slow there."""
    made: dict[object, T] = {}

    def recall(*values: "P.args", **named: "P.kwargs") -> "T":
        if values not in made:
            made[values] = make(*values, **named)
        return made[values]

    return recall


def escape(text: str) -> str:
    """For any text that is not the game's own, on its way into markup."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def listen(target: "Any", kind: str, handler: "Callable[[Any], object]", first: bool = False) -> None:
    target.addEventListener(kind, create_proxy(handler), first)


def later(action: "Callable[[], object]", milliseconds: int = 0) -> None:
    shim.later(create_proxy(action), milliseconds)


def call(
    owner: "Any",
    method: str,
    values: "list[Any]",
    done: "Callable[[Any], object]" = lambda value: None,
    failed: "Callable[[str, str], object]" = lambda name, message: None,
) -> None:
    """Call JavaScript that may be missing, throw or reject, none of which MicroPython can catch."""
    shim.call(owner, method, to_js(values), create_proxy(done), create_proxy(failed))
