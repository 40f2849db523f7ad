"""Storage, a clock and games for testing the records without a browser. Runs on MicroPython too."""

from game.engine.deal import digest, seed_from
from game.engine.game import new_game
from game.engine.rules import DAILY
from game.records.backup import Backup, backup_lines
from game.records.book import Book
from game.records.merge import Merge
from game.records.play import Play, book_of
from game.records.saves import Saves
from game.records.settings import Settings
from game.records.shelf import Shelf
from game.records.table import Table

NEW_YEAR = 1_798_761_600  # 2027-01-01 00:00 UTC


class Memory:
    def __init__(self, items=(), room=None):
        self.items, self.room = dict(items), room

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        if self.room is not None and self.used() - len(self.items.get(key, "")) + len(text) > self.room:
            return False
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)

    def names(self):
        return list(self.items)

    def holds(self, key, text):
        return key in self.items and text in self.items[key]

    def used(self):
        return sum(len(text) for text in self.items.values())


class Tab:
    """A table and all that it stands on. Two tabs given one storage are two tabs of one browser."""

    dealt = 0

    def __init__(self, storage=None, day=2):
        self.storage, self.day, self.warnings = storage or Memory(), day, []
        self.shelf = Shelf(self.storage, self.warnings.append)
        self.saves = Saves(self.shelf)
        self.settings = Settings(self.shelf)
        self.table = Table(self.saves, self.settings, self)

    def now(self):
        return NEW_YEAR + 86_400 * (self.day - 1) + 43_200

    def today(self):
        return self.day

    def fresh_seed(self):
        Tab.dealt += 1
        return seed_of(f"tab {Tab.dealt}")

    def play(self, place, cards=250):
        """Sit at a place, and play on the first legal cells."""
        self.table.sit(place)
        for _ in range(cards):
            if self.table.play.over:
                break
            if self.table.play.game.round.finished:
                self.table.next_round()
            self.table.place(self.table.play.game.round.legal_cells()[0])
        self.saves.settle(self.table.slot)
        return self.table.play

    def add(self, game, marks=0, time=NEW_YEAR, lost=None):
        Book(self.shelf, book_of(game.rules, marks)).add(Play(game, marks, time, lost))

    def tally(self, book):
        return Book(self.shelf, book).tally()

    def backup(self):
        return "".join(line + "\n" for line in backup_lines(self.shelf))

    def restore(self, text, piece=8_000):
        backup = Backup()
        for start in range(0, len(text), piece):
            backup.feed(text[start : start + piece])
        backup.close()
        return Merge(self.shelf, backup)


def seed_of(label):
    return seed_from(digest(str(label)))


def played(rules, label, cards=250, seed=None, length=0):
    """A game of scattered legal placements that depends only on its label. A daily's label is its number."""
    game = new_game(rules, seed or (str(label) if rules is DAILY else seed_of(label)), length)
    for turn in range(cards):
        if game.finished:
            break
        if game.round.finished:
            game = game.next_round()
        legal = game.round.legal_cells()
        game = game.place(legal[digest(f"{label} {turn}")[0] % len(legal)])
    return game
