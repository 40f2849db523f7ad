"""The hands that an unfinished line can still make, as a player would count them."""

from math import comb
from typing import NamedTuple

from game.coach.lines import PAIR, RANK_CARDS, TRIPS, TWO_PAIRS, describe
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
)


class Draw(NamedTuple):
    outs: int  # the cards that bring it nearer
    need: int  # how many more it takes
    each: int  # how many of the outs can stand in for each other


def draws_of(cards: int, to_come: int) -> dict[int, Draw]:
    """By hand, the draws that the cards still to come can fill, and that the line has made a start on."""
    line = describe(cards, to_come)
    room = 5 - cards.bit_count()
    pairs = PAIR <= line.kind < TWO_PAIRS
    copies = line.ranks.bit_count()
    draws = {
        ROYAL_FLUSH: Draw(line.royals, room, 1),
        STRAIGHT_FLUSH: Draw(line.straight_flushes, room, 1),
        STRAIGHT: Draw(line.straights, room, max(1, min(4, line.straights.bit_count() // max(1, room)))),
        FLUSH: Draw(line.suit if line.suit.bit_count() >= room else 0, room, line.suit.bit_count()),
    }
    if pairs:
        draws[THREE_OF_A_KIND] = Draw(line.ranks, 1, copies)
        draws[TWO_PAIR] = Draw(line.kickers, 1, line.kickers.bit_count())
    need = 2 if pairs else 1
    if (pairs or line.kind in (TRIPS, TRIPS + 1)) and need <= min(room, copies):
        draws[FOUR_OF_A_KIND] = Draw(line.ranks, need, copies)
    draws[FULL_HOUSE] = _full_house(cards, to_come)
    return {hand: draw for hand, draw in draws.items() if draw.outs}


def promise(draw: Draw, chance: float) -> float:
    """A rough chance of filling a draw, if any one card comes with the given chance. It only ranks draws."""
    if draw.each >= draw.outs.bit_count():
        comes = sum(
            comb(draw.each, n) * chance**n * (1 - chance) ** (draw.each - n) for n in range(draw.need, draw.each + 1)
        )
    else:
        comes = (1 - (1 - chance) ** draw.each) ** draw.need
    # Each card must also suit the line that crosses its cell.
    return comes * 0.65**draw.need


def _full_house(cards: int, to_come: int) -> Draw:
    ranks = [rank for rank in RANK_CARDS if cards & rank]
    outs = 0
    for sizes in ((2, 3), (3, 2)) if len(ranks) == 2 else ():
        needs = [(size - (cards & rank).bit_count(), rank & to_come) for size, rank in zip(sizes, ranks)]
        if all(0 <= need <= copies.bit_count() for need, copies in needs):
            outs |= sum(copies for need, copies in needs if need)
    return Draw(outs, 5 - cards.bit_count(), outs.bit_count())
