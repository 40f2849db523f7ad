"""When each of the player's own drills comes back, and how far they are through the stock."""

from game.engine.deal import digest
from game.engine.drills import Drill, parse_drill
from game.engine.errors import FormatError
from game.records.store.checks import whole_number
from game.records.store.items import Item, Items, readable
from game.records.store.store import Store

DRILLS, STOCK = "drills", "stock"
MOST_DRILLS = 200

_DAY = 86_400
# Seconds until a drill returns, by how many times running it has been got right. After that it is learnt.
_WAITS = (600, _DAY, 4 * _DAY)


class Due:
    def __init__(self, item: Item, streak: int, time: int, line: str) -> None:
        self.item = item
        self.streak = streak
        self.time = time
        self.line = line  # "" once it is learnt

    def drill(self) -> Drill | None:
        return parse_drill(self.line) if self.line else None


def parse_due(item: Item) -> Due:
    fields = item.value.split(":", 2)
    if len(fields) != 3:
        raise FormatError("changed")
    return Due(item, whole_number(fields[0]), whole_number(fields[1]), fields[2])


def _is_due(time: int, now: int) -> bool:
    """One that is learnt has no time. One that is further off than any wait was set by a clock that was wrong."""
    return bool(time) and not now < time <= now + _WAITS[-1]


class Schedule:
    def __init__(self, store: Store) -> None:
        self._drills, self._stock = Items(store, DRILLS), Items(store, STOCK)

    def all(self) -> list[Due]:
        return [due for _, due in readable(self._drills.all(), parse_due)]

    def due(self, now: int) -> list[Due]:
        """The longest waiting first."""
        waiting = [each for each in self.all() if _is_due(each.time, now)]
        return [waiting[n] for _, n in sorted([(each.time, n) for n, each in enumerate(waiting)])]

    def count_due(self, now: int) -> int:
        """Without the cost of checking each line."""
        times = self._drills.text().split(":")[1::2]
        return len([1 for each in times if each.isdigit() and _is_due(int(each), now)])

    def add(self, drill: Drill, now: int, missed: bool = False) -> None:
        line = drill.line()
        id = digest(line)[:5].hex()
        if not self._drills.get(id):
            self._drills.put(id, now, f"0:{now + _WAITS[0] * missed}:{line}")
            # Those that are learnt go first, and then the oldest.
            kept = self.all()
            order = sorted([(bool(each.line), each.item.time, n) for n, each in enumerate(kept)])
            self._drills.remove([kept[n].item for _, _, n in order[: max(0, len(kept) - MOST_DRILLS)]])

    def answer(self, due: Due, is_right: bool, now: int) -> None:
        streak = due.streak + 1 if is_right else 0
        value = f"{streak}:{now + _WAITS[streak]}:{due.line}" if streak < len(_WAITS) else f"{streak}:0:"
        self._drills.put(due.item.id, now, value)

    def done(self, group: str) -> int:
        """How many of a group of the stock have been answered."""
        item = self._stock.get(group)
        return int(item.value) if item and item.value.isdigit() else 0

    def advance(self, group: str, done: int, now: int) -> None:
        self._stock.put(group, now, str(max(done, self.done(group))))
