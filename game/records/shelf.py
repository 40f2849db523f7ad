"""Our corner of the browser's storage, which may be shared, blocked or full."""

from game.engine.errors import NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    T = TypeVar("T")

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def set(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def names(self) -> list[str]: ...
        def holds(self, key: str, text: str) -> bool: ...


PREFIX = "poker-squares:"
SPARE = "~"

# What `warn` is called with.
CANNOT_SAVE = "cannot-save"
UNREADABLE = "unreadable"
NEWER = "newer"


class Shelf:
    """What storage refuses stays in memory, so the game goes on and a backup still holds everything."""

    def __init__(self, storage: "Storage", warn: "Callable[[str], None]") -> None:
        self.storage = storage
        self.warn = warn
        self.unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.unsaved[key] if key in self.unsaved else self.storage.get(PREFIX + key)

    def holds(self, key: str, text: str = "") -> bool:
        """Search without fetching, which is far cheaper for a long value."""
        return text in self.unsaved[key] if key in self.unsaved else self.storage.holds(PREFIX + key, text)

    def names(self, start: str = "") -> list[str]:
        stored = [key[len(PREFIX) :] for key in self.storage.names() if key.startswith(PREFIX + start)]
        return stored + [key for key in self.unsaved if key.startswith(start) and key not in stored]

    def put(self, key: str, text: str) -> None:
        self.unsaved[key] = text
        # Earlier refusals are tried again, since room may have been made.
        for waiting in list(self.unsaved):
            if self.storage.set(PREFIX + waiting, self.unsaved[waiting]):
                del self.unsaved[waiting]
        if self.unsaved:
            self.warn(CANNOT_SAVE)

    def put_all(self, changes: dict[str, str]) -> bool:
        """Store every change or none."""
        before: dict[str, str | None] = {}
        for key, text in changes.items():
            before[key] = self.storage.get(PREFIX + key)
            if not self.storage.set(PREFIX + key, text):
                self._restore(before)
                return False
        for key in changes:
            self.unsaved.pop(key, None)
        return True

    def _restore(self, before: "dict[str, str | None]") -> None:
        # All are removed first, so the old values have the room that they had.
        for key in before:
            self.storage.remove(PREFIX + key)
        for key, text in before.items():
            if text is not None:
                self.storage.set(PREFIX + key, text)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self.storage.remove(PREFIX + key)

    def read(self, key: str, parse: "Callable[[str], T]") -> "tuple[str, T | None]":
        """The value under a key, and the key to write it back to.

        Text that cannot be read stays where it is for good, and the value moves on to a spare key.
        """
        trouble = ""
        while (text := self.get(key)) is not None:
            try:
                return key, parse(text)
            except ValueError as error:
                trouble = NEWER if isinstance(error, NewerError) else UNREADABLE
                key += SPARE
        if trouble:
            self.warn(trouble)
        return key, None
