"""The trainer's memory, as NumPy records. Numba passes a record as one bare pointer, so calls cost nothing."""

from typing import Any

import numpy as np

from game.coach.features import FEATURE_LIMIT, HEADS, MOST_FEATURES, SIDES, TARGETS
from game.coach.lines import EFFECTS, Line
from game.coach.position import discards_of
from game.coach.shape import GUESS_ROWS, HIDDEN, OUTLOOK_ROWS, TURNS, WIDTH
from game.engine.rules import Rules

Record = Any  # the fields are read as attributes, which NumPy's types cannot describe

MOST_ROWS = 1 << 15

WEIGHTS = np.dtype(
    [
        ("embeddings", "f4", (MOST_ROWS, WIDTH)),  # row 0 stays zero, for features too rare to have their own
        ("guess_rows", "f4", (GUESS_ROWS, WIDTH)),
        ("direct", "f4", (SIDES, WIDTH)),
        ("dense", "f4", (SIDES * WIDTH, HIDDEN)),
        ("biases", "f4", (TURNS, HIDDEN)),
        ("output", "f4", (1, HIDDEN)),
        ("bases", "f4", (TURNS,)),
    ]
)

VOCABULARY = np.dtype([("rows", "u2", (FEATURE_LIMIT,)), ("paces", "f4", (MOST_ROWS,))])

# Misses are the sums of target less value, by the number of cards on the grid.
TALLY = np.dtype([("uses", "u4", (FEATURE_LIMIT,)), ("misses", "f8", (TURNS,))])

# A position, with all that valuing it worked out.
STATE = np.dtype(
    [
        ("vectors", "f4", (12, WIDTH)),
        ("pools", "f4", (SIDES, WIDTH)),
        ("slopes", "f4", (SIDES, WIDTH)),
        ("hidden", "f4", (1, HIDDEN)),
        ("lines", [(name, "i8") for name in Line._fields], (12,)),
        ("cards", "i8", (12,)),
        ("ends", "i8", (12,)),
        ("features", "i4", (MOST_FEATURES + 4,)),
        ("filled", "i8"),
        ("unseen", "i8"),
        ("sides", "i8"),
        ("points", "f8"),
        ("value", "f8"),
        # Its guesses about one card.
        ("effects", "i8", (12,)),
        ("guesses", "f8", (TARGETS,)),
        ("padding", "i8", (5,)),
    ]
)

# The outlook in training. The row after its layers stays zero, for features without a row, and theirs follow.
OUTLOOK_FEATURES = 5000
NO_ROW = OUTLOOK_ROWS
_ROWS = NO_ROW + 1 + OUTLOOK_FEATURES
HAND_LANES = 16  # ten would not fill a register
STAGES = 7  # of four turns each
OUTLOOK = np.dtype(
    [
        ("weights", "f4", (_ROWS, WIDTH)),
        ("slopes", "f4", (_ROWS, WIDTH)),
        ("momenta", "f4", (_ROWS, WIDTH)),
        ("luck", "f4", (HEADS * STAGES * EFFECTS * 2, HAND_LANES)),
        ("squares", "f4", (_ROWS,)),  # each row's mean squared slope
        ("settled", "u4", (_ROWS,)),  # the step of a row that is rounded for good, and learns no more
        ("rows", "u2", (FEATURE_LIMIT,)),
        ("uses", "u4", (FEATURE_LIMIT,)),
    ],
    align=True,
)

# A position's outlook, with all that working it out left behind.
FORECAST = np.dtype(
    [
        ("firsts", "f4", (12, WIDTH)),
        ("seconds", "f4", (12, WIDTH)),
        ("slopes", "f4", (12, WIDTH)),
        ("pools", "f4", (SIDES, WIDTH)),
        ("pool_slopes", "f4", (SIDES, WIDTH)),
        ("chances", "f4", (12, HAND_LANES)),
        ("errors", "f4", (12, HAND_LANES)),
        ("extras", "i8", (12, 3)),
        ("possible", "i8", (12,)),
        ("planned", "i8", (12,)),
        ("unfinished", "i8"),
        ("padding", "i8", (3,)),
    ]
)

SETTINGS = np.dtype(
    [
        ("line_count", "i8"),
        ("placement", "i8"),
        ("on_deck", "i8"),
        ("discards", "i8"),
        ("points", "f8", (10,)),
        ("rate", "f8"),
        ("guess_rate", "f8"),
        ("trace", "f8"),
        ("reach", "f8"),
        ("temperature", "f8"),
        ("weak_share", "f8"),
    ]
)


def blank(layout: np.dtype[Any], count: int = 1) -> Any:
    """Zeroed records that start on a cache line, so that no vector straddles two."""
    size = layout.itemsize * count
    memory = np.zeros(size + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + size].view(layout)


def blank_outlook(features: Any) -> Any:
    """With rows for these features."""
    outlook = blank(OUTLOOK)
    outlook["rows"] = NO_ROW
    outlook["rows"][0][features] = NO_ROW + 1 + np.arange(len(features))
    return outlook


def settings_for(rules: Rules, **tuning: float) -> Any:
    settings = blank(SETTINGS)
    fields = {"line_count": len(rules.lines), "placement": rules.placement, "on_deck": rules.on_deck}
    for name, value in {**fields, "discards": discards_of(rules), "points": rules.scoring.points, **tuning}.items():
        settings[name] = value
    return settings
