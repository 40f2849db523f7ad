"""localStorage and its drafts, through `storage.js`, which keeps the journal and turns exceptions into False."""

from game.page.browser.dom import call, shim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


class BrowserIndex:
    def __init__(self) -> None:
        self._lines = shim.index()

    def get(self, key: str) -> str:
        return str(self._lines.get(key))

    def set(self, key: str, line: str) -> None:
        self._lines.set(key, line)

    def remove(self, key: str) -> None:
        self._lines.remove(key)

    def pages(self, size: int) -> "Iterator[str]":
        pages = self._lines.pages(size)
        while not (page := pages.next()).done:
            yield str(page.value)


class BrowserStorage:
    def __init__(self, values: "Any") -> None:
        self.values = values

    def get(self, key: str) -> str | None:
        text = self.values.get(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(self.values.set(key, text))

    def remove(self, key: str) -> None:
        self.values.remove(key)

    def names(self, start: str) -> list[str]:
        names = str(self.values.names(start))
        return names.split("\n") if names else []

    def holds(self, key: str, text: str) -> bool:
        return bool(self.values.holds(key, text))

    def index(self) -> BrowserIndex:
        return BrowserIndex()

    def draft(self) -> "BrowserStorage":
        return BrowserStorage(self.values.draft())

    def commit(self, draft: "Any", done: "Callable[[str], None]") -> None:
        call(draft.values, "commit", [], lambda fault: done(fault or ""), lambda name, message: done("no-room"))
