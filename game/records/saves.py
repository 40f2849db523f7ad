"""Games in progress, each in a slot. A mode's own game has the mode's slot; any other has its deal's."""

from game.engine.marks import ABANDONED
from game.records.history import History
from game.records.play import CHALLENGES, Play, book_of, parse_play
from game.records.shelf import SPARE, UNREADABLE, Shelf

SAVE = "save:"


def is_deal(slot: str) -> bool:
    return "/" in slot


class Saves:
    """Reads storage every time, since another tab may have moved on."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self._known: dict[str, tuple[str, Play]] = {}  # by slot: the line last read or written, and its play

    def load(self, slot: str) -> Play | None:
        return self.saved(slot) or (self.past(slot) if is_deal(slot) else None)

    def saved(self, slot: str) -> Play | None:
        return self._read(slot)[1]

    def past(self, deal: str) -> Play | None:
        for book in (deal.split("/")[0], CHALLENGES):
            if entry := History(self.shelf, book).find(deal):
                try:
                    return entry.replay()
                except ValueError:
                    self.shelf.warn(UNREADABLE)
        return None

    def store(self, slot: str, play: Play) -> None:
        key, line = self.key(slot), play.line()
        self._known[slot] = (line, play)
        self.shelf.put(key, line)

    def key(self, slot: str) -> str:
        return self._read(slot)[0]

    def settle(self, slot: str) -> None:
        """Put the slot's game into history if it is over. Safe to call again, and from any tab."""
        key, play = self._read(slot)
        if play and play.over:
            self._file(play)
            # A mode keeps its last result on show. While history is unsaved, the save is the only copy.
            if is_deal(slot) and not self.shelf.unsaved:
                self.shelf.remove(key)
                del self._known[slot]

    def replace(self, slot: str, play: Play) -> None:
        """Deal afresh. The game that was there counts, as abandoned if it was not finished."""
        old = self.saved(slot)
        if old and old.game.begun:
            self._file(old if old.over else old.marked(ABANDONED))
        self.store(slot, play)

    def everything(self) -> dict[str, Play]:
        slots = {key[len(SAVE) :].rstrip(SPARE) for key in self.shelf.names(SAVE)}
        plays = {slot: self.saved(slot) for slot in slots}
        return {slot: play for slot, play in plays.items() if play}

    def note_review(self, play: Play, index: int, tenths: int) -> None:
        """Keep the points lost in a round, wherever its game now lies. Practice lies nowhere."""
        cells = play.game.rounds[index].cells

        def holds_round(other: Play) -> bool:
            return other.deal == play.deal and [each.cells for each in other.game.rounds[index:][:1]] == [cells]

        for slot in (play.game.rules.mode, play.deal):
            saved = self.saved(slot)
            if saved and holds_round(saved):
                self.store(slot, saved.reviewed(index, tenths))
        past = self.past(play.deal)
        if past and holds_round(past):
            history = History(self.shelf, book_of(past.game.rules, past.marks))
            history.amend(past.line(), past.reviewed(index, tenths).line())

    def _file(self, play: Play) -> None:
        from game.records.book import Book  # not needed for the first card

        Book(self.shelf, book_of(play.game.rules, play.marks)).add(play)

    def _read(self, slot: str) -> tuple[str, Play | None]:
        def parse(line: str) -> Play:
            # Nearly always the line that this tab last wrote, which needs no second replay.
            if slot not in self._known or self._known[slot][0] != line:
                self._known[slot] = (line, parse_play(line))
            return self._known[slot][1]

        return self.shelf.read(SAVE + slot, parse)
