"""Our keys in the browser's storage, which other tabs share and which may be blocked or full."""

from game.engine.errors import NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from game.records.store.storage import Storage

    T = TypeVar("T")

SPARE = "~"
ERASED = "erased"  # changes whenever everything is erased
COACH_RUNNING = "coach-running"  # left behind by a tab that the coach took down

# What `warn` is called with.
CANNOT_SAVE = "cannot-save"
UNREADABLE = "unreadable"
NEWER = "newer"


class Store:
    """What storage refuses stays in memory, so the game goes on and a backup still holds everything.

    Such a value stands only while the stored one that it would replace does. If another tab changes that, the value
    moves to `displaced`, to be merged. If another tab erases everything, it is dropped.
    """

    def __init__(self, storage: "Storage", warn: "Callable[[str], None]") -> None:
        self.storage = storage
        self.warn = warn
        self.unsaved: dict[str, tuple[str, str | None]] = {}  # the text, and the stored one
        self.displaced: list[tuple[str, str]] = []
        self._erased: str | None = None

    def get(self, key: str) -> str | None:
        return self.unsaved[key][0] if self.is_unsaved(key) else self.storage.get(key)

    def holds(self, key: str, text: str = "") -> bool:
        """Search without fetching, which is far cheaper for a long value."""
        return text in self.unsaved[key][0] if self.is_unsaved(key) else self.storage.holds(key, text)

    def names(self, start: str = "") -> list[str]:
        waiting = [key for key in list(self.unsaved) if key.startswith(start) and self.is_unsaved(key)]
        return self.storage.names(start) + [key for key in waiting if self.unsaved[key][1] is None]

    def put(self, key: str, text: str) -> None:
        if self.storage.set(key, text):
            self.unsaved.pop(key, None)
            return
        if not self.unsaved:
            self._erased = self.storage.get(ERASED)
        self.unsaved[key] = (text, self.storage.get(key))
        self.warn(CANNOT_SAVE)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        self.storage.remove(key)

    def read(self, key: str, parse: "Callable[[str], T]") -> "tuple[str, T | None]":
        """The key to write a value back to, and the value.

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

    def is_unsaved(self, key: str) -> bool:
        if not self.unsaved or key not in self.unsaved:
            return False
        text, replaces = self.unsaved[key]
        if self.storage.get(ERASED) != self._erased:
            self.unsaved, self.displaced = {}, []
        elif self.storage.get(key) != replaces:
            del self.unsaved[key]
            self.displaced.append((key, text))
        return key in self.unsaved

    def take_displaced(self) -> list[tuple[str, str]]:
        taken, self.displaced = self.displaced, []
        return taken if taken and self.storage.get(ERASED) == self._erased else []

    def retry(self) -> None:
        """Room may have been made."""
        for key in list(self.unsaved):
            if self.is_unsaved(key):
                self.put(key, self.unsaved[key][0])

    def draft(self) -> "Store":
        draft = Store(self.storage.draft(), self.warn)
        for key in list(self.unsaved):
            if self.is_unsaved(key):
                draft.put(key, self.unsaved[key][0])
        draft.displaced, draft._erased = list(self.displaced), self._erased
        return draft
