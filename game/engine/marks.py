"""Flags for how a game was played. The first two travel with its replay code."""

HINTED = 1
CHALLENGE = 2
LATE = 4
ABANDONED = 8

ALL_MARKS = HINTED | CHALLENGE | LATE | ABANDONED
