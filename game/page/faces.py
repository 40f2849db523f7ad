"""A card as markup: a large rank and an SVG suit."""

from game.engine.cards import RANKS, SUITS, rank_of, suit_of


def rank_face(rank: int) -> str:
    return RANKS[rank].replace("T", "10")


def face(card: int, style: str = "") -> str:
    suit = SUITS[suit_of(card)]
    return (
        f'<span class="face {suit} {style}" aria-hidden="true"><b>{rank_face(rank_of(card))}</b>'
        f'<svg><use href="#suit-{suit}"/></svg></span>'
    )
