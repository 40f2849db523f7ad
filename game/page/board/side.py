"""What stands beside the board on a large screen: the unseen cards, and what each hand pays."""

from game.engine.hands import HANDS
from game.page.browser.dom import Node, document, listen, window
from game.page.sheets.game.unseen import tracker_rows
from game.session.session import Session
from game.words.hands import HAND_NAMES, worth_sign

_LARGE = "(orientation: landscape) and (min-width: 800px) and (min-height: 560px)"  # as in 2-layout.css


class Side:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._screen = window.matchMedia(_LARGE)
        self._rows = [Node(row) for row in document.querySelectorAll("#side .tracker > div")]
        self._pays = Node("#pays")
        session.listeners.append(self._draw)
        listen(self._screen, "change", self._draw)
        self._draw(None)

    def _draw(self, cause: object) -> None:
        if not self._screen.matches:
            return
        round = self._session.table.round()
        for node, row in zip(self._rows, tracker_rows(round)):
            node.html(row)
        signs = [worth_sign(round.rules.scoring, hand) for hand in HANDS]
        pays = []
        for hand in HANDS[1:]:
            count = round.hands.count(hand)
            name = HAND_NAMES[hand] + f" ×{count}" * (count > 1)
            pays.append(f'<div class="{"made" * bool(count)}"><dt>{name}</dt><dd>{signs[hand]}</dd></div>')
        self._pays.html("".join(pays[::-1]))
