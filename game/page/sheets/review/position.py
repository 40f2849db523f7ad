"""A reviewed move on its grid: coordinates, the card tried in one cell, and where each line is heading."""

from game.engine.grid import CELLS, LINE_MASKS
from game.engine.hands import HANDS
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import PILE_SIZE
from game.page.board.faces import cards_html, face
from game.page.sheets.parts import button, card_or_empty
from game.words.grid import LINE_WORDS, cell_words
from game.words.hands import HAND_NAMES
from game.words.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LEAST_CHANCE = 5  # in a hundred, for a hand to be worth naming


def position_html(before: Round, move: "Any", shown: int, verdict: "Any") -> str:
    """`move` is the verdict on the player's cell, and `verdict` the one on the cell shown, once it has come."""
    lines = verdict["reason"]["lines"] if verdict and verdict["reason"] else []
    legal = before.legal_cells()
    outlooks = [_outlook(before, line, verdict, line in lines) for line in range(len(before.rules.lines))]
    outlooks += ["<i></i>"] * (12 - len(outlooks))
    parts = ["<u></u>"] + [f'<u aria-hidden="true">{n + 1}</u>' for n in range(5)] + [outlooks[11]]
    for cell in CELLS:
        if not cell % 5:
            parts.append(f'<u aria-hidden="true">{cell // 5 + 1}</u>')
        card = before.card if cell == shown else before.grid[cell]
        styles = _owners(cell, move)
        styles += ["lit"] * bool([line for line in lines if LINE_MASKS[line] >> cell & 1])
        label = f'aria-label="{capital(cell_words(cell))}: {card_or_empty(card)}"' + " disabled" * (cell not in legal)
        parts.append(button("" if card is None else face(card), "cell", cell, " ".join(styles), label))
        if cell % 5 == 4:
            parts.append(outlooks[cell // 5])
    parts += ["<u></u>"] + outlooks[5:11]
    if before.piles:
        left = PILE_SIZE - len(before.piles[0])
        label = f'aria-label="Waste, {left} left"' + " disabled" * (not left)
        thrown = (
            face(before.card) if shown == PILE and before.card is not None else f"<small>Waste<br>{left} left</small>"
        )
        parts[-1] = button(thrown, "cell", PILE, " ".join(_owners(PILE, move)), label)
    about = 'role="group" translate="no" aria-label="Try the card in any cell"'
    return f'<div class="position" {about}>{"".join(parts)}</div>'


def other_cards_html(before: Round, verdict: "Any") -> str:
    helpful = verdict["reason"]["cards"] if verdict and verdict["reason"] else []
    on_deck = [] if before.on_deck is None else [before.on_deck]
    groups = (("On deck", on_deck), ("Would help", helpful))
    return "".join([f"<p>{title} {cards_html(cards)}</p>" for title, cards in groups if cards])


def _owners(cell: int, move: "Any") -> list[str]:
    return ["yours"] * (cell == move["cell"]) + ["coachs"] * (cell == move["best"] != move["cell"])


def _outlook(before: Round, line: int, verdict: "Any", lit: bool) -> str:
    """The hand that is worth most to the line, by its chance times its points."""
    if not verdict:
        return "<i></i>"
    chances, points = verdict["outlook"][line], before.rules.scoring.points
    hand = max([(chances[each] * points[each], each) for each in HANDS if chances[each] >= _LEAST_CHANCE])[1]
    arrow = {10: "↘\ufe0e", 11: "↗\ufe0e"}.get(line, "")
    words = f"<b>{arrow}{chances[hand]}%</b>{HAND_NAMES[hand]}" if points[hand] else "–"
    return f'<i class="{"lit" * lit}"><span class="spoken">{LINE_WORDS[line]}: </span>{words}</i>'
