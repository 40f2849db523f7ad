"""Merging a backup that has been read whole into what this device holds: all of it, or none."""

import json
from heapq import heapify, heappop

from game.engine.errors import FormatError
from game.engine.marks import ABANDONED, LATE
from game.records.backup import Backup
from game.records.book import Book
from game.records.friends import Friends
from game.records.play import BOOKS, Entry, Play, deal_in, moves_text
from game.records.saves import Saves
from game.records.settings import Settings
from game.records.shelf import Shelf
from game.records.tally import Tally, hands_made


class Merge:
    """Making one does the merge; its counts then say what happened."""

    def __init__(self, shelf: Shelf, backup: Backup) -> None:
        self.added = self.known = self.differing = self.resumed = 0
        self._shelf = shelf
        self._saves = Saves(shelf)
        self._changes: dict[str, str] = {}
        local = self._saves.everything()
        for slot in local:
            self._saves.settle(slot)
        books = [Book(shelf, name) for name in BOOKS if backup.games[name] or name in backup.cleared]
        tallies = [self._merge_book(book, backup.games[book.name], backup.cleared.get(book.name, 0)) for book in books]
        for slot, play in backup.saves.items():
            self._merge_save(slot, play, local)
        self._merge_friends(backup)
        self._merge_settings(backup)
        if not shelf.put_all(self._changes):
            raise FormatError("This browser's storage is blocked, or has no room for the backup.")
        for n, book in enumerate(books):
            book.keep(tallies[n])
        for slot, play in self._saves.everything().items():
            # Finished on the other device, so there is nothing left to play here.
            if not play.over and self._saves.past(play.deal):
                shelf.remove(self._saves.key(slot))

    def _merge_book(self, book: Book, games: list[tuple[str, bytes]], cleared: int) -> Tally:
        tally = book.tally()
        lines = book.history.lines()
        place = {deal_in(line): n for n, line in enumerate(lines)}
        recount = cleared > tally.cleared
        if recount:
            key, text = book.cleared_change(cleared)
            self._changes[key] = text
        added = self.added
        for line, hands in games[::-1]:
            n = place.get(deal_in(line))
            if n is not None and lines[n] == line:
                self.known += 1
                continue
            entry = Entry(line)
            if n is None or not _is_sound(lines[n]):
                place[entry.deal] = len(lines)
                lines.append(line)
                tally.add(entry, hands)
                self.added += 1
            elif Entry(lines[n]).moves == entry.moves:
                self.known += 1
            else:
                self.differing += 1
                # This device's attempt stands, unless only the other was finished, or played on its day.
                if entry.marks & (ABANDONED | LATE) < Entry(lines[n]).marks & (ABANDONED | LATE):
                    lines[n] = line
                    recount = True
        if recount or self.added > added:
            lines = _in_order(lines)
            self._changes.update(book.history.paged(lines))
        return _recounted(lines, dict(games), max(cleared, tally.cleared)) if recount else tally

    def _merge_save(self, slot: str, play: Play, local: dict[str, Play]) -> None:
        if self._saves.past(play.deal):
            return
        twins = [name for name, other in local.items() if other.deal == play.deal]
        if twins:
            slot = twins[0]
            theirs, ours = moves_text(play.game), moves_text(local[slot].game)
            if len(theirs) <= len(ours) or not theirs.startswith(ours[:-1]):
                return
            play = play.marked(local[slot].marks)
        elif slot in local and local[slot].in_progress:
            slot = play.deal
        self._changes[self._saves.key(slot)] = play.line()
        self.resumed += 1

    def _merge_friends(self, backup: Backup) -> None:
        for deal, results in backup.friends.items():
            friends = Friends(self._shelf, deal)
            for result in results:
                friends.include(result)
            self._changes[friends.key] = friends.text()

    def _merge_settings(self, backup: Backup) -> None:
        """A choice made on this device stands."""
        settings = Settings(self._shelf)
        chosen = dict(backup.settings)
        chosen.update(settings.chosen)
        self._changes[settings.key] = json.dumps(chosen)


def _is_sound(line: str) -> bool:
    try:
        Entry(line)
    except ValueError:
        return False
    return True


def _in_order(lines: list[str]) -> list[str]:
    """Lines begin with their time. A heap, because MicroPython's sort is quadratic on nearly sorted lists."""
    heapify(lines)
    return [heappop(lines) for _ in range(len(lines))]


def _recounted(lines: list[str], hands: dict[str, bytes], cleared: int) -> Tally:
    tally = Tally(cleared)
    for entry in [Entry(line) for line in lines if _is_sound(line)]:
        tally.add(entry, hands.get(entry.line) or hands_made(entry.replay()))
    return tally
