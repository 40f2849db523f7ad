"""Which hands a line can still end as, exactly. Plain integer work, so that the trainer compiles it too."""

from game.coach.lines import CLUBS, ROYAL_CARDS, STRAIGHT_CARDS, rank_counts
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    NOTHING,
    ONE_PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
)

# Each hand of equal ranks: the sizes of its two largest sets, and how many ranks it has.
_SETS = (
    (ONE_PAIR, 2, 1, 4),
    (TWO_PAIR, 2, 2, 3),
    (THREE_OF_A_KIND, 3, 1, 3),
    (FULL_HOUSE, 3, 2, 2),
    (FOUR_OF_A_KIND, 4, 1, 2),
)


def possible_hands(cards: int, off_grid: int, on_deck: int, to_come: int) -> int:
    """A bit for each hand. The first three are sets of cards, and the card on deck is among the last two.

    At least 28 cards are off the grid while a cell is empty, so a line never lacks a card that merely fills it.
    A full waste leaves 23, which could all just conceivably improve a line; it then keeps a slight chance of nothing.
    """
    if cards.bit_count() + to_come == 5:  # every card to come must go here
        cards |= on_deck
    room = 5 - cards.bit_count()
    spare = off_grid & ~cards if room else 0
    held, within_reach = rank_counts(cards), rank_counts(cards | spare)
    hands = 0
    for hand, first, second, ranks in _SETS:
        if _makes_sets(held, within_reach, first, second, ranks):
            hands |= 1 << hand
    if not _ranks_with(held, 2):
        hands |= _runs_and_flushes(cards, spare & ~(_ranks_with(held, 1) * 15), room)
        if room or not hands:
            hands |= 1 << NOTHING
    return hands


def _ranks_with(counts: int, least: int) -> int:
    """The ranks that are counted so many times or more, each as its club."""
    return (counts + (8 - least) * CLUBS) >> 3 & CLUBS


def _makes_sets(held: int, within_reach: int, first: int, second: int, ranks: int) -> bool:
    present, paired = _ranks_with(held, 1), _ranks_with(held, 2)
    if present.bit_count() > ranks:
        return False
    firsts = _candidates(held, _ranks_with(within_reach, first), first)
    while firsts:
        one = firsts & -firsts
        firsts ^= one
        seconds = _candidates(held, _ranks_with(within_reach, second) & ~one, second)
        while seconds:
            other = seconds & -seconds
            seconds ^= other
            if not paired & ~(one | other) and (present | one | other).bit_count() <= ranks:
                return True
    return False


def _candidates(held: int, ranks: int, size: int) -> int:
    """Which of these ranks to try as a set of this size. One that the line lacks is as good as another."""
    present = _ranks_with(held, 1)
    lacking = ranks & ~present
    return ranks & present & ~_ranks_with(held, size + 1) | lacking & -lacking


def _runs_and_flushes(cards: int, spare: int, room: int) -> int:
    """For a line with no pair. `spare` has no card of its ranks."""
    hands = suited_runs = 0  # the second is tallied in eight bits a suit
    for run in STRAIGHT_CARDS:
        usable = (cards | spare) & run
        if not cards & ~run and _ranks_with(rank_counts(usable), 1).bit_count() == 5:
            if usable & ~(CLUBS << ((usable.bit_length() - 1) & 3)):
                hands |= 1 << STRAIGHT
            for suit in range(4):
                if (usable & CLUBS << suit).bit_count() == 5:
                    hands |= 1 << (ROYAL_FLUSH if run == ROYAL_CARDS else STRAIGHT_FLUSH)
                    suited_runs += 1 << 8 * suit
    for suit in range(4):
        if not cards & ~(CLUBS << suit):
            surplus = (spare & CLUBS << suit).bit_count() - room
            # A plain flush needs a way to fill the line that is not a run.
            if surplus >= suited_runs >> 8 * suit & 255 or (surplus > 0 and room > 1):
                hands |= 1 << FLUSH
    return hands
