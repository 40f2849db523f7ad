"""A card's face: a large rank and an SVG suit, and on a court card a head."""

from game.engine.cards import RANKS, SUITS, card_name, rank_of, suit_of
from game.page.browser.dom import Node, document, remembered
from game.words.cards import card_words, rank_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@remembered
def shape(name: str) -> str:
    """The shape itself, since a <use> of it costs the browser a shadow tree for every card."""
    return f'<svg viewBox="0 0 100 100">{document.getElementById(name).innerHTML}</svg>'


@remembered
def face(card: int) -> str:
    rank, suit = rank_of(card), SUITS[suit_of(card)]
    head = shape("court-" + RANKS[rank]) if rank > 9 else ""
    return (
        f'<span class="face {suit} {RANKS[rank]}" aria-hidden="true" translate="no">'
        f"{rank_sign(rank)}{shape('suit-' + suit)}{head}</span>"
    )


def cards_html(cards: "list[int] | tuple[int, ...]") -> str:
    faces = "".join([f"<span>{face(card)}</span>" for card in cards])
    return f'<span class="cards" role="img" aria-label="{", ".join(map(card_words, cards))}">{faces}</span>'


@remembered
def prototype(card: int) -> "Any":
    """Copying an element is several times faster than parsing its markup again."""
    holder = document.createElement("div")
    holder.innerHTML = face(card)
    return holder.firstChild


_name = remembered(card_name)


def lay(node: Node, card: int | None, real: bool = True) -> None:
    """Show a card in a cell or in hand. One that is not real is only a preview."""
    node.child(None if card is None else prototype(card))
    name_card(node, card if real else None)


def name_card(node: Node, card: int | None) -> None:
    node.attribute("data-card", None if card is None else _name(card))
