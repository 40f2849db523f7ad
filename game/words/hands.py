"""Hands, and the ranks that are named after them."""

from game.engine.scoring import Scoring
from game.words.text import counted

HAND_NAMES = (
    "Nothing",
    "One pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
    "Royal flush",
)
RANK_NAMES = (
    "High Card",
    "One Pair",
    "Two Pair",
    "Three of a Kind",
    "Straight",
    "Flush",
    "Full House",
    "Four of a Kind",
    "Straight Flush",
    "Royal Flush",
)


def rank_words(rank: int) -> str:
    """Always so, since a rank's name alone reads as a hand that the grid does not have."""
    return "Rank: " + RANK_NAMES[rank]


def worth_words(scoring: Scoring, hand: int) -> str:
    points = scoring.points[hand]
    return counted(points, "point") if scoring.pays else "enough" if points else "not enough"


def worth_sign(scoring: Scoring, hand: int) -> str:
    points = scoring.points[hand]
    return str(points) if scoring.pays else "✓" if points else "–"
