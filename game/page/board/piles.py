"""Draws the piles beside the card in hand."""

from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import PILE_SIZE
from game.page.board.faces import lay
from game.page.browser.dom import Node, document
from game.session.view import Landing
from game.words.cards import face_words
from game.words.grid import pile_words


class Piles:
    def __init__(self) -> None:
        self._piles = [
            (Node(each), Node(each.firstElementChild), Node(each.lastElementChild))
            for each in document.querySelectorAll(".pile")
        ]

    def draw(self, view: Landing) -> None:
        round = view.round
        for n, (holder, top, put) in enumerate(self._piles):
            holder.show(n < len(round.piles))
            if n < len(round.piles):
                self._draw_top(top, round, n, view.picked == PILE + n)
                self._draw_put(put, round, n, view.costs.get(PILE + n))

    def _draw_top(self, top: Node, round: Round, n: int, is_picked: bool) -> None:
        pile = round.piles[n] if round.rules.reserve else ()
        top.show(bool(pile))
        lay(top, pile[-1] if pile else None)
        top.attribute("aria-label", f"Pick up the {face_words(pile[-1])} from {pile_words(round, n)}" if pile else "")
        top.attribute("aria-pressed", "true" if is_picked else "false")

    def _draw_put(self, put: Node, round: Round, n: int, cost: float | None) -> None:
        room, verb = PILE_SIZE - len(round.piles[n]), "Keep" if round.rules.reserve else "Waste"
        price = "" if cost is None else f"<b>−{cost:.1f}</b>" if cost else "<b>Best</b>"
        spoken = f'<span class="spoken">: put the card in hand on {pile_words(round, n)},</span>'
        put.html(f"{verb}{spoken} <small>{room} left</small>{price}")
        put.attribute("class", "full" if not room else "best" if cost == 0 else "")
