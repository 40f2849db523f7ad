"""Cells and lines in words."""

from game.engine.moves import PILE, ends_of
from game.engine.round import Round
from game.words.cards import card_words
from game.words.hands import HAND_NAMES, worth_words
from game.words.text import capital

LINE_WORDS = tuple(
    [f"{kind} {n + 1}" for kind in ("row", "column") for n in range(5)] + ["falling diagonal", "rising diagonal"]
)


def cell_words(cell: int) -> str:
    """The coach knows one pile, the waste, as the cell after the last."""
    return f"row {cell // 5 + 1}, column {cell % 5 + 1}" if cell < PILE else "the waste"


def pile_words(round: Round, pile: int) -> str:
    return "the waste" if not round.rules.reserve else "the reserve" if len(round.piles) < 2 else f"reserve {pile + 1}"


def gain_words(before: Round, after: Round) -> str:
    """The hands that the last move of `after` makes."""
    text = ""
    for line, hand in enumerate(after.hands) if after.hands != before.hands else ():
        if hand != before.hands[line]:
            text += (
                f" Makes {HAND_NAMES[hand].lower()} in {LINE_WORDS[line]}, {worth_words(after.rules.scoring, hand)}."
            )
    return text


def placement_words(before: Round, after: Round) -> str:
    if after.rules.swaps:
        cards = [
            card_words(card) for cell, card in enumerate(after.grid) if card is not None and card != before.grid[cell]
        ]
        return f"Swapped the {' and the '.join(cards)}.{gain_words(before, after)}" if cards else "Finished."
    target = ends_of(after.moves[-1])[1]
    if target >= PILE:
        return f"{capital(card_words(after.piles[target - PILE][-1]))} put on {pile_words(after, target - PILE)}."
    return f"{capital(card_words(after.grid[target] or 0))} placed at {cell_words(target)}.{gain_words(before, after)}"
