"""Flags for how a game was played."""

HINTED = 1
CHALLENGE = 2
LATE = 4
ABANDONED = 8
CLEARED = 16  # it was there when the personal best was cleared

ALL_MARKS = HINTED | CHALLENGE | LATE | ABANDONED | CLEARED
CODED_MARKS = HINTED | CHALLENGE  # these travel with a replay code
