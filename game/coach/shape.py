"""The size of the value network, which the trainer and the player must agree on."""

from game.coach.features import HEADS
from game.coach.lines import EFFECTS

WIDTH = 64  # of a line's vector
HIDDEN = 32
TURNS = 25
UNIT = 20  # points in one unit of the network's output

# A hunch row guesses what a card does to a line's worth, by its effect and by whether it joins the line.
HUNCH_ROWS = HEADS * EFFECTS * 2


def hunch_row(side: int, kind: int, effect: int) -> int:
    """The row for the card's leaving the deck. The next row is for its joining the line."""
    return ((side * 16 + kind) * EFFECTS + effect) * 2
