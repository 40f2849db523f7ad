"""The review of a round. Its parts are drawn as the coach's answers come."""

from game.engine.moves import PILE
from game.page.browser.dom import Node, escape, later, to_js
from game.page.sheets.parts import box, button, note, picture, tabs
from game.page.sheets.review.chart import chart_html
from game.page.sheets.review.position import other_cards_html, position_html
from game.page.sheets.review.summary import comparison_html, costliest_html, review_html, terms_html, waiting_html
from game.page.sheets.stack import Sheet, Stack
from game.session.coaching.review import RoundReview
from game.words.cards import card_words
from game.words.coach import verdict_words
from game.words.grid import cell_words

_KEYS = {"arrowleft": -1, "arrowright": 1, "home": -99, "end": 99}
_PARTS = ("comparison", "step-switch", "step-grid", "step-words", "step-cards", "more", "others")
_BLIND = "The coach played blind, as you did. The best found was arranged with hindsight, all cards face up."


class RoundSheet(Sheet):
    size = "wide"

    def __init__(self, stack: Stack, index: int, turn: int | None = None) -> None:
        super().__init__(stack)
        play, coaching = self.session.table.play, stack.coaching
        self.title = f"Review: round {index + 1}" if play.game.length > 1 else "Review"
        self._index, self._round = index, play.game.rounds[index]
        self._review = RoundReview(coaching.client, coaching.analysis, play, index, self._changed)
        self._parts: dict[str, Node] = {}
        self._others_shown: object = None
        if turn is not None:
            self._review.step_to(turn)
        self._review.open()

    def html(self) -> str:
        if not self._review.is_ready():
            return waiting_html(self._review)
        stepper = [
            button("‹", "by", -1, extra='aria-label="Card before"'),
            f'<input type="range" min="1" max="{len(self._round.moves)}" data-do="slide" aria-label="Card">',
            button("›", "by", 1, extra='aria-label="Card after"'),
        ]
        beside = [
            '<div id="step-switch"></div><p id="step-words" aria-live="polite"></p><div id="step-cards"></div>',
            box("pager", stepper),
            button("Try again from here", "practise"),
        ]
        rest = '<div id="step-grid"></div>' + box("stack beside", beside)
        rest += '<div id="more" class="columns"></div><div id="others" class="stack"></div>'
        return review_html(self._review, rest)

    def drawn(self) -> None:
        self._parts = {name: Node(self.find("#" + name)) for name in _PARTS} if self._review.is_ready() else {}
        self._others_shown = None
        if self._parts:
            self._draw_step()
            later(self._draw_rest, 20)  # it is out of sight at first

    def closed(self) -> None:
        self._review.close()

    def _changed(self) -> None:
        if not self._parts:
            self.redraw()
        elif self.is_top():
            self._draw_step()
            self._draw_others()

    def _draw_step(self) -> None:
        review, parts = self._review, self._parts
        turn, shown, verdict = review.turn(), review.cell(), review.verdict()
        before, move = self._round.rewind(turn), review.findings.review["moves"][turn]
        cells = [(str(move["cell"]), "Your cell")] + [(str(move["best"]), "Coach’s cell")] * (
            move["best"] != move["cell"]
        )
        where = ("at " if shown < PILE else "on ") + cell_words(shown)
        placed = f"<b>Card {turn + 1}:</b> {card_words(self._round.deal[turn])} {where}."
        # The opening words have already given the costliest move's reason.
        is_lesson = shown == move["cell"] and [turn] == [each[1] for each in review.moves("mistake")[:1]]
        judged = move if shown == move["cell"] else verdict
        words = (
            f"{escape(verdict_words(judged, not is_lesson))} Expected final score: {judged['after']:.1f}."
            if judged
            else ""
        )
        parts["comparison"].html(comparison_html(review))
        self._draw_keeping_focus("step-switch", tabs("Show the card in", "cell", cells, str(shown), "tabs switch"))
        self._draw_keeping_focus("step-grid", position_html(before, move, shown, verdict))
        parts["step-words"].html(f"{placed} {words}")
        parts["step-cards"].html(other_cards_html(before, verdict) + note("Tap any empty cell to ask: what if here?"))
        self.find("[type=range]").value = turn + 1
        if marked := self.find("[data-shown]"):
            marked.removeAttribute("data-shown")
        if step := self.find(f'.step[data-value="{turn}"]'):
            step.setAttribute("data-shown", "")

    def _draw_keeping_focus(self, name: str, markup: str) -> None:
        node = self._parts[name]
        focused = node.element.querySelector(":focus")
        node.html(markup)
        if focused and not focused.isConnected:
            same = node.element.querySelector(f'[data-value="{focused.getAttribute("data-value")}"]:enabled')
            (same or self.find("[type=range]")).focus(to_js({"preventScroll": True}))

    def _draw_rest(self) -> None:
        if self._parts and self.is_top():
            review = self._review
            sections = [
                costliest_html(review),
                chart_html(review.findings.review["moves"], self._round) + terms_html(review),
            ]
            self._parts["more"].html("".join([box("stack", [section]) for section in sections if section]))
            self._changed()

    def _draw_others(self) -> None:
        review = self._review
        games = (("You", self._round), ("The coach", review.findings.coachs), ("Best found", review.hindsight))
        shown = (len([1 for _, round in games if round]), review.fault, review.status()[0])
        if shown != self._others_shown:
            self._others_shown = shown
            grids = [picture(round, f"{name}: <b>{round.score}</b>") for name, round in games if round]
            ending = note(_BLIND) if review.hindsight and not review.fault else waiting_html(review)
            self._parts["others"].html("<h3>The same cards</h3>" + box("side-by-side", grids) + ending)

    def _step_to(self, turn: int) -> None:
        self._review.step_to(turn)
        self._draw_step()

    def key(self, name: str) -> bool:
        if self._parts and name in _KEYS:
            self._step_to(self._review.turn() + _KEYS[name])
            return True
        return False

    def on_ask(self, value: str) -> None:
        self._review.open()
        self._changed()

    def on_by(self, value: str) -> None:
        self._step_to(self._review.turn() + int(value))

    def on_slide(self, value: str) -> None:
        self._step_to(int(value) - 1)

    def on_turn(self, value: str) -> None:
        self._step_to(int(value))

    def on_move(self, value: str) -> None:
        self._step_to(int(value.split()[1]))
        self.find("#step-grid").scrollIntoView(to_js({"block": "start"}))

    def on_cell(self, value: str) -> None:
        self._review.try_cell(int(value))
        self._draw_step()

    def on_practise(self, value: str) -> None:
        turn = self._review.turn()
        self.stack.back_to_board()
        if self.session.table.play.id == self._review.play.id:  # unless another tab has dealt afresh
            self.stack.side_games.practise(self._index, turn)
