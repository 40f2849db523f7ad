"""Cells and lines in words."""

from game.engine.round import Round
from game.words.cards import card_words
from game.words.hands import HAND_NAMES
from game.words.text import capital, counted

LINE_WORDS = tuple(
    [f"{kind} {n + 1}" for kind in ("row", "column") for n in range(5)] + ["falling diagonal", "rising diagonal"]
)


def cell_words(cell: int) -> str:
    return f"row {cell // 5 + 1}, column {cell % 5 + 1}"


def gain_words(before: Round, after: Round) -> str:
    """The hands that the last card of `after` makes."""
    points, text = after.rules.scoring.points, ""
    for line in after.rules.lines_through(after.moves[-1]):
        hand = after.hands[line]
        if hand != before.hands[line]:
            text += f" Makes {HAND_NAMES[hand].lower()} in {LINE_WORDS[line]}, {counted(points[hand], 'point')}."
    return text


def placement_words(before: Round, after: Round) -> str:
    card = card_words(after.deal[before.drawn])
    return f"{capital(card)} placed at {cell_words(after.moves[-1])}.{gain_words(before, after)}"
