"""Draws what stands around the grid: the deck and the cards in hand, scores, ladder, result and buttons."""

from game.engine.rules import Rules
from game.engine.scoring import Scoring
from game.page.board.faces import lay, name_card
from game.page.browser.dom import Node, document, escape, remembered, when_changed
from game.session.view import Spot, View
from game.words.board import ACTIONS
from game.words.cards import card_words
from game.words.hands import rank_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.result import Result

_IDS = (
    "cards current deck on-deck result left rival rival-figure total total-figure win score score-figure ladder "
    "rounds cheer count"
)


class Panel:
    def __init__(self) -> None:
        self._nodes = {name: Node("#" + name) for name in _IDS.split()}
        self._buttons = {
            str(element.getAttribute("data-action")): (Node(element), Node(element.lastElementChild))
            for element in document.querySelectorAll("#actions button")
        }
        self._cards = when_changed(self._draw_cards)
        self._frame = when_changed(self._draw_frame)
        self._ladder = when_changed(self._draw_ladder)
        self._boxes = when_changed(self._draw_boxes)
        self._rounds = when_changed(self._draw_rounds)
        self._offers = when_changed(self._draw_offers)
        self._spot = when_changed(self._draw_spot)

    def draw(self, view: View) -> None:
        round, nodes, result = view.round, self._nodes, view.result
        rules = round.rules
        in_hand, on_deck = (None, None) if result else (round.card, round.on_deck)
        name_card(nodes["current"], in_hand)
        name_card(nodes["on-deck"], on_deck)
        nodes["score"].text(round.score)
        nodes["total"].text(view.total)
        self._frame(rules, view.length, view.win, not result, bool(result and result.whole), view.rival)
        self._offers(view.offers, view.main_offer)
        if view.landing:
            return
        self._cards(in_hand, on_deck, round.grid.count(None))
        nodes["result"].html(_result_html(result) if result else "")
        self._spot(view.spot)
        if rules.ranked:
            self._ladder(rules.scoring, rules.scoring.rank(round.score), rules.win)
        else:
            self._rounds(view.length, view.scores, view.index)

    def _draw_cards(self, in_hand: int | None, on_deck: int | None, left: int) -> None:
        for name, title, card in (("current", "In hand: ", in_hand), ("on-deck", "On deck: ", on_deck)):
            lay(self._nodes[name], card)
            self._nodes[name].attribute("aria-label", _card_label(title, card))
        self._nodes["left"].text(left)
        self._nodes["deck"].attribute("data-thickness", "012345"[(left + 3) // 5])

    def _draw_frame(self, rules: Rules, length: int, win: int, playing: bool, whole: bool, rival: int | None) -> None:
        shown = {
            "cards": playing,
            "on-deck": rules.on_deck,
            "result": not playing,
            "score-figure": playing,
            "rival-figure": playing and rival is not None,
            "total-figure": length > 1 and not whole,
            "ladder": rules.ranked,
            "rounds": not rules.ranked,
        }
        for name, visible in shown.items():
            self._nodes[name].show(visible)
        self._nodes["win"].text(win)
        self._nodes["rival"].text(rival or 0)

    def _draw_ladder(self, scoring: Scoring, rank: int, win: int) -> None:
        ladder = scoring.ladder
        top, won = rank + 1 == len(ladder), ladder[rank] >= win
        goal = "Top rank" if top else f"Next rank at {ladder[rank + 1]}" if won else f"Win at {win}"
        steps = '<i class="reached"></i>' * (rank + 1) + "<i></i>" * (len(ladder) - rank - 1)
        self._nodes["ladder"].html(f"<b>{rank_words(rank)}</b><span>{goal}</span><p>{steps}</p>")
        self._nodes["ladder"].attribute("aria-label", f"{rank_words(rank)}. {goal}.")

    def _draw_rounds(self, length: int, scores: list[int], shown: int) -> None:
        self._boxes(length, scores[:shown], scores[shown + 1 :])
        self._nodes["rounds"].element.children.item(shown + 1).textContent = str(scores[shown])

    def _draw_boxes(self, length: int, earlier: list[int], later: list[int]) -> None:
        boxes = [f"<span>{score}</span>" for score in earlier + later]
        boxes += ["<span></span>"] * (length - 1 - len(boxes))
        boxes.insert(len(earlier), '<span class="shown"></span>')
        self._nodes["rounds"].html('<b class="spoken">Scorecard:</b>' + " ".join(boxes))

    def _draw_offers(self, offers: dict[str, str], main: str) -> None:
        for action, (button, label) in self._buttons.items():
            button.show(action in offers)
            button.flag("data-main", action == main)
            if action in offers:
                label.html(ACTIONS[offers[action]])

    def _draw_spot(self, spot: Spot | None) -> None:
        # New elements each time, so that their animations start again.
        self._nodes["cheer"].element.innerHTML = (
            f'<p class="s{spot.size}">{spot.words}</p>' if spot and spot.words else ""
        )
        self._nodes["count"].html(
            f'<b class="s{spot.size}">{spot.total}</b>' if spot and spot.total is not None else ""
        )


@remembered
def _card_label(title: str, card: int | None) -> str:
    return title + ("no card" if card is None else card_words(card))


def _result_html(result: "Result") -> str:
    lead = f'You <b translate="no">{result.score}</b>'
    if result.coachs is not None:
        lead += f'<span> · Coach <b id="coach-score" translate="no">{result.coachs}</b></span>'
    extras = [f"<mark>{honour}</mark>" for honour in result.honours] + [result.note] * bool(result.note)
    extras += [f'<button class="link" data-action="{action}">{ACTIONS[action]}</button>' for action in result.links]
    verdict = f'<p class="{"won" * result.won}" translate="no">{escape(result.verdict)}</p>'
    return f'<h3>{lead}</h3>{verdict}<p class="honours">{" ".join(extras)}</p>'
