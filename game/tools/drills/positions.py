"""Positions from simulated games, and the drills that they make."""

from collections.abc import Iterator
from random import Random

from game.coach.position import position_of
from game.coach.uses import appeal
from game.coach.verdicts import Verdicts, tenths
from game.engine.deal import deal
from game.engine.drills import ERROR, Drill, drill_of
from game.engine.round import Round
from game.engine.rules import Rules
from game.engine.seen import Seen
from game.tools.bench.players import Player
from game.tools.coaches import load_coach

_TURNS = range(4, 21)  # earlier grids are bare, and later ones leave little to choose
_LEAST_COST = 20  # tenths, of the mistake that a drill is about
_MOST_RIGHT = 0.4  # of the legal cells, so that a guess is usually wrong
_LIKELY_PICKS = 4  # of each sort
_PLAIN_GAP = 10  # points; a wider gap makes a drill no easier


class Choice:
    """A position, and what the coach makes of its cells."""

    def __init__(self, verdicts: Verdicts, seen: Seen) -> None:
        self.verdicts = verdicts
        self.seen = seen
        values = verdicts.values(seen)
        top = max(values.values())
        self.costs = {cell: tenths(top - value) for cell, value in values.items()}
        self.appeals = _appeals(seen, list(values))
        self.cheapest = sorted([cell for cell in values if self.costs[cell] >= ERROR], key=self.costs.__getitem__)
        self.most_appealing = sorted(self.cheapest, key=lambda cell: -self.appeals[cell])

    def drill(self, tempting: int) -> Drill | None:
        """None unless it makes a good one. It has the reason for that cell alone."""
        if self.costs[tempting] < _LEAST_COST or len(self.cheapest) < (1 - _MOST_RIGHT) * len(self.costs):
            return None
        return drill_of(self.seen, self.verdicts.verdict(self.seen, tempting))

    def explained(self, drill: Drill) -> Drill:
        """With reasons for the wrong cells that people would pick: those nearly right, and those that look it."""
        for cell in self.cheapest[:_LIKELY_PICKS] + self.most_appealing[:_LIKELY_PICKS]:
            drill.reasons[cell] = self.verdicts.verdict(self.seen, cell)["reason"]
        return drill


def positions(rules: Rules, player: Player, seed: str) -> Iterator[Seen]:
    """Of one round, in a shuffled order, so that taking the first that will do favours no stage of it."""
    played, random, found = Round(rules, deal(seed)), Random(seed), []
    for turn in range(_TURNS.stop):
        if turn in _TURNS:
            found.append(played.seen())
        played = played.place(player(load_coach(rules), played.seen(), random))
    random.shuffle(found)
    return iter(found)


def easy_to_hard(drills: list[Drill]) -> list[Drill]:
    return sorted(drills, key=_ease, reverse=True)


def _ease(drill: Drill) -> float:
    """By how much the right cells beat the wrong, in their looks and in points."""
    appeals = _appeals(Seen(drill.rules, drill.grid, drill.card), list(drill.costs))
    right, wrong = ([cell for cell in drill.costs if drill.is_right(cell) == kind] for kind in (True, False))
    looks = max(appeals[cell] for cell in right) - max(appeals[cell] for cell in wrong)
    return 2 * looks + min(_PLAIN_GAP, min(drill.costs[cell] for cell in wrong) / 10)


def _appeals(seen: Seen, cells: list[int]) -> dict[int, float]:
    position = position_of(seen.rules, seen.grid)
    return {cell: appeal(seen.rules, position, seen.card, cell) for cell in cells}
