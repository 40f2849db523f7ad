"""Finding a backup's records in text as people save and send it: among other words, quoted, and with wrapped lines."""

from hashlib import sha256

from game.engine.errors import FormatError, NewerError
from game.records.backup.writing import HEADING
from game.records.store.checks import VERSION, check_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Above anything that a browser's 5 MB of storage can give.
MAX_SIZE = 8_000_000
_MAX_RECORD = 2_000
_MAX_GUESSES = 300
# The words in each kind of record, and how many come before its checked line, if it has one.
_SHAPES = {
    "game": (9, 1),
    "aside": (9, 1),
    "save": (10, 2),
    "friend": (9, 1),
    "item": (7, 2),
    "cleared": (3, 0),
    "setting": (3, 0),
    "kept": (2, 0),
    "more": (2, 0),
    "end": (2, 0),
}


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise FormatError("backup-too-large", MAX_SIZE // 1_000_000)


class Reader:
    """Takes text a piece at a time. The records that it gives are vouched for only once `close` has passed."""

    def __init__(self) -> None:
        self._check = sha256()
        self._rest = ""
        self._parts: list[str] = []  # the lines of the record being read
        self._size = self._number = self._first_number = 0
        self._fault = FormatError("backup-empty")  # if the text ended here
        self._begun = self._ended = False

    def feed(self, text: str) -> "Iterator[tuple[int, str]]":
        """Gives each record with the number of its first line."""
        self._size += len(text)
        check_size(self._size)
        plain = (self._rest + text).replace("\ufeff", "").replace("\xa0", " ").replace("\t", " ")
        while "  " in plain:
            plain = plain.replace("  ", " ")
        lines = plain.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        # A piece may end between the halves of a CRLF.
        self._rest = lines.pop() if not text.endswith("\r") else lines.pop(-2) + lines.pop() + "\r"
        if len(self._rest) > _MAX_RECORD:
            lines.append(self._rest)
            self._rest = ""
        for line in lines:
            self._number += 1
            if (line := line.lstrip("> ").rstrip(" ")) and (record := self._take(line)):
                yield record

    def close(self) -> "Iterator[tuple[int, str]]":
        if self._rest.lstrip("> ").startswith("end ") or not self._parts:
            yield from self.feed("\n")
        if not self._ended:
            raise self._fault

    def _take(self, line: str) -> tuple[int, str] | None:
        kind = line.split(" ", 1)[0]
        if not self._parts and self._take_heading(line):
            return None
        if self._ended or not self._begun or (kind not in _SHAPES and not self._parts):
            return None
        if kind not in _SHAPES:
            self._parts.append(line)
            if sum(map(len, self._parts)) > _MAX_RECORD:
                raise FormatError("backup-line", self._first_number, FormatError("changed"))
            return None
        record = (self._first_number, _unwrapped(self._parts)) if self._parts else None
        if record:
            self._check.update(record[1].encode())
        self._parts, self._first_number = [line], self._number
        if kind == "end":
            if line.split(" ")[1:2] != [self._check.digest()[:8].hex()]:
                self._fault = FormatError("backup-line", self._number, FormatError("backup-check"))
            else:
                self._parts, self._ended = [], True
        return record

    def _take_heading(self, line: str) -> bool:
        version = line.rpartition(HEADING)[2]
        if HEADING not in line or not 0 < len(version) < 3 or version.strip("0123456789"):
            if self._fault.args[0] == "backup-empty":
                self._fault = FormatError("backup-foreign")
            return False
        if self._ended:
            raise FormatError("backup-twice")
        self._begun = int(version) <= VERSION
        self._fault = FormatError("backup-cut") if self._begun else NewerError("backup-newer")
        return True


def _unwrapped(parts: list[str]) -> str:
    """A line may have been broken at a space or inside a word. Its count of words, and its check, tell which."""
    spaced = " ".join(parts)
    if len(parts) == 1:
        return spaced
    words, before = _SHAPES[parts[0].split(" ", 1)[0]]
    for tries, record in enumerate(_joins(parts, spaced.count(" ") + 1 - words)):
        text, _, check = record.split(" ", before + 1)[-1].rpartition(" ")
        if not before or check == check_of(text):
            return record
        if tries == _MAX_GUESSES:
            break
    return spaced


def _joins(parts: list[str], closed: int) -> "Iterator[str]":
    """Each way to join the parts with no space at this many of the breaks, the last breaks first."""
    ways = [(parts[0], 1, closed)]
    while ways:
        text, at, left = ways.pop()
        if at == len(parts) and not left:
            yield text
        elif 0 <= left <= len(parts) - at:
            ways += [(text + parts[at], at + 1, left - 1), (f"{text} {parts[at]}", at + 1, left)]
