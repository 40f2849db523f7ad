"""What a line holds, and which unseen cards would help it.

Sets of cards are bit masks, in which each rank takes four bits. All is plain integer work, so that the trainer
compiles these very functions.
"""

from typing import NamedTuple

from game.engine.hands import ROYAL_RANKS, STRAIGHTS, hand_from

ALL_CARDS = (1 << 52) - 1
RANK_CARDS = tuple(15 << 4 * rank for rank in range(13))
CLUBS = ALL_CARDS // 15


def _cards_of(ranks: int) -> int:
    return sum(cards for rank, cards in enumerate(RANK_CARDS) if ranks >> rank & 1)


STRAIGHT_CARDS = tuple(_cards_of(ranks) for ranks in STRAIGHTS)
ROYAL_CARDS = _cards_of(ROYAL_RANKS)

# A line's kind. Those that come in several sizes take one number for each.
EMPTY = 0
SINGLE = 1  # then 2 to 4 cards of one suit
UNSUITED = 5  # 2 to 4 cards
PAIR = 8  # 2 to 4 cards
TWO_PAIRS = 11
TRIPS = 12  # 3 or 4 cards
QUADS = 14
FINISHED = 15

# The ways in which a card can bear on a line: see `effects`.
EFFECTS = 7


class Line(NamedTuple):
    kind: int
    hand: int
    lean: int  # above zero for a line that collects a suit or a run, below for one that collects ranks
    held: int  # every card of the ranks it holds
    # Its outs: the unseen cards that lead towards each sort of hand.
    suit: int
    ranks: int  # of its paired ranks, or of all its ranks if it has no pair
    kickers: int
    straights: int
    straight_flushes: int
    royals: int
    # The same, as small numbers for the features.
    copies: int
    flush_odds: int
    straight_odds: int
    suit_number: int


def describe(cards: int, unseen: int) -> Line:
    held = paired = rank_set = suit_set = pairings = 0
    rest = cards
    while rest:
        card = rest.bit_length() - 1
        rest ^= 1 << card
        same = 15 << (card & 60)
        if rest & same:
            pairings += (rest & same).bit_count()
            paired |= same
        held |= same
        rank_set |= 1 << (card >> 2)
        suit_set |= 1 << (card & 3)
    count = cards.bit_count()
    suited = suit_set.bit_count() == 1
    hand = hand_from(rank_set, pairings, suited and count == 5)
    suit = unseen & CLUBS * suit_set if suited else 0

    ways = straights = straight_flushes = royals = windows = 0
    in_a_run = False
    if count and not pairings:
        for run in STRAIGHT_CARDS:
            if not held & ~run:
                in_a_run = True
                missing = run ^ held
                fills = _fills(missing, unseen)
                if fills:
                    ways += fills
                    straights |= missing & unseen
                    if (missing & suit).bit_count() == 5 - count:
                        windows += 1
                        straight_flushes |= missing & suit
                        if run == ROYAL_CARDS:
                            royals = missing & suit

    if suited:
        kind, lean = count, 3 * (count - 1)
    elif pairings:
        lean = -1 - 3 * (count - rank_set.bit_count())
        if pairings == 1:
            kind = PAIR + count - 2
        elif pairings == 3:
            kind = TRIPS + count - 3
        else:
            kind = TWO_PAIRS if pairings == 2 else QUADS
    elif count:
        kind, lean = UNSUITED + count - 2, 2 * (count - 2) if in_a_run and count > 2 else -1
    else:
        kind, lean = EMPTY, 0
    # The low bits only break ties, so that a grid and its transpose are read alike.
    lean = (lean << 26) + (count * count << 18) + rank_set * count
    if count == 5:
        return Line(FINISHED, hand, lean, held, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    copies = (unseen & paired).bit_count() * 125 + _copies(held ^ paired, unseen) if count else _whole_ranks(unseen)
    if ways >= 8:
        length = ways.bit_length()
        ways = 2 * length + (ways >> (length - 2) & 1)
    return Line(
        kind,
        hand,
        lean,
        held,
        suit,
        unseen & (paired if paired else held),
        unseen & (held ^ paired) if paired else 0,
        straights,
        straight_flushes,
        royals,
        copies,
        (suit.bit_count() * 6 + windows) * 2 + (1 if royals else 0),
        ways,
        suit_set.bit_length() - 1 if suited else 0,
    )


def effects(line: Line) -> tuple[int, int, int, int, int, int, int]:
    """Sets of cards by what they do for the line. A card has the effect of the last set that holds it."""
    return ALL_CARDS, line.straights, line.suit, line.straight_flushes, line.royals, line.kickers, line.ranks


def suit_cards(suit: int) -> int:
    return CLUBS << suit


def _fills(missing: int, unseen: int) -> int:
    """How many ways there are to draw one unseen card of each missing rank."""
    ways = 1
    while missing:
        rank = (missing & -missing) * 15
        missing ^= rank
        ways *= (unseen & rank).bit_count()
    return ways


def _copies(ranks: int, unseen: int) -> int:
    """How many of these ranks have one, two and three copies unseen, as digits in base five."""
    counts = rank_counts(unseen & ranks)
    odd, high = counts & CLUBS, counts >> 1 & CLUBS
    return (odd & ~high).bit_count() + 5 * (high & ~odd).bit_count() + 25 * (odd & high).bit_count()


def _whole_ranks(unseen: int) -> int:
    """How many ranks have four copies unseen, and how many have three."""
    counts = rank_counts(unseen)
    return (counts >> 2 & CLUBS).bit_count() * 14 + (counts & counts >> 1 & CLUBS).bit_count()


def rank_counts(cards: int) -> int:
    """How many cards there are of each rank, in that rank's four bits."""
    return (cards & CLUBS) + (cards >> 1 & CLUBS) + (cards >> 2 & CLUBS) + (cards >> 3 & CLUBS)
