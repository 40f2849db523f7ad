"""A book of games that are over, one line each and oldest first, in pages short enough to rewrite after every game."""

from game.records.play import CHALLENGES, Entry, Play, entry_of, id_in, upgraded
from game.records.store.checks import OPENINGS, check_of, line_text, whole_number
from game.records.store.saves import Saves
from game.records.store.store import UNREADABLE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.records.store.storage import Index

    # How far into a book: a count of pages, the count of lines in the last of them, and the check of those lines.
    Extent = list[int | str]

HISTORY = "history:"
CLEARED_AT = "cleared:"
ASIDE = "aside"  # the book of attempts that do not count
PAGE_SIZE = 16_000


def parse_cleared(line: str) -> str:
    return f"{whole_number(line_text(line)):010d}"


class History:
    """A page or line that cannot be read is passed over and never dropped."""

    def __init__(self, store: Store, book: str) -> None:
        self.store = store
        self.book = book

    def find(self, game_id: str) -> Entry | None:
        return self.find_each([game_id]).get(game_id)

    def find_each(self, game_ids: list[str]) -> dict[str, Entry]:
        found: dict[str, Entry] = {}
        for number in range(self.page_count() - 1, -1, -1):
            wanted = {each for each in game_ids if each not in found}
            if any(self._holds(number, f" {each} ") for each in wanted):
                for entry in self.entries([line for line in self.lines(number) if id_in(line) in wanted]):
                    found[entry.id] = entry
        return found

    def newest_first(self, skip: int = 0) -> "Iterator[Entry]":
        for number in range(self.page_count() - 1, -1, -1):
            lines = self.lines(number)
            yield from self.entries(lines[::-1][skip:])
            skip = max(0, skip - len(lines))

    def containing(self, text: str) -> "Iterator[Entry]":
        for number in range(self.page_count()):
            if self._holds(number, text):
                yield from self.entries([line for line in self.lines(number) if text in line])

    def entries(self, lines: list[str]) -> "Iterator[Entry]":
        cleared = self.cleared()
        for line in lines:
            if entry := entry_of(upgraded(line, cleared)):
                yield entry
            else:
                self.store.warn(UNREADABLE)

    def cleared(self) -> str:
        return self.store.read(CLEARED_AT + self.book, parse_cleared)[1] or ""

    def end(self) -> "Extent":
        count = self.page_count()
        page = self._page(count - 1)
        return [count, page.count("\n") + 1 if page else 0, check_of(page)]

    def append(self, line: str) -> None:
        count = self.page_count()
        last = self._page(count - 1)
        # No page follows one that is not stored, since a gap would hide it.
        if last and (len(last) < PAGE_SIZE or self.store.is_unsaved(self._key(count - 1))):
            self.store.put(self._key(count - 1), last + "\n" + line)
        else:
            self.store.put(self._key(count), line)

    def replace(self, game_id: str, line: str) -> None:
        """An empty line takes the game out."""
        for number in range(self.page_count()):
            if self._holds(number, f" {game_id} ") and (lines := self.lines(number)):
                lines = [line if id_in(each) == game_id and entry_of(each) else each for each in lines]
                self.store.put(self._key(number), "\n".join([each for each in lines if each]))

    def rewrite(self, lines: "Index") -> "Iterator[None]":
        """Make these the book's lines, in today's format. Only for a draft, since a game may change its page."""
        count, free = self.page_count(), []
        for number in range(count):
            if self._page(number) or not self.store.get(self._key(number)):
                free.append(number)
            yield None
        for page in lines.pages(PAGE_SIZE):
            if not free:
                free, count = [count], count + 1
            self.store.put(self._key(free.pop(0)), page)
            yield None
        for number in free:
            self.store.put(self._key(number), "")
        self.store.remove(self.store.read(CLEARED_AT + self.book, parse_cleared)[0])

    def lines(self, number: int) -> list[str]:
        page = self._page(number)
        return page.split("\n") if page else []

    def page_count(self) -> int:
        # Doubling, then halving, so that a long history costs barely more than a short one.
        low, high = 0, 1
        while self._holds(high - 1, ""):
            low, high = high, high * 2
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._holds(middle - 1, "") else (low, middle)
        return low

    def _key(self, number: int) -> str:
        return f"{HISTORY}{self.book}:{number}"

    def _holds(self, number: int, text: str) -> bool:
        return self.store.holds(self._key(number), text)

    def _page(self, number: int) -> str:
        text = self.store.get(self._key(number)) or ""
        if text and text[:2] not in OPENINGS and not [each for each in OPENINGS if "\n" + each in text]:
            self.store.warn(UNREADABLE)
            return ""
        return text


def has_history(store: Store, book: str) -> bool:
    return store.holds(f"{HISTORY}{book}:0")


def past_play(store: Store, game_id: str) -> Play | None:
    """A deal counts once, in its own book or as a challenge."""
    for book in (game_id.split("/")[0], CHALLENGES):
        if entry := History(store, book).find(game_id):
            try:
                return entry.replay()
            except ValueError:
                store.warn(UNREADABLE)
    return None


def find_play(saves: Saves, game_id: str) -> Play | None:
    return saves.find(game_id) or past_play(saves.store, game_id)


def aside_play(store: Store, game_id: str, check: str) -> Play | None:
    for entry in History(store, ASIDE).containing(f" {game_id} "):
        if entry.line.endswith(" " + check):
            return entry.replay()
    return None
