"""Hands, and the ranks that are named after them."""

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
