"""The running figures of one book of history, so that showing them never means reading it all."""

import json

from game.engine.marks import ABANDONED, LATE
from game.engine.rules import DAILY, Rules
from game.engine.scoring import AMERICAN
from game.records.play import Entry, Play
from game.records.seal import seal, unseal
from game.words.hands import HAND_NAMES

BINS = 24


def bin_width(rules: Rules) -> int:
    return rules.rounds * (10 if rules.scoring is AMERICAN else 5)


def hands_made(play: Play) -> list[int]:
    """The hand of every line of every finished round."""
    hands: list[int] = []
    for each in play.game.rounds:
        hands += each.hands if each.finished else ()
    return hands


class Tally:
    def __init__(self, cleared: int = 0) -> None:
        self.cleared = cleared  # when the personal best was last cleared
        self.games = self.finished = self.wins = self.points = 0
        self.hands = [0] * len(HAND_NAMES)
        self.spread = [0] * BINS
        self.best: Entry | None = None
        self.days = bytearray()  # by daily number: 1 where it was played on its own day
        self.extent: list[int] = []  # of the history that these figures cover

    def add(self, entry: Entry, hands: "list[int] | bytes") -> None:
        self.games += 1
        for hand in hands:
            self.hands[hand] += 1
        if entry.marks & ABANDONED:
            return
        self.finished += 1
        self.points += entry.total
        self.wins += entry.won()
        self.spread[min(entry.total // bin_width(entry.rules), BINS - 1)] += 1
        if entry.may_be_best and entry.time > self.cleared and (not self.best or entry.total > self.best.total):
            self.best = entry
        if entry.rules is DAILY and not entry.marks & LATE:
            day = int(entry.seed)
            self.days.extend(b"0" * (day + 1 - len(self.days)))
            self.days[day] = ord("1")

    def streaks(self, today: int) -> tuple[int, int]:
        """The current and the longest. Today's daily, while it can still be played, breaks nothing."""
        days = self.days.decode()
        past = (days + "0" * (today + 1 - len(days)))[: max(0, today + 1)]
        if past.endswith("0"):
            past = past[:-1]
        return len(past) - len(past.rstrip("1")), max([len(run) for run in days.split("0")])

    def line(self) -> str:
        counts = [self.cleared, self.games, self.finished, self.wins, self.points, self.hands, self.spread]
        return seal(json.dumps([counts, self.best.line if self.best else "", self.days.decode(), self.extent]))


def parse_tally(line: str) -> Tally:
    tally = Tally()
    counts, best, days, tally.extent = json.loads(unseal(line))
    tally.cleared, tally.games, tally.finished, tally.wins, tally.points, tally.hands, tally.spread = counts
    tally.best = Entry(best) if best else None
    tally.days = bytearray(days.encode())
    return tally
