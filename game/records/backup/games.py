"""Merging games into a draft of storage, in time that grows with their number and no faster."""

from game.engine.errors import FormatError
from game.engine.game import game_moves
from game.engine.marks import ABANDONED
from game.records.attempts import choose, continues
from game.records.counting import tidy
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import ASIDE
from game.records.history.tally import Tally
from game.records.play import CHALLENGES, Entry, Play, entry_of, id_in, parse_play, upgraded
from game.records.store.saves import Saves
from game.records.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_IN_PROGRESS = 5_000


class Report:
    def __init__(self) -> None:
        self.added = 0  # games that are over
        self.known = 0
        self.resumed = 0  # games in progress that are new here, or have gone further
        self.waiting = 0  # those of them that are in History, since their mode has a game of its own
        self.set_aside: list[Entry] = []  # the first few attempts that are kept but do not count
        self.set_aside_count = 0
        self.left_out: dict[str, int] = {}  # by game id, friends' results that a full table had no room for
        self.unreadable = 0


NAMED_IN_REPORT = 100


class _Book:
    """A book's lines by game id."""

    def __init__(self, store: Store, name: str) -> None:
        self.records = ModeRecords(store, name)
        self.lines = store.storage.index()
        self.tally: Tally | None = None  # none if it must be counted again
        self.changed = False

    def load(self) -> "Iterator[None]":
        history, count = self.records.history, 0
        cleared = history.cleared()
        for number in range(history.page_count()):
            for line in history.lines(number):
                key, count = self._key(line), count + 1
                if self.lines.get(key):
                    # A line that is damaged, or there twice, stays, under a key that no game has.
                    other, line = (line, self.lines.get(key)) if not entry_of(line) else (self.lines.get(key), line)
                    self.lines.set(str(count), other)
                self.lines.set(key, upgraded(line, cleared))
            yield None
        if self.records.book not in (ASIDE, CHALLENGES):  # a challenge's win depends on results still to be read
            yield from self.records.count_up()
            self.tally = self.records.tally()

    def add(self, entry: Entry, play: Play) -> None:
        key = self._key(entry.line)
        if damaged := self.lines.get(key):
            self.lines.set(damaged, damaged)
        self.lines.set(key, entry.line)
        self.changed = True
        if self.tally:
            self.tally.add(entry, play, self.records.won(entry))

    def remove(self, play: Play) -> None:
        self.lines.remove(play.id)
        self.changed = True
        if self.tally and play.marks & ABANDONED:
            self.tally.count_played(play, -1)
        else:
            self.tally = None

    def store(self) -> "Iterator[None]":
        if self.changed:
            yield from self.records.history.rewrite(self.lines)
            if self.tally:
                self.records.keep_whole(self.tally)
            elif self.records.book != ASIDE:
                self.records.forget_tally()
                yield from self.records.count_up()

    def _key(self, line: str) -> str:
        return aside_key(id_in(line), "".join(line.split(" ")[5:6])) if self.records.book == ASIDE else id_in(line)


def aside_key(game_id: str, moves: str) -> str:
    return f"{game_id} {moves}"


class GameMerge:
    def __init__(self, draft: Store, report: Report) -> None:
        self._store = draft
        self._saves = Saves(draft)
        self._report = report
        self._books: dict[str, _Book] = {}
        self._saved: set[str] = set()  # the ids of the games that have a save

    def begin(self) -> "Iterator[None]":
        yield from tidy(self._saves, set())
        self._saved = {play.id for play in map(self._saves.at, self._saves.slots()) if play}
        for name in (CHALLENGES, ASIDE):
            yield from self.load(name)

    def is_loaded(self, book: str) -> bool:
        return book in self._books

    def load(self, book: str) -> "Iterator[None]":
        self._books[book] = _Book(self._store, book)
        yield from self._books[book].load()

    def take(self, entry: Entry, kind: str, own: bool = False) -> None:
        """A backup's `game`, `save` or `aside`. `own` says that it was its mode's own game there."""
        line = self._books[entry.rules.name].lines.get(entry.id) or self._books[CHALLENGES].lines.get(entry.id)
        if line == entry.line and kind == "game":
            self._report.known += 1
            return
        theirs = entry.replay()
        if not theirs.game.begun or (kind != "aside" and theirs.over != (kind == "game")):
            raise FormatError("play")
        past = _replayed(line) if line else None
        saved = self._saves.find(entry.id) if entry.id in self._saved else None
        ours = past or saved
        counted, other = choose(ours, theirs) if ours else (theirs, None)
        if kind == "aside" and ours and other:
            counted, other = ours, theirs
        if other:
            self._set_aside(other)
        if counted is ours:
            self._report.known += not other and kind != "aside"
            return
        if past:
            self._books[past.book].remove(past)
        if counted.over:
            self._books[counted.book].add(entry if counted is theirs else Entry(counted.line()), counted)
            self._report.added += 1
            if saved:
                self._saves.save(counted)
        else:
            self._resume(counted, own, bool(ours and saved and not past and continues(counted, ours)))

    def end(self) -> "Iterator[None]":
        for book in self._books.values():
            yield from book.store()

    def _resume(self, play: Play, own: bool, went_on: bool) -> None:
        self._saved.add(play.id)
        if len(self._saved) > MAX_IN_PROGRESS:
            raise FormatError("backup-too-many", MAX_IN_PROGRESS)
        self._saves.save(play)
        self._report.resumed += 1
        if own:
            here = self._saves.at(play.game.rules.mode)
            if not here or not here.in_progress:
                self._saves.make_own(play)
            elif here.id != play.id and not went_on:
                self._report.waiting += 1

    def _set_aside(self, play: Play) -> None:
        book, report = self._books[ASIDE], self._report
        if not book.lines.get(aside_key(play.id, game_moves(play.game))):
            entry = Entry(play.line())
            book.add(entry, play)
            report.set_aside_count += 1
            report.set_aside += [entry] * (len(report.set_aside) < NAMED_IN_REPORT)


def _replayed(line: str) -> Play | None:
    try:
        return parse_play(line)
    except ValueError:
        return None
