"""The friends behind the results: the names that they send, and what the player has renamed, merged or removed."""

from game.records.friends.names import quote_name, unquote_name
from game.records.friends.results import Friends, Result
from game.records.store.items import Items
from game.records.store.store import Store

PEOPLE = "people"
NAMES = "index:names"  # a copy: each friend's latest name, the latest to be heard from first

REMOVED = "-"
_MOST_NAMES = 300


def key_of(result: Result) -> str:
    """ "" for a result with neither id nor name, which could be anyone's."""
    return result.id or ("=" + quote_name(result.name) if result.name else "")


def keep_names(store: Store, names: list[tuple[str, str]]) -> None:
    store.put(NAMES, "\n".join([f"{key} {quoted}" for key, quoted in names[:_MOST_NAMES]]))


class People:
    """An item's value is the friend that this one was merged into, or a dash if removed; a comma; and a new name."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._items = Items(store, PEOPLE)
        self._changes = {each.id: each.value.partition(",") for each in self._items.all()}
        sent = [line.partition(" ") for line in (store.get(NAMES) or "").split("\n") if line]
        self._keys, self._names = [key for key, _, _ in sent], {key: quoted for key, _, quoted in sent}

    def who(self, key: str) -> str:
        """After merges. Two devices may have merged two friends into each other, so the least of a loop stands."""
        passed = [key]
        while (into := self._changes.get(passed[-1], ("",))[0]) not in ("", REMOVED):
            if into in passed:
                return min(passed[passed.index(into) :])
            passed.append(into)
        return passed[-1]

    def is_removed(self, key: str) -> bool:
        return self._changes.get(self.who(key), ("",))[0] == REMOVED

    def shown(self, results: list[Result]) -> list[Result]:
        return [each for each in results if not self.is_removed(key_of(each))] if self._changes else results

    def to_beat(self, friends: Friends, time: int | None) -> int | None:
        """The best total that had arrived by then, or ever. The first to arrive counts whatever the clock said."""
        rivals = self.shown(friends.arrived)
        return max([each.total for each in rivals if not time or each.time <= time or each is rivals[0]], default=None)

    def name(self, key: str) -> str:
        key = self.who(key)
        return unquote_name(self._changes.get(key, ("", "", ""))[2]) or self.sent_name(key)

    def name_on(self, result: Result) -> str:
        return self.name(key_of(result)) or result.name

    def sent_name(self, key: str) -> str:
        return unquote_name(self._names.get(key, ""))

    def everyone(self) -> list[str]:
        """The latest to be heard from first, with those who are merged or removed."""
        return self._keys

    def hear_from(self, results: list[Result], sender: Result | None) -> None:
        """Only a friend's own link changes their name, since one that is passed on may be old or cut short."""
        for each in results:
            if key := key_of(each):
                if not self._names.get(key) or (each is sender and each.name):
                    self._names[key] = quote_name(each.name)
                self._keys = [key] + [other for other in self._keys if other != key]
        keep_names(self._store, [(key, self._names[key]) for key in self._keys])

    def rename(self, key: str, name: str, now: int) -> None:
        self._change(key, self._changes.get(key, ("",))[0], quote_name(name), now)

    def merge(self, key: str, into: str, now: int) -> None:
        """Into REMOVED hides their results. Into "" undoes either."""
        self._change(key, into, self._changes.get(key, ("", "", ""))[2], now)

    def _change(self, key: str, into: str, quoted: str, now: int) -> None:
        self._changes[key] = (into, ",", quoted)
        self._items.put(key, now, f"{into},{quoted}")
