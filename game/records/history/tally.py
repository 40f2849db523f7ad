"""The running figures of one book of history, so that showing them never means reading it all."""

import json

from game.engine.hands import HANDS
from game.engine.marks import ABANDONED, CLEARED, LATE
from game.engine.rules import Rules
from game.engine.scoring import AMERICAN
from game.records.play import Entry, Play
from game.records.store.checks import check_of, checked_line, line_text

BINS = 24


def bin_width(rules: Rules) -> int:
    return rules.rounds * (10 if rules.scoring is AMERICAN else 5) * (1 + rules.swaps)


class Tally:
    def __init__(self) -> None:
        self.games = self.finished = self.wins = self.points = 0
        self.hands = [0] * len(HANDS)
        self.spread = [0] * BINS
        self.best: Entry | None = None
        self.days = bytearray()  # by daily number: 1 where it was played on its own day
        self.extent: list[int | str] = [0, 0, check_of("")]  # of the history that these figures cover
        self.complete = False

    def add(self, entry: Entry, play: Play, won: bool) -> None:
        self.count_played(play, 1)
        if entry.marks & ABANDONED:
            return
        self.finished += 1
        self.points += entry.total
        self.wins += won
        self.spread[min(entry.total // bin_width(entry.rules), BINS - 1)] += 1
        if entry.may_be_best and not entry.marks & CLEARED and (not self.best or entry.total > self.best.total):
            self.best = entry
        if entry.rules.dated and not entry.marks & LATE:
            day = int(entry.seed)
            self.days.extend(b"0" * (day + 1 - len(self.days)))
            self.days[day] = ord("1")

    def count_played(self, play: Play, times: int) -> None:
        """All that an abandoned game adds, so that -1 takes one out again."""
        self.games += times
        hands = self.hands
        for each in play.game.rounds:
            for hand in each.hands if each.finished else ():
                hands[hand] += times

    def streaks(self, today: int) -> tuple[int, int]:
        """The current and the longest. Today's daily, while it can still be played, breaks nothing."""
        days = self.days.decode()
        past = (days + "0" * (today + 1 - len(days)))[: max(0, today + 1)]
        if past.endswith("0"):
            past = past[:-1]
        return len(past) - len(past.rstrip("1")), max(map(len, days.split("0")))

    def line(self) -> str:
        counts = [self.games, self.finished, self.wins, self.points, self.hands, self.spread]
        return checked_line(json.dumps([counts, self.best.line if self.best else "", self.days.decode(), self.extent]))


def parse_tally(line: str) -> Tally:
    tally = Tally()
    counts, best, days, tally.extent = json.loads(line_text(line))
    # Format 1 had one more count, at the front, and no check in its extent.
    tally.games, tally.finished, tally.wins, tally.points, tally.hands, tally.spread = counts[-6:]
    tally.best = Entry(best) if best else None
    tally.days = bytearray(days.encode())
    return tally
