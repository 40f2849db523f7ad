"""A card's face: a large rank and an SVG suit."""

from game.engine.cards import RANKS, SUITS, card_name, rank_of, suit_of
from game.page.browser.dom import Node, document, remembered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


@remembered
def face(card: int) -> str:
    rank, suit = RANKS[rank_of(card)], SUITS[suit_of(card)]
    # The shape itself, since a <use> of it costs the browser a shadow tree for every card.
    shape = document.getElementById("suit-" + suit).innerHTML
    return (
        f'<span class="face {suit}" aria-hidden="true" translate="no">{"10" if rank == "T" else rank}'
        f'<svg viewBox="0 0 100 100">{shape}</svg></span>'
    )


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
    node.attribute("data-card", _name(card) if card is not None and real else None)
