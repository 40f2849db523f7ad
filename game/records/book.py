"""One mode's records: its history, and the tally that is kept in step with it."""

from game.records.history import History
from game.records.play import Entry, Play
from game.records.seal import seal, unseal, whole_number
from game.records.shelf import UNREADABLE, Shelf
from game.records.tally import Tally, hands_made, parse_tally


class Book:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self.shelf = shelf
        self.name = name
        self.history = History(shelf, name)

    def tally(self) -> Tally:
        """The history is the truth: a tally that is missing or behind is counted again from it."""
        key, tally = self.shelf.read("tally:" + self.name, parse_tally)
        cleared, extent = self.cleared(), self.history.extent()
        if tally and tally.extent == extent and tally.cleared == cleared:
            return tally
        tally = Tally(cleared)
        for entry in list(self.history.newest_first())[::-1]:
            try:
                tally.add(entry, hands_made(entry.replay()))
            except ValueError:
                self.shelf.warn(UNREADABLE)
        if tally.games or self.shelf.holds(key):
            self.keep(tally)
        return tally

    def keep(self, tally: Tally) -> None:
        tally.extent = self.history.extent()
        self.shelf.put(self.shelf.read("tally:" + self.name, parse_tally)[0], tally.line())

    def add(self, play: Play) -> None:
        """Count a game that is over, unless its deal is already counted."""
        if self.history.find(play.deal):
            return
        tally = self.tally()
        # A game finished after a clearing must count as after it, whatever the clock says.
        entry = Entry(play.moved(play.game, max(play.time, tally.cleared + 1)).line())
        self.history.append(entry.line)
        tally.add(entry, hands_made(play))
        self.keep(tally)

    def cleared(self) -> int:
        return self._read_cleared()[1] or 0

    def cleared_change(self, time: int) -> tuple[str, str]:
        """The key and text that would record a clearing of the personal best."""
        return self._read_cleared()[0], seal(str(time))

    def clear_best(self, now: int) -> None:
        tally = self.tally()
        tally.cleared = max(now, tally.best.time if tally.best else 0)
        tally.best = None
        self.shelf.put(*self.cleared_change(tally.cleared))
        self.keep(tally)

    def _read_cleared(self) -> tuple[str, int | None]:
        return self.shelf.read("cleared:" + self.name, lambda line: whole_number(unseal(line)))
