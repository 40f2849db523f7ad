"""The week's high scores: this device's own, and its last copy of the World lists."""

import json

from game.engine.errors import FormatError
from game.records.history.pages import History
from game.records.play import Entry, time_in
from game.records.store.checks import checked_line, line_text
from game.records.store.store import Store

WORLD = "world"
_MOST = 10
_MAX_LISTS = 200_000

TYPE_CHECKING = False
if TYPE_CHECKING:
    Lists = dict[str, list[tuple[str, int]]]


def best_between(store: Store, book: str, start: int, end: int) -> list[Entry]:
    """Looks at every line, since a clock can be wrong and a game can be abandoned long after its last move."""
    history, first, last = History(store, book), f"{start:010d}", f"{end:010d}"
    best: list[Entry] = []
    for number in range(history.page_count()):
        for entry in history.entries([line for line in history.lines(number) if first <= time_in(line) < last]):
            if entry.may_be_best:
                best.insert(len([other for other in best if other.total >= entry.total]), entry)
                del best[_MOST:]
    return best


class WorldCopy:
    """Kept by repository, since sites on one origin share their storage."""

    def __init__(self, store: Store, repository: str) -> None:
        self._store = store
        self._key, stored = store.read(f"{WORLD}:{repository}", lambda line: json.loads(line_text(line)))
        self.fetched: int = stored[0] if stored else 0
        self._lists: Lists = stored[1] if stored else {}

    def scores(self, week: int, mode: str) -> list[tuple[str, int]]:
        """Logins and scores, best first."""
        return self._lists.get(f"{week}/{mode}", [])

    def replace(self, published: str, now: int) -> None:
        self._lists, self.fetched = _parse_lists(published), now
        self._store.put(self._key, checked_line(json.dumps([now, self._lists])))


def _parse_lists(text: str) -> "Lists":
    try:
        published = json.loads(text[:_MAX_LISTS])
        if published["version"] == 1:
            return {
                f"{week}/{mode}": [(str(row["login"]), int(row["score"])) for row in rows]
                for week, lists in published["weeks"].items()
                for mode, rows in lists.items()
            }
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError):
        pass
    raise FormatError("world")
