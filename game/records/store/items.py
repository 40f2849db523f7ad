"""A short list under one key, with a line for each item. Of two copies of an item, the later stands."""

from game.engine.errors import FormatError
from game.records.store.checks import checked_line, line_text, whole_number
from game.records.store.store import UNREADABLE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

LIST = "list:"
MAX_ITEMS = 2_000

# Their values are moves and counts, which only grow. There the copy that has gone further stands.
_GROWING = (LIST + "parties", LIST + "stock")


class Item:
    def __init__(self, line: str) -> None:
        fields = line_text(line).split(" ")
        if len(fields) != 3 or len(fields[0]) != 10:
            raise FormatError("changed")
        self.line = line
        self.time, self.id, self.value = whole_number(fields[0]), fields[1], fields[2]


def items_in(store: Store, text: str, holding: str = "") -> list[Item]:
    found = []
    for line in text.split("\n"):
        if line and holding in line:
            try:
                found.append(Item(line))
            except ValueError:
                store.warn(UNREADABLE)
    return found


def readable(items: list[Item], parse: "Callable[[Item], T]") -> "list[tuple[Item, T]]":
    """One that makes no sense here may be a later release's."""
    found = []
    for item in items:
        try:
            found.append((item, parse(item)))
        except FormatError:
            pass
    return found


class Items:
    """A line that cannot be read is passed over and never dropped. An id or a value has no space."""

    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self._key = LIST + name

    def text(self) -> str:
        return self.store.get(self._key) or ""

    def get(self, id: str) -> Item | None:
        found = [each for each in items_in(self.store, self.text(), f" {id} ") if each.id == id]
        return found[0] if found else None

    def all(self) -> list[Item]:
        return items_in(self.store, self.text())

    def newest_first(self) -> list[Item]:
        items = self.all()
        return [items[-n] for _, n in sorted([(-each.time, -n) for n, each in enumerate(items)])]

    def put(self, id: str, time: int, value: str) -> str:
        """Gives its line."""
        # A change stands even if the clock has gone back.
        time = max(time, old.time + 1) if (old := self.get(id)) else time
        line = checked_line(f"{time:010d} {id} {value}")
        self._write([old.line] if old else [], [line])
        return line

    def remove(self, items: list[Item]) -> None:
        if items:
            self._write([each.line for each in items], [])

    def take_in(self, items: list[Item]) -> None:
        ours = {each.id: each for each in self.all()}
        best = dict(ours)
        for each in items:
            if each.id not in best or self._rank(each) > self._rank(best[each.id]):
                best[each.id] = each
        if len(best) > MAX_ITEMS:
            raise FormatError("backup-too-many-items", MAX_ITEMS)
        if changed := [each for id, each in best.items() if ours.get(id) is not each]:
            self._write([ours[each.id].line for each in changed if each.id in ours], [each.line for each in changed])

    def _rank(self, item: Item) -> tuple[int, str, str]:
        """A line begins with its time."""
        return (len(item.value), item.value, item.line) if self._key in _GROWING else (0, "", item.line)

    def _write(self, old: list[str], new: list[str]) -> None:
        gone = set(old + [""])
        self.store.put(self._key, "\n".join([line for line in self.text().split("\n") if line not in gone] + new))
