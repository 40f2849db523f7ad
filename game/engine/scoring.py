"""What each hand pays, and the ranks that a round's score earns."""

from game.engine.hands import STRAIGHT

WINNING_RANK = STRAIGHT


class Scoring:
    def __init__(self, name: str, points: tuple[int, ...], ladder: tuple[int, ...]) -> None:
        self.name = name
        self.points = points  # by hand
        self.ladder = ladder  # the least score of each rank
        self.pays = bool(ladder[-1])  # or else it only counts hands
        self.scale = ladder[-1] / 150  # what an American point is worth

    def rank(self, score: int) -> int:
        return len([step for step in self.ladder if step <= score]) - 1


AMERICAN = Scoring(
    "american",
    points=(0, 2, 5, 10, 15, 20, 25, 50, 75, 100),
    ladder=(0, 15, 30, 45, 60, 75, 90, 110, 130, 150),
)
ENGLISH = Scoring(
    "english",
    points=(0, 1, 3, 6, 12, 5, 10, 16, 30, 30),
    ladder=(0, 7, 13, 20, 26, 33, 39, 48, 56, 65),
)
# Maverick has no points, and counts the rows that are a straight or better.
PAT_HANDS = Scoring("pat-hands", points=(0, 0, 0, 0, 1, 1, 1, 1, 1, 1), ladder=(0,))
