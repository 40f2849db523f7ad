"""Draws what stands around the grid: cards in hand, scores, ladder, result and buttons."""

from game.engine.hands import HANDS
from game.engine.rules import Rules
from game.engine.scoring import Scoring
from game.page.board.faces import lay
from game.page.browser.dom import Flags, Node, document, remembered, when_changed, window
from game.session.view import View
from game.words.board import ACTIONS
from game.words.cards import card_words
from game.words.hands import HAND_NAMES, RANK_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.result import Result

_IDS = "cards current waiting on-deck result left left-figure rival rival-figure total total-figure score ladder rounds"


class Panel:
    def __init__(self) -> None:
        self._nodes = {name: Node("#" + name) for name in _IDS.split()}
        self._buttons = {
            str(element.getAttribute("data-action")): (Node(element), Node(element.lastElementChild))
            for element in document.querySelectorAll("#actions button")
        }
        if not hasattr(window.navigator, "share"):
            del self._buttons["share"]
        self._pays = list(document.querySelectorAll("#paytable div"))[::-1]
        self._made = Flags(self._pays, "data-made")
        self._cards = when_changed(self._draw_cards)
        self._frame = when_changed(self._draw_frame)
        self._ladder = when_changed(self._draw_ladder)
        self._boxes = when_changed(self._draw_boxes)
        self._rounds = when_changed(self._draw_rounds)
        self._points = when_changed(self._draw_points)
        self._offers = when_changed(self._draw_offers)

    def draw(self, view: View) -> None:
        round, nodes, result = view.round, self._nodes, view.result
        rules = round.rules
        self._cards(None if result else round.card, None if result else round.on_deck)
        nodes["left"].text(round.grid.count(None))
        nodes["score"].text(round.score)
        nodes["total"].text(view.total)
        nodes["rival"].text(view.rival or 0)
        self._frame(rules, view.length, not result, view.rival is not None)
        nodes["result"].html(_result_html(result) if result else "")
        if rules.ranked:
            self._ladder(rules.scoring, rules.scoring.rank(round.score), rules.win)
        else:
            self._rounds(view.length, view.scores, view.index)
        self._points(rules.scoring)
        self._made.set(sum([1 << hand for hand in set(round.hands)]) >> 1)
        self._offers(view.offers, not result)

    def _draw_cards(self, in_hand: int | None, on_deck: int | None) -> None:
        for name, title, card in (("current", "In hand: ", in_hand), ("on-deck", "On deck: ", on_deck)):
            lay(self._nodes[name], card)
            self._nodes[name].attribute("aria-label", _card_label(title, card))

    def _draw_frame(self, rules: Rules, length: int, playing: bool, has_rival: bool) -> None:
        shown = {
            "cards": playing,
            "waiting": rules.on_deck,
            "result": not playing,
            "left-figure": playing,
            "rival-figure": playing and has_rival,
            "total-figure": length > 1,
            "ladder": rules.ranked,
            "rounds": not rules.ranked,
        }
        for name, visible in shown.items():
            self._nodes[name].show(visible)

    def _draw_ladder(self, scoring: Scoring, rank: int, win: int) -> None:
        ladder = scoring.ladder
        goal = f"{RANK_NAMES[rank + 1]} at {ladder[rank + 1]}" if rank + 1 < len(ladder) else "Top rank"
        steps = '<i class="reached"></i>' * (rank + 1) + "<i></i>" * (len(ladder) - rank - 1)
        self._nodes["ladder"].html(
            f'<span class="rank">{RANK_NAMES[rank]}</span><span class="win">Win {win}</span>'
            f'<span class="goal">{goal}</span><span class="steps">{steps}</span>'
        )
        self._nodes["ladder"].attribute("aria-label", f"Rank: {RANK_NAMES[rank]}. {goal}. {win} points win.")

    def _draw_rounds(self, length: int, scores: list[int], shown: int) -> None:
        self._boxes(length, scores[:shown], scores[shown + 1 :])
        self._nodes["rounds"].element.children.item(shown + 1).textContent = str(scores[shown])

    def _draw_boxes(self, length: int, earlier: list[int], later: list[int]) -> None:
        boxes = [f"<span>{score}</span>" for score in earlier + later]
        boxes += ["<span></span>"] * (length - 1 - len(boxes))
        boxes.insert(len(earlier), '<span class="shown"></span>')
        self._nodes["rounds"].html('<b class="spoken">Scorecard:</b>' + " ".join(boxes))

    def _draw_points(self, scoring: Scoring) -> None:
        for hand in HANDS[1:]:
            self._pays[hand - 1].innerHTML = f"<dt>{HAND_NAMES[hand]}</dt><dd>{scoring.points[hand]}</dd>"

    def _draw_offers(self, offers: dict[str, str], playing: bool) -> None:
        for action, (button, label) in self._buttons.items():
            button.show(action in offers)
            if action in offers:
                label.html(ACTIONS[offers[action]])
        self._buttons["next"][0].flag("data-main", not playing)


@remembered
def _card_label(title: str, card: int | None) -> str:
    return title + ("no card" if card is None else card_words(card))


def _result_html(result: "Result") -> str:
    notes = [f"<b>{note.replace(' ', chr(160))}</b>" for note in result.notes]
    detail = " · ".join([f'<span translate="no">{result.summary}</span>'] + notes)
    if result.may_submit:
        detail += '<br><button class="link" data-action="submit">Submit to the World list</button>'
    return f'<h3 class="{"won" * result.won}" translate="no">{result.heading}</h3><p>{detail}</p>'
