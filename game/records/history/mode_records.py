"""One book of history, and the tally that is kept in step with it."""

from game.engine.game import TABLE_SEED
from game.engine.marks import ABANDONED, CHALLENGE
from game.engine.rules import ALL_RULES
from game.records.history.pages import History
from game.records.history.tally import Tally, parse_tally
from game.records.play import CHALLENGES, Entry, Play, entry_of, upgraded
from game.records.store.checks import check_of
from game.records.store.store import UNREADABLE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.records.friends.people import People

TALLY = "tally:"
BOOKS = tuple([rules.name for rules in ALL_RULES] + [CHALLENGES])
COACHED_BOOKS = tuple([rules.name for rules in ALL_RULES if rules.coach] + [CHALLENGES])
_ROUNDS_AT_ONCE = 20


class ModeRecords:
    def __init__(self, store: Store, book: str) -> None:
        self.store = store
        self.book = book
        self.history = History(store, book)
        self._people: People | None = None

    def tally(self) -> Tally:
        """The history is the truth. A tally that is missing or behind catches up a little on each call."""
        tally, end = self.store.read(TALLY + self.book, parse_tally)[1] or Tally(), self.history.end()
        if len(tally.extent) == 2 and self.book == CHALLENGES:
            tally = Tally()  # format 1 counted a challenge's win as its mode's
        if tally.extent != end[: len(tally.extent)]:
            tally = self._catch_up(tally)
            self._keep(tally)
        tally.complete = tally.extent == end[: len(tally.extent)]
        return tally

    def count_up(self) -> "Iterator[None]":
        while not self.tally().complete:
            yield None

    def won(self, entry: Entry) -> bool:
        """A challenge is won by beating the results that came before it, a game at a table by beating them all, and
        any other game by its rules' score."""
        if entry.marks & ABANDONED:
            return False
        if entry.marks & CHALLENGE and entry.rules.scoring.pays:
            from game.records.friends.people import People
            from game.records.friends.results import Friends

            people = self._people = self._people or People(self.store)
            time = None if len(entry.seed) == TABLE_SEED else entry.time
            if (rival := people.to_beat(Friends(self.store, entry.id), time)) is not None:
                return entry.total > rival
        return entry.total >= entry.rules.win * entry.length

    def add(self, play: Play) -> None:
        self.history.append(play.line())
        self.tally()

    def amend(self, play: Play) -> None:
        """For a change that no figure depends on."""
        tally = self.tally()
        self.history.replace(play.id, play.line())
        if tally.complete:
            self.keep_whole(tally)

    def rejudge(self, game_id: str, change: "Callable[[], None]") -> None:
        """Make a change to friends' results, which may turn a game's win."""
        entry = self.history.find(game_id)
        tally, was_won = self.tally() if entry else None, bool(entry and self.won(entry))
        change()
        if entry and tally and self.won(entry) != was_won:
            tally.wins += -1 if was_won else 1
            if tally.complete:
                self.keep_whole(tally)
            else:
                self.forget_tally()

    def remove(self, play: Play) -> None:
        tally = self.tally()
        self.history.replace(play.id, "")
        if tally.complete and play.marks & ABANDONED:
            tally.count_played(play, -1)
            self.keep_whole(tally)
        else:
            self.forget_tally()

    def clear_best(self) -> "Iterator[None]":
        """Marks the games that are here now, so neither a clock nor another device's games come into it."""
        yield from self.count_up()
        tally, marked, count = self.tally(), self.store.storage.index(), 0
        for number in range(self.history.page_count()):
            for line in self.history.lines(number):
                entry, count = entry_of(line), count + 1
                marked.set(str(count), upgraded(entry.cleared_line(), "") if entry else line)
                if not count % 100:
                    yield None
        yield from self.history.rewrite(marked)
        tally.best = None
        self.keep_whole(tally)

    def keep_whole(self, tally: Tally) -> None:
        """Store a tally that covers all of the history as it is now."""
        tally.extent = self.history.end()
        self._keep(tally)

    def forget_tally(self) -> None:
        self._keep(Tally())

    def _keep(self, tally: Tally) -> None:
        self.store.put(self.store.read(TALLY + self.book, parse_tally)[0], tally.line())

    def _catch_up(self, tally: Tally) -> Tally:
        pages, done = max(1, int(tally.extent[0])), int(tally.extent[1])
        lines, count = self.history.lines(pages - 1), self.history.page_count()
        cleared, rounds = self.history.cleared(), 0
        if pages > count or done > len(lines) or tally.extent[2:] not in ([], [check_of("\n".join(lines[:done]))]):
            # Two tabs wrote at once, and these figures are for the page that lost.
            tally, pages, done, lines = Tally(), min(1, count), 0, self.history.lines(0)
        while rounds < _ROUNDS_AT_ONCE and (done < len(lines) or pages < count):
            if done == len(lines):
                lines, pages, done = self.history.lines(pages), pages + 1, 0
                continue
            done += 1
            try:
                entry = Entry(upgraded(lines[done - 1], cleared))
                tally.add(entry, entry.replay(), self.won(entry))
                rounds += entry.length
            except ValueError:
                self.store.warn(UNREADABLE)
        tally.extent = [pages, done, check_of("\n".join(lines[:done]))]
        return tally
