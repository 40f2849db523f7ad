"""The habits that mistakes are sorted into. Their names are stored, so they must never change."""

BROKE_FLUSH = "broke-flush"
KILLED_SET = "killed-set"  # a full house or four of a kind
MISSED_FIT = "missed-fit"
LONG_SHOT = "long-shot"
CASHED_IN = "cashed-in"
WASTED_CELL = "wasted-cell"

HABITS = (BROKE_FLUSH, KILLED_SET, MISSED_FIT, LONG_SHOT, CASHED_IN, WASTED_CELL)
