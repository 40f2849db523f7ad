"""A letter for the points that a round lost to its player's choices."""

from game.engine.rules import Rules

# By coach, what random play loses in a round: the coach's mean less its own, by `poker-squares bench`.
RANDOM_LOSS = {"free": 118, "free-english": 49, "daily": 112, "classic": 113, "pro": 73, "ultra": 97, "waste": 153}

# The most that each grade may lose, in hundredths of that. docs/coach.md shows where simulated players land.
_STEPS = (
    ("A+", 3),
    ("A", 7),
    ("A-", 12),
    ("B+", 18),
    ("B", 25),
    ("B-", 32),
    ("C+", 40),
    ("C", 48),
    ("C-", 57),
    ("D", 75),
)
GRADES = tuple([letter for letter, _ in _STEPS] + ["F"])


def grade(rules: Rules, lost: float) -> str:
    # Whole tenths, since the interpreters' floats need not agree.
    tenths, worst = round(10 * lost), 10 * RANDOM_LOSS[rules.coach]
    return GRADES[len([most for _, most in _STEPS if 100 * tenths > most * worst])]
