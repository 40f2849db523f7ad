"""The files of the data branch: every score ever recorded, whose account each is, and what the owner has struck."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from game.tools.world.accounts import Accounts, Author
from game.tools.world.errors import WorldError

SCORES = "scores.tsv"
ACCOUNTS = "accounts.tsv"
STRUCK = "struck.txt"

_STRUCK_PREFACE = """\
To strike an entry, start a line with its issue's number, like #12.
To strike a player, start a line with their login, like @player-1.
All other text is ignored. Commit, then run the Pages workflow.

"""


class Entry(NamedTuple):
    time: int  # when the issue was opened
    issue: int
    login: str
    mode: str
    score: int
    seed: str
    code: str


class Ledger:
    def __init__(self, entries: Iterable[Entry] = (), struck: str = "", authors: Iterable[Author] = ()) -> None:
        self.entries: list[Entry] = []
        self.by_seed: dict[str, Entry] = {}
        # With the time, because a fork can inherit this file, and numbers its own issues from 1 again.
        self.by_issue: dict[tuple[int, int], Entry] = {}
        self.accounts = Accounts()
        self._struck_issues = {int(number) for number in re.findall(r"(?m)^[ \t]*#?([0-9]{1,12})\b", struck)}
        self._struck_logins = set(re.findall(r"(?m)^[ \t]*@([\w-]+)", struck.lower()))
        self._struck_players: set[int | str] = set()
        for entry in entries:
            self.add(entry)
        for author in authors:
            self.note(author)
        self._saved = len(self.entries), len(self.accounts.authors)

    @classmethod
    def start(cls, folder: Path) -> Self:
        (folder / STRUCK).write_text(_STRUCK_PREFACE, "utf-8", newline="\n")
        _append(folder / SCORES, Entry, [])
        return cls()

    @classmethod
    def read(cls, folder: Path) -> Self:
        authors = _rows(folder / ACCOUNTS, Author) if (folder / ACCOUNTS).exists() else []
        return cls(_rows(folder / SCORES, Entry), _text(folder / STRUCK), authors)

    def append_to(self, folder: Path) -> tuple[int, int]:
        """Write what has been added since reading, and give how many scores and authors that is."""
        entries, authors = self.entries[self._saved[0] :], self.accounts.authors[self._saved[1] :]
        _append(folder / SCORES, Entry, entries)
        _append(folder / ACCOUNTS, Author, authors)
        return len(entries), len(authors)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.by_seed[entry.seed] = entry
        self.by_issue[entry.issue, entry.time] = entry

    def note(self, author: Author) -> None:
        """A struck login strikes each account that has had it, whether now or when its score was recorded."""
        self.accounts.note(author)
        entry = self.by_issue.get((author.issue, author.time), author)
        if self._struck_logins & {author.login.lower(), entry.login.lower()}:
            self._struck_players.add(author.account)

    def without_author(self) -> list[Entry]:
        return [entry for key, entry in self.by_issue.items() if key not in self.accounts.by_issue]

    def player_of(self, entry: Entry) -> int | str:
        return self.accounts.player(entry.time, entry.issue, entry.login)

    def login_of(self, entry: Entry) -> str:
        """The newest that its player is known by."""
        player = self.player_of(entry)
        return self.accounts.newest_login[player] if isinstance(player, int) else entry.login

    def is_struck(self, entry: Entry) -> bool:
        return (
            entry.issue in self._struck_issues
            or entry.login.lower() in self._struck_logins
            or self.player_of(entry) in self._struck_players
        )


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace") if path.exists() else ""


def _rows[Row: (Entry, Author)](path: Path, kind: type[Row]) -> list[Row]:
    """Refuses a file that is damaged anywhere: lists made from part of it would replace good ones."""
    lines = _text(path).split("\n")
    if lines[0] != "\t".join(kind._fields) or lines[-1]:
        raise WorldError(f"{path.name} on the data branch is missing, cut short, or from a newer release")
    rows: list[Row] = []
    types = list(kind.__annotations__.values())
    try:
        for line in lines[1:-1]:
            rows.append(kind._make([parse(text) for parse, text in zip(types, line.split("\t"), strict=True)]))
    except ValueError:
        raise WorldError(f"line {len(rows) + 2:,} of {path.name} on the data branch is damaged") from None
    return rows


def _append[Row: (Entry, Author)](path: Path, kind: type[Row], rows: list[Row]) -> None:
    lines = [] if path.exists() else ["\t".join(kind._fields)]
    lines += ["\t".join(map(str, row)) for row in rows]
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(line + "\n" for line in lines)
