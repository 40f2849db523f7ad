"""The week's high scores: this device's own, and its last copy of the World lists."""

import json

from game.engine.errors import FormatError
from game.records.history import History
from game.records.play import Entry
from game.records.seal import seal, unseal
from game.records.shelf import Shelf

_MOST = 10
_MAX_LISTS = 200_000

TYPE_CHECKING = False
if TYPE_CHECKING:
    Lists = dict[str, list[tuple[str, int]]]


def best_since(shelf: Shelf, book: str, start: int) -> list[Entry]:
    best: list[Entry] = []
    for entry in History(shelf, book).newest_first():
        if entry.time < start:
            break
        if entry.may_be_best:
            best.insert(len([other for other in best if other.total > entry.total]), entry)
            del best[_MOST:]
    return best


class WorldCopy:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._key, stored = shelf.read("world", lambda line: json.loads(unseal(line)))
        self.fetched: int = stored[0] if stored else 0
        self._lists: Lists = stored[1] if stored else {}

    def scores(self, week: int, mode: str) -> list[tuple[str, int]]:
        """Logins and scores, best first."""
        return self._lists.get(f"{week}/{mode}", [])

    def replace(self, published: str, now: int) -> None:
        self._lists, self.fetched = _parse_lists(published), now
        self._shelf.put(self._key, seal(json.dumps([now, self._lists])))


def _parse_lists(text: str) -> "Lists":
    try:
        published = json.loads(text[:_MAX_LISTS])
        if published["version"] == 1:
            return {
                f"{week}/{mode}": [(str(row["login"]), int(row["score"])) for row in rows]
                for week, lists in published["weeks"].items()
                for mode, rows in lists.items()
            }
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    raise FormatError("These are not World lists that this release can read.")
