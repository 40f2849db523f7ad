"""A grade from the points lost that the coach has noted with a play."""

from game.engine.grades import grade
from game.records.play import Play


def play_grade(play: Play, rounds: "range | list[int]") -> str:
    """For these rounds together, or "" until the coach has reviewed them all."""
    tenths = [play.lost[index] for index in rounds if index in play.lost]
    return grade(play.game.rules, sum(tenths) / 10 / len(rounds)) if len(tenths) == len(rounds) else ""
