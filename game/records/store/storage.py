"""What the records need of a browser. For the type checker alone: the page and the tests each supply their own."""

from collections.abc import Callable, Iterator
from typing import Protocol


class Index(Protocol):
    """Lines by key. It lives outside Python's heap, where MicroPython slows down with every string that it holds."""

    def get(self, key: str) -> str:
        """The line, or "" for none."""

    def set(self, key: str, line: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def pages(self, size: int) -> Iterator[str]:
        """The lines in sorted order, joined into texts of about this size."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> bool:
        """False if there is no room."""

    def remove(self, key: str) -> None: ...
    def names(self, start: str) -> list[str]: ...
    def holds(self, key: str, text: str) -> bool: ...
    def index(self) -> Index: ...
    def draft(self) -> "Storage":
        """A copy to make changes in."""

    def commit(self, draft: "Storage", done: Callable[[str], None]) -> None:
        """Store all of a draft's changes or none, even through a crash. Reports "", "no-room", or "busy" if a value
        that the draft changed has also changed here."""
