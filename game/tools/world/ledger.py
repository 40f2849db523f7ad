"""The two files of the data branch: every score ever recorded, and what the owner has struck."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from game.tools.world.errors import WorldError

SCORES = "scores.tsv"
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


_HEADER = "\t".join(Entry._fields)


class Ledger:
    def __init__(self, entries: Iterable[Entry] = (), struck: str = "") -> None:
        self.entries: list[Entry] = []
        self.by_seed: dict[str, Entry] = {}
        # With the time, because a fork can inherit this file, and numbers its own issues from 1 again.
        self.by_issue: dict[tuple[int, int], Entry] = {}
        self._struck_issues = {int(number) for number in re.findall(r"(?m)^[ \t]*#?([0-9]{1,12})\b", struck)}
        self._struck_logins = set(re.findall(r"(?m)^[ \t]*@([\w-]+)", struck.lower()))
        for entry in entries:
            self.add(entry)

    @classmethod
    def start(cls, folder: Path) -> Self:
        (folder / SCORES).write_text(_HEADER + "\n", "utf-8", newline="\n")
        (folder / STRUCK).write_text(_STRUCK_PREFACE, "utf-8", newline="\n")
        return cls()

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Refuses a file that is damaged anywhere: lists made from part of it would replace good ones."""
        lines = _text(folder / SCORES).split("\n")
        if lines[0] != _HEADER or lines[-1]:
            raise WorldError(f"{SCORES} on the data branch is missing, cut short, or from a newer release")
        return cls((_entry(line, number) for number, line in enumerate(lines[1:-1], 2)), _text(folder / STRUCK))

    @staticmethod
    def append_to(folder: Path, entries: Iterable[Entry]) -> None:
        with (folder / SCORES).open("a", encoding="utf-8", newline="\n") as file:
            file.writelines("\t".join(map(str, entry)) + "\n" for entry in entries)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.by_seed[entry.seed] = entry
        self.by_issue[entry.issue, entry.time] = entry

    def is_struck(self, entry: Entry) -> bool:
        return entry.issue in self._struck_issues or entry.login.lower() in self._struck_logins


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace") if path.exists() else ""


def _entry(line: str, number: int) -> Entry:
    try:
        time, issue, login, mode, score, seed, code = line.split("\t")
        return Entry(int(time), int(issue), login, mode, int(score), seed, code)
    except ValueError:
        raise WorldError(f"line {number:,} of {SCORES} on the data branch is damaged") from None
