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
_MAX_ROWS = 100
_MAX_TEXT = 64
_MAX_SCORE = 99_999

TYPE_CHECKING = False
if TYPE_CHECKING:
    Lists = dict[str, list[tuple[str, int]]]
    Deals = dict[str, list[str]]  # how the seed of each row's match starts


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
        self._deals: Deals = stored[2] if stored and stored[2:] else {}

    def scores(self, week: int, mode: str) -> list[tuple[str, int]]:
        """Logins and scores, best first."""
        return self._lists.get(f"{week}/{mode}", [])

    def own_row(self, week: int, mode: str, matches: list[Entry]) -> tuple[int, Entry] | None:
        """The index of the highest row that is one of these matches, and that match."""
        deals = self._deals.get(f"{week}/{mode}", [])
        for index, ((_, score), deal) in enumerate(zip(self.scores(week, mode), deals)):
            for match in matches:
                if match.total == score and match.seed.startswith(deal):
                    return index, match
        return None

    def replace(self, published: str, now: int) -> None:
        self._lists, self._deals = _parse_lists(published)
        self.fetched = now
        self._store.put(self._key, checked_line(json.dumps([now, self._lists, self._deals])))


def _parse_lists(text: str) -> "tuple[Lists, Deals]":
    """All or nothing, since a row left out would move every place below it."""
    scores: Lists = {}
    deals: Deals = {}
    try:
        published = json.loads(text[:_MAX_LISTS])
        if published["version"] == 1:
            for week, lists in published["weeks"].items():
                for mode, rows in lists.items():
                    key = f"{_text(week)}/{_text(mode)}"
                    scores[key] = [(_text(row["login"]), _score(row["score"])) for row in rows[:_MAX_ROWS]]
                    deals[key] = [_text(row["deal"]) if "deal" in row else "" for row in rows[:_MAX_ROWS]]
            return scores, deals
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RuntimeError):
        pass
    raise FormatError("world")


def _text(value: object) -> str:
    # No control character, and nothing from the surrogates up: half of a pair would not come back out of storage.
    if (
        isinstance(value, str)
        and 0 < len(value) <= _MAX_TEXT
        and min(data := value.encode()) >= 32
        and max(data) < 0xED
    ):
        return value
    raise FormatError("world")


def _score(value: object) -> int:
    if type(value) is int and 0 <= value <= _MAX_SCORE:
        return value
    raise FormatError("world")
