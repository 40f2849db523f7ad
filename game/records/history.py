"""Games that are over, one line each and oldest first, in pages short enough to rewrite after every game."""

from game.records.play import Entry
from game.records.seal import OPENING
from game.records.shelf import UNREADABLE, Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PAGE_SIZE = 16_000


class History:
    """One book of history. A page or line that cannot be read is passed over and never dropped."""

    def __init__(self, shelf: Shelf, book: str) -> None:
        self.shelf = shelf
        self.book = book

    def find(self, deal: str) -> Entry | None:
        for number in range(self._page_count() - 1, -1, -1):
            if self.shelf.holds(self._key(number), f" {deal} "):
                for entry in self._entries([line for line in self._lines(number) if f" {deal} " in line]):
                    return entry
        return None

    def newest_first(self, skip: int = 0) -> "Iterator[Entry]":
        for number in range(self._page_count() - 1, -1, -1):
            lines = self._lines(number)
            yield from self._entries(lines[::-1][skip:])
            skip = max(0, skip - len(lines))

    def lines(self) -> list[str]:
        return [line for number in range(self._page_count()) for line in self._lines(number)]

    def extent(self) -> list[int]:
        """Changes whenever a game is added, and costs the same however many there are."""
        count = self._page_count()
        return [count, len(self._lines(count - 1))]

    def append(self, line: str) -> None:
        count = self._page_count()
        last = self._page(count - 1)
        if last and len(last) < PAGE_SIZE:
            self.shelf.put(self._key(count - 1), last + "\n" + line)
        else:
            self.shelf.put(self._key(count), line)

    def amend(self, old: str, new: str) -> None:
        for number in range(self._page_count()):
            if self.shelf.holds(self._key(number), old):
                self.shelf.put(self._key(number), self._page(number).replace(old, new))

    def paged(self, lines: list[str]) -> dict[str, str]:
        """The changes to storage that would make these the book's lines. They must include the present ones."""
        count = self._page_count()
        numbers = [number for number in range(count) if self._page(number)]
        size = sum([len(line) + 1 for line in lines])
        pages = min(len(lines), max(len(numbers), size // PAGE_SIZE + 1))
        numbers += range(count, count + pages - len(numbers))
        return {
            self._key(number): "\n".join(lines[len(lines) * n // pages : len(lines) * (n + 1) // pages])
            for n, number in enumerate(numbers[:pages])
        }

    def _key(self, number: int) -> str:
        return f"history:{self.book}:{number}"

    def _page_count(self) -> int:
        # Doubling, then halving, so that start-up barely notices a long history.
        low, high = 0, 1
        while self.shelf.holds(self._key(high - 1)):
            low, high = high, high * 2
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.shelf.holds(self._key(middle - 1)) else (low, middle)
        return low

    def _page(self, number: int) -> str:
        text = self.shelf.get(self._key(number)) or ""
        if text and not text.startswith(OPENING) and "\n" + OPENING not in text:
            self.shelf.warn(UNREADABLE)
            return ""
        return text

    def _lines(self, number: int) -> list[str]:
        page = self._page(number)
        return page.split("\n") if page else []

    def _entries(self, lines: list[str]) -> "Iterator[Entry]":
        for line in lines:
            try:
                yield Entry(line)
            except ValueError:
                self.shelf.warn(UNREADABLE)
