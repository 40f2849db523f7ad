"""A card is a number from 0 to 51: four times its rank, plus its suit."""

from game.engine.errors import FormatError

RANKS = "A23456789TJQK"
SUITS = "cdhs"
DECK = tuple(range(52))


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def card_name(card: int) -> str:
    return RANKS[rank_of(card)] + SUITS[suit_of(card)]


def parse_card(name: str) -> int:
    if len(name) != 2 or name[0] not in RANKS or name[1] not in SUITS:
        raise FormatError("card", name[:12])
    return RANKS.index(name[0]) * 4 + SUITS.index(name[1])
