"""What each hand pays, and the ranks that a round's score earns."""

from game.engine.hands import HAND_NAMES, STRAIGHT

RANK_NAMES = tuple(
    ["High Card"]
    + [
        " ".join([word if word in ("of", "a") else word[0].upper() + word[1:] for word in name.split()])
        for name in HAND_NAMES[1:]
    ]
)
WINNING_RANK = STRAIGHT


class Scoring:
    def __init__(self, name: str, title: str, points: tuple[int, ...], ladder: tuple[int, ...]) -> None:
        self.name = name
        self.title = title
        self.points = points  # by hand
        self.ladder = ladder  # the least score of each rank

    def rank(self, score: int) -> int:
        return len([step for step in self.ladder if step <= score]) - 1


AMERICAN = Scoring(
    "american",
    "American",
    points=(0, 2, 5, 10, 15, 20, 25, 50, 75, 100),
    ladder=(0, 15, 30, 45, 60, 75, 90, 110, 130, 150),
)
ENGLISH = Scoring(
    "english",
    "English",
    points=(0, 1, 3, 6, 12, 5, 10, 16, 30, 30),
    ladder=(0, 7, 13, 20, 26, 33, 39, 48, 56, 65),
)
