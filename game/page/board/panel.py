"""Draws what stands around the grid: the deck and the cards in hand, scores, ladder, result and buttons."""

from game.engine.rules import Rules
from game.page.board.faces import lay, name_card
from game.page.browser.dom import Node, document, escape, remembered, when_changed
from game.session.view import Landing, Spot, View
from game.words.board import ACTIONS, goal_words
from game.words.cards import card_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.page.board.piles import Piles
    from game.session.result import Result
    from game.session.side_games.side_game import Verdict

_IDS = (
    "cards current deck on-deck result left rival rival-figure total total-figure win score score-figure ladder "
    "felt rounds cheer count ending name score-name"
)


class Panel:
    def __init__(self) -> None:
        self._nodes = {name: Node("#" + name) for name in _IDS.split()}
        self._buttons = {
            str(element.getAttribute("data-action")): (Node(element), Node(element.lastElementChild))
            for element in document.querySelectorAll("#actions button")
        }
        self._main = Node("main")
        self._piles: Piles | None = None
        self._cards = when_changed(self._draw_cards)
        self._frame = when_changed(self._draw_frame)
        self._ladder = when_changed(self._draw_ladder)
        self._boxes = when_changed(self._draw_boxes)
        self._offered: object = None
        self._spot = when_changed(self._draw_spot)

    def land(self, view: Landing) -> None:
        round, nodes = view.round, self._nodes
        name_card(nodes["current"], None if view.is_over else round.card)
        name_card(nodes["on-deck"], None if view.is_over else round.on_deck)
        nodes["score"].text(round.score)
        nodes["total"].text(view.total)
        if round.piles or self._piles:
            self._draw_piles(view)
        if view.next:
            self._draw_offer("next", {"next": view.next})  # a quick player's next press
            self._offered = None

    def draw(self, view: View) -> None:
        round, nodes, result, side = view.round, self._nodes, view.result, view.side
        rules, verdict = round.rules, side.verdict if side else None
        is_playing = not (result or verdict)
        in_hand, on_deck = (round.card, round.on_deck) if is_playing else (None, None)
        self.land(view)
        if self._offered != (offered := (view.offers, view.main_offer, view.spent)):
            self._offered = offered
            self._draw_offers(*offered)
        seats = side.seats() if side else []
        kind = "drill" if side and side.is_drill else "party" if seats else "swaps" if rules.swaps else ""
        self._frame(rules, kind, view.length, view.win, is_playing, bool(result and result.whole), view.rival)
        nodes["result"].html(_verdict_html(verdict) if verdict else _result_html(result) if result else "")
        self._cards(in_hand, on_deck, round.grid.count(None))
        nodes["name"].show(view.asks_name)
        nodes["felt"].flag("data-won", bool(result and result.is_triumph and not view.spot))
        self._spot(view.spot)
        if seats or view.length > 1:
            self._boxes(seats, view.length, view.scores, view.index)
        else:
            self._ladder(rules, round.score, view.target)

    def _draw_piles(self, view: Landing) -> None:
        from game.page.board.piles import Piles

        self._piles = self._piles or Piles()
        self._piles.draw(view)

    def _draw_cards(self, in_hand: int | None, on_deck: int | None, left: int) -> None:
        for name, title, card in (("current", "In hand: ", in_hand), ("on-deck", "On deck: ", on_deck)):
            lay(self._nodes[name], card)
            self._nodes[name].attribute("aria-label", _card_label(title, card))
        self._nodes["left"].text(left)
        self._nodes["deck"].attribute("data-thickness", "012345"[(left + 3) // 5])

    def _draw_frame(
        self, rules: Rules, kind: str, length: int, win: int, playing: bool, whole: bool, rival: int | None
    ) -> None:
        has_boxes = length > 1 or kind == "party"
        shown = {
            "cards": playing and not rules.swaps,
            "on-deck": rules.on_deck,
            "ending": not playing,
            "score-figure": playing and kind != "drill",
            "rival-figure": playing and rival is not None,
            "total-figure": length > 1 and not whole,
            "ladder": not has_boxes and kind != "drill",
            "rounds": has_boxes,
        }
        for name, visible in shown.items():
            self._nodes[name].show(visible)
        self._main.attribute("data-kind", kind or None)
        self._main.flag("data-ended", not playing and kind != "drill")
        self._main.attribute("data-piles", str(rules.piles) if rules.piles else None)
        self._nodes["ladder"].flag("data-short", len(rules.lines) > 10)
        self._nodes["rounds"].attribute("data-action", "grids" if kind == "party" else "scorecard")
        self._nodes["score-name"].text("Score" if rules.scoring.pays else "Rows")
        self._nodes["win"].text(win)
        self._nodes["rival"].text(rival or 0)

    def _draw_ladder(self, rules: Rules, score: int, target: int | None) -> None:
        standing, goal = goal_words(rules, score, target)
        count = min(10, rules.win)
        reached = rules.scoring.rank(score) + 1 if rules.ranked else min(count, count * score // (target or rules.win))
        steps = '<i class="reached"></i>' * reached + "<i></i>" * (count - reached)
        self._nodes["ladder"].html(f"<b>{standing}</b><span>{goal}</span><p>{steps}</p>")
        self._nodes["ladder"].attribute("aria-label", f"{standing}. {goal}.".lstrip(". "))

    def _draw_boxes(self, seats: list[tuple[str, int, bool]], length: int, scores: list[int], index: int) -> None:
        """One for each seat, or else for each round."""
        boxes = [(f"<bdi>{escape(name)}</bdi> <b>{total}</b>", is_shown) for name, total, is_shown in seats]
        boxes = boxes or [(str(scores[n]) if n < len(scores) else "", n == index) for n in range(length)]
        markup = " ".join([f'<span class="{"shown" * is_shown}">{text}</span>' for text, is_shown in boxes])
        self._nodes["rounds"].html(f'<b class="spoken">{"All grids" if seats else "Scorecard"}:</b>{markup}')

    def _draw_offers(self, offers: dict[str, str], main: str, spent: list[str]) -> None:
        for action, (button, _) in self._buttons.items():
            self._draw_offer(action, offers)
            button.flag("data-main", action == main)
            button.attribute("aria-disabled", "true" if action in spent else None)

    def _draw_offer(self, action: str, offers: dict[str, str]) -> None:
        button, label = self._buttons[action]
        button.show(action in offers)
        if action in offers:
            label.html(ACTIONS[offers[action]])

    def _draw_spot(self, spot: Spot | None) -> None:
        self._main.attribute("data-showing", ("cheer" if spot.words else "line") if spot else None)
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


def _verdict_html(verdict: "Verdict") -> str:
    lost, heading, reason = verdict
    return f'<p id="verdict" data-lost="{lost:.1f}"><b class="{"won" * (not lost)}">{heading}</b> {escape(reason)}</p>'


def _result_html(result: "Result") -> str:
    lead = f'<bdi>{escape(result.who)}</bdi> <b translate="no">{result.score}</b>'
    if result.coachs is not None:
        lead += f'<span> · {result.against} <b id="coach-score" translate="no">{result.coachs}</b></span>'
    extras = [f"<mark>{honour}</mark>" for honour in result.honours] + [result.note] * bool(result.note)
    extras += [f'<button class="link" data-action="{action}">{ACTIONS[name]}</button>' for action, name in result.links]
    verdict = f'<p class="{"won" * result.won}" translate="no">{escape(result.verdict)}</p>'
    return f'<h3>{lead}</h3>{verdict}<p class="honours">{" ".join(extras)}</p>'
