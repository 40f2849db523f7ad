"""Handing a file to the player."""

from game.page.browser.dom import call, document, later, to_js, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def text_file(pieces: "Any", name: str) -> "Any":
    return window.File.new(pieces, name, to_js({"type": "text/plain"}))


def download(file: "Any") -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(file), file.name
    link.click()
    later(lambda: window.URL.revokeObjectURL(link.href), 60_000)


def can_share(file: "Any") -> bool:
    return hasattr(window.navigator, "canShare") and bool(window.navigator.canShare(to_js({"files": [file]})))


def share(file: "Any") -> None:
    call(window.navigator, "share", [{"files": [file]}])
