"""Poker hands, finished or not."""

NOTHING = 0
ONE_PAIR = 1
TWO_PAIR = 2
THREE_OF_A_KIND = 3
STRAIGHT = 4
FLUSH = 5
FULL_HOUSE = 6
FOUR_OF_A_KIND = 7
STRAIGHT_FLUSH = 8
ROYAL_FLUSH = 9

HANDS = range(10)
WITH_KICKERS = (NOTHING, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, FOUR_OF_A_KIND)

# Sets of ranks are bit masks with the ace at bit 0, so only 10-J-Q-K-A is not a run of bits.
ROYAL_RANKS = 0b1111000000001
STRAIGHTS = tuple([0b11111 << low for low in range(9)] + [ROYAL_RANKS])

# Indexed by how many ways there are to pick two cards of one rank. Five ways cannot happen.
_HAND_BY_PAIRINGS = (NOTHING, ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, FULL_HOUSE, NOTHING, FOUR_OF_A_KIND)


def hand_from(ranks: int, pairings: int, flush: bool) -> int:
    """The hand of a line, from its set of ranks, its equal-rank pairings and whether five share a suit.

    Plain integers only, so that the coach's trainer can compile this very function.
    """
    if pairings:
        return _HAND_BY_PAIRINGS[pairings]
    if ranks == ROYAL_RANKS:
        return ROYAL_FLUSH if flush else STRAIGHT
    if ranks and ranks == (ranks & -ranks) * 0b11111:
        return STRAIGHT_FLUSH if flush else STRAIGHT
    return FLUSH if flush else NOTHING


def hand_of(line: "list[int | None] | list[int]") -> int:
    """The hand that up to five cards have made. None stands for an empty cell."""
    ranks = suits = pairings = 0
    held: list[int] = []
    for card in line:
        if card is not None:
            rank = card >> 2
            if ranks >> rank & 1:
                pairings += held.count(rank)
            held.append(rank)
            ranks |= 1 << rank
            suits |= 1 << (card & 3)
    return hand_from(ranks, pairings, len(held) == 5 and not suits & (suits - 1))
