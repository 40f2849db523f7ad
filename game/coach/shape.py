"""The size of the networks, which the trainer and the player must agree on."""

from game.coach.features import HEADS, SIDES
from game.coach.lines import EFFECTS

WIDTH = 64  # of a line's vector
HIDDEN = 32
TURNS = 25
UNIT = 20  # points in one unit of the network's output

# A guess row estimates what a card does to a line's worth, by its effect and by whether it joins the line.
GUESS_ROWS = HEADS * EFFECTS * 2

# The outlook's weights are all rows of WIDTH numbers. Each layer starts at one of these rows.
HANDS = 10
FIRST_ROWS = 0  # by side and lane of the line's vector
SECOND_ROWS = FIRST_ROWS + SIDES * WIDTH  # by side and unit of the first layer
POOL_ROWS = SECOND_ROWS + SIDES * WIDTH  # the same, for the sum over a side's lines
BIAS_ROWS = POOL_ROWS + SIDES * WIDTH  # of the second layer, by side and kind
HAND_ROWS = BIAS_ROWS + HEADS  # by side and hand
PLAN_ROWS = HAND_ROWS + SIDES * HANDS  # by side: the odds of a hand that the plan for the card on deck allows
OUTLOOK_ROWS = PLAN_ROWS + SIDES


def guess_row(side: int, kind: int, effect: int) -> int:
    """The row for the card's leaving the deck. The next row is for its joining the line."""
    return ((side * 16 + kind) * EFFECTS + effect) * 2
