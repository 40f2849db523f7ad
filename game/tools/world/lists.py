"""The weekly lists, derived from the ledger, and the file that the page reads them from."""

import json
from pathlib import Path

from game.engine.rules import MATCH_RULES
from game.tools.world.ledger import Entry, Ledger
from game.tools.world.weeks import week_of

FILE = "world.json"
LIST_LENGTH = 100

_VERSION = 1
_DEAL_DIGITS = 8  # enough of a seed for the page to know its own match

# By player, in order of place: the place, and the player's best entry.
Standings = dict[int | str, tuple[int, Entry]]
Row = dict[str, str | int]


class Lists:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.entries = [entry for entry in ledger.entries if not ledger.is_struck(entry)]
        self._standings: dict[tuple[range, str], Standings] = {}

    def place_of(self, entry: Entry) -> tuple[int, Entry]:
        """The place that this entry's player holds in its list, and the entry that holds it."""
        return self._standings_of(week_of(entry.time), entry.mode)[self._ledger.player_of(entry)]

    def weeks(self, now: int) -> dict[str, dict[str, list[Row]]]:
        """This week's lists and last week's."""
        this_week = week_of(now)
        return {
            str(week.start): {rules.mode: self._rows(week, rules.mode) for rules in MATCH_RULES}
            for week in (this_week, week_of(this_week.start - 1))
        }

    def write(self, folder: Path, now: int) -> None:
        lists = {"version": _VERSION, "updated": now, "weeks": self.weeks(now)}
        # Renamed into place, so that a run that dies leaves the old lists whole.
        draft = folder / f"{FILE}.new"
        draft.write_text(json.dumps(lists, separators=(",", ":")))
        draft.replace(folder / FILE)

    def _rows(self, week: range, mode: str) -> list[Row]:
        shown = list(self._standings_of(week, mode).values())[:LIST_LENGTH]
        return [
            {
                "login": self._ledger.login_of(best),
                "score": best.score,
                "time": best.time,
                "deal": best.seed[:_DEAL_DIGITS],
            }
            for _, best in shown
        ]

    def _standings_of(self, week: range, mode: str) -> Standings:
        if (week, mode) not in self._standings:
            played = [entry for entry in self.entries if entry.mode == mode and entry.time in week]
            standings: Standings = {}
            for entry in sorted(played, key=lambda entry: (-entry.score, entry.time, entry.issue)):
                standings.setdefault(self._ledger.player_of(entry), (len(standings) + 1, entry))
            self._standings[week, mode] = standings
        return self._standings[week, mode]
