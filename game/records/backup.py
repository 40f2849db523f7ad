"""The backup file: plain ASCII lines between a heading and a closing line that checks them all."""

from hashlib import sha256

from game.engine.errors import FormatError, NewerError
from game.engine.rules import RULES_BY_NAME
from game.records.book import Book
from game.records.friends import Friends, Result, friends_deals, parse_result
from game.records.names import quote_name, unquote_name
from game.records.play import BOOKS, Entry, Play, book_of, deal_name, parse_play
from game.records.saves import Saves
from game.records.seal import VERSION, whole_number
from game.records.settings import CHOICES, Settings
from game.records.shelf import Shelf
from game.records.tally import hands_made

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HEADING = "Poker Squares backup "
# Above anything that a browser's 5 MB of storage can give.
MAX_SIZE = 8_000_000
_MAX_LINE = 2_000
_NOT_OURS = "This is not a Poker Squares backup."


def backup_lines(shelf: Shelf) -> "Iterator[str]":
    check = sha256()
    yield f"{HEADING}{VERSION}"
    for line in _contents(shelf):
        check.update(line.encode())
        yield line
    yield "end " + check.digest()[:8].hex()


def _contents(shelf: Shelf) -> "Iterator[str]":
    saves, settings = Saves(shelf), Settings(shelf)
    for slot, play in saves.everything().items():
        saves.settle(slot)
        if play.in_progress:
            yield f"save {slot} {play.line()}"
    for name in BOOKS:
        book = Book(shelf, name)
        if book.cleared():
            yield f"cleared {name} {book.cleared()}"
        for entry in book.history.newest_first():
            yield "game " + entry.line
    for deal in friends_deals(shelf):
        for result in Friends(shelf, deal).results:
            yield "friend " + result.line()
    for name in CHOICES:
        if name in settings.chosen:
            yield f"setting {name} {settings[name]}"
    if settings["name"]:
        yield "setting name " + quote_name(settings["name"])


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise FormatError(f"This file is too large to be a backup: the limit is {MAX_SIZE // 1_000_000} MB.")


class Backup:
    """A backup as it is read, piece by piece. Every game is replayed, and nothing is stored."""

    def __init__(self) -> None:
        self.games: dict[str, list[tuple[str, bytes]]] = {name: [] for name in BOOKS}  # line, hands
        self.saves: dict[str, Play] = {}
        self.friends: dict[str, list[Result]] = {}
        self.cleared: dict[str, int] = {}
        self.settings: dict[str, str] = {}
        self._check = sha256()
        self._rest = ""
        self._number = self._size = 0
        self._begun = self._ended = False

    def feed(self, text: str) -> None:
        self._size += len(text)
        check_size(self._size)
        plain = (self._rest + text).replace("\ufeff", "").replace("\xa0", " ").replace("\t", " ")
        lines = plain.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        # A piece may end between the halves of a CRLF.
        self._rest = lines.pop() if not text.endswith("\r") else lines.pop(-2) + lines.pop() + "\r"
        for line in lines:
            self._read(line)
        if len(self._rest) > _MAX_LINE:
            self._read(self._rest)

    def close(self) -> None:
        try:
            self._read(self._rest)
        except FormatError:
            if not self._begun or self._ended:
                raise
        if not self._begun:
            raise FormatError("This file is empty.")
        if not self._ended:
            raise FormatError("This backup is cut off: its last line is missing.")

    def _read(self, raw: str) -> None:
        self._number += 1
        line = raw.strip(" \r")
        while "  " in line:
            line = line.replace("  ", " ")
        if not line and len(raw) <= _MAX_LINE:
            return
        if not self._begun:
            self._read_heading(line)
            return
        try:
            if self._ended:
                raise FormatError("It comes after the backup's last line.")
            if len(raw) > _MAX_LINE:
                raise FormatError("It is too long.")
            self._read_content(line)
        except FormatError as error:
            raise FormatError(f"Line {self._number:,} of this backup is damaged. {error}") from None

    def _read_heading(self, line: str) -> None:
        version = line[len(HEADING) :]
        if not line.startswith(HEADING) or not 0 < len(version) < 5 or version.strip("0123456789"):
            raise FormatError(_NOT_OURS)
        if int(version) > VERSION:
            raise NewerError("This backup comes from a newer release. Reload to update the game, then try again.")
        self._begun = True

    def _read_content(self, line: str) -> None:
        kind, _, rest = line.partition(" ")
        if kind == "end":
            if rest != self._check.digest()[:8].hex():
                raise FormatError("The lines above it have been changed, or some are missing.")
            self._ended = True
            return
        self._check.update(line.encode())
        if kind == "game":
            play = Entry(rest).replay()
            if not play.over:
                raise FormatError("It is a past game that never ended.")
            self.games[book_of(play.game.rules, play.marks)].append((rest, bytes(hands_made(play))))
            return
        name, _, value = rest.partition(" ")
        if kind == "save":
            play = parse_play(value)
            if not play.in_progress or name not in (play.deal, play.game.rules.mode):
                raise FormatError("It is not a game in progress.")
            self.saves[name] = play
        elif kind == "friend":
            result = parse_result(rest)
            game = result.game()
            if game.total != result.total:
                raise FormatError(f"Its cards score {game.total}, not {result.total}.")
            self.friends.setdefault(deal_name(game), []).append(result)
        elif kind == "cleared" and name in RULES_BY_NAME:
            self.cleared[name] = whole_number(value)
        elif kind == "setting" and name == "name":
            self.settings[name] = unquote_name(value)
        elif kind == "setting" and value in CHOICES.get(name, ()):
            self.settings[name] = value
        else:
            raise FormatError("It is not part of a backup.")
