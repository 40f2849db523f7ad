"""Importing a backup. Every game is replayed, and every change goes to a draft, to be stored whole or not at all."""

from binascii import a2b_base64

from game.engine.codes import replay_code
from game.engine.deal import digest
from game.engine.digits import DIGITS
from game.engine.errors import FormatError
from game.engine.game import TABLE_SEED
from game.engine.rules import RULES_BY_NAME
from game.records.backup.games import GameMerge, Report
from game.records.backup.lists import check_item
from game.records.backup.reading import Reader
from game.records.backup.writing import KEPT
from game.records.friends.deals import list_deals
from game.records.friends.names import unquote_name
from game.records.friends.people import PEOPLE
from game.records.friends.results import Friends, parse_result
from game.records.history.mode_records import ModeRecords
from game.records.play import CHALLENGES, Entry, upgraded
from game.records.store.checks import whole_number
from game.records.store.items import Item, Items
from game.records.store.settings import CHOICES, Settings
from game.records.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator


def merge_backup(draft: Store, pieces: "Iterable[str]", report: Report) -> "Iterator[None]":
    """Each step is short, if each piece of the backup's text is."""
    reader, merge = Reader(), _Merge(draft, report)
    yield from merge.games.begin()
    for piece in pieces:
        yield from merge.take_all(reader.feed(piece))
        yield None
    yield from merge.take_all(reader.close())
    merge.keep_open_values()
    yield from merge.games.end()
    for name, items in merge.lists.items():
        Items(draft, name).take_in(items)
        yield None
    if merge.has_friends or PEOPLE in merge.lists:
        yield from list_deals(draft)
        ModeRecords(draft, CHALLENGES).forget_tally()  # the results may have turned some wins
        yield from ModeRecords(draft, CHALLENGES).count_up()


class _Merge:
    def __init__(self, draft: Store, report: Report) -> None:
        self.games = GameMerge(draft, report)
        self.lists: dict[str, list[Item]] = {}
        self.has_friends = False
        self._store = draft
        self._report = report
        self._settings = Settings(draft)
        self._cleared: dict[str, str] = {}  # format 1: by book, the time up to which the backup's games are cleared
        self._friends: Friends | None = None  # the table being added to
        self._kept = bytearray()

    def take_all(self, records: "Iterable[tuple[int, str]]") -> "Iterator[None]":
        for number, record in records:
            kind, _, rest = record.partition(" ")
            try:
                if kind not in ("game", "save", "aside"):
                    self._take(kind, rest)
                    continue
                slot, line = rest.split(" ", 1) if kind == "save" and " " in rest else ("", rest)
                entry = Entry(upgraded(line, ""))
                if kind == "game" and entry.rules.name in self._cleared:
                    entry = Entry(upgraded(line, self._cleared[entry.rules.name]))
                if not self.games.is_loaded(entry.rules.name):
                    yield from self.games.load(entry.rules.name)
                own = slot == entry.rules.mode and entry.length == entry.rules.rounds and not entry.rules.dated
                self.games.take(entry, kind, own)
                self.has_friends |= len(entry.seed) == TABLE_SEED
            except FormatError as error:
                if error.args[0] == "backup-too-many":
                    raise
                raise FormatError("backup-line", number, error) from None

    def keep_open_values(self) -> None:
        if self._friends:
            self._friends.keep()
            self._friends = None
        if self._kept:
            try:
                text = self._kept.decode()
            except UnicodeError:
                raise FormatError("backup-check") from None
            key, _, value = text.partition(" ")
            kept_key, self._kept = KEPT + digest(text)[:8].hex(), bytearray()
            is_here = f"\n{value}\n" in f"\n{self._store.get(key)}\n"  # as a whole value, or as a line of history
            if not is_here and not self._store.holds(kept_key):
                self._store.put(kept_key, text)
                self._report.unreadable += 1

    def _take(self, kind: str, rest: str) -> None:
        name, _, value = rest.partition(" ")
        if kind == "friend":
            self._take_result(rest)
        elif kind == "item":
            self.lists.setdefault(name, []).append(check_item(name, Item(value)))
        elif kind == "cleared" and name in RULES_BY_NAME:
            self._cleared[name] = f"{whole_number(value):010d}"
        elif kind == "setting":
            value = unquote_name(value) if name == "name" else value
            # A choice made on this device stands.
            if (name == "name" or value in CHOICES.get(name, ())) and not self._settings.chosen.get(name):
                self._settings.choose(name, value)
        elif kind in ("kept", "more") and _is_base64(rest):
            if kind == "kept":
                self.keep_open_values()
            self._kept.extend(a2b_base64(rest.encode()))
        else:
            raise FormatError("changed")

    def _take_result(self, line: str) -> None:
        result = parse_result(line)
        game = result.game()
        if game.total != result.total:
            raise FormatError("score", game.total, result.total)
        result.code = replay_code(game)  # without whatever text stood round it
        self.has_friends = True
        if not self._friends or self._friends.id != game.id:
            self.keep_open_values()
            self._friends = Friends(self._store, game.id, [])
        if not self._friends.include(result):
            self._report.left_out[game.id] = self._report.left_out.get(game.id, 0) + 1


def _is_base64(text: str) -> bool:
    """The interpreters' decoders forgive different things."""
    return not len(text) % 4 and not text.endswith("===") and not text.rstrip("=").strip(DIGITS + "+/")
