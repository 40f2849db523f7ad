"""The review of a finished round: luck against skill, move by move."""

from pyscript.ffi import to_js

from game.engine.cards import card_words
from game.engine.grid import CELLS, cell_words
from game.engine.marks import HINTED
from game.engine.round import Round
from game.page import app
from game.page.adviser import FAILED, FETCHING, adviser
from game.page.dom import escape
from game.page.reviews import question, review
from game.page.sheets.charts import BOTTOM, TOP, Chart, as_table
from game.page.sheets.parts import box, button, note, picture, row_button
from game.page.sheets.stack import Sheet, back_to_board
from game.page.words import capital
from game.records.table import PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = {"arrowleft": -1, "arrowright": 1, "home": -25, "end": 25}
_TERMS = (
    "Par is what the coach expects before any card. Luck is how the deal moved that. "
    "Each choice is judged only on what you could see at the time."
)


class Review(Sheet):
    title = "Review"
    size = "wide"

    def __init__(self) -> None:
        self._play, self._index, self._round = app.table.play, app.view.index(), app.view.round()
        self._review: Any = None
        self._coachs: Round | None = None
        self._hindsight: Round | None = None
        self._turn = 0

    def on_ask(self, value: str = "") -> None:
        adviser.watcher = self._coach_changed
        review(self._play, self._index, self._reviewed, waiting=True)
        if not self._review:
            self.redraw()

    def _coach_changed(self) -> None:
        if not self._review:
            self.redraw()
        else:
            self._draw_others()

    def _reviewed(self, answer: "Any") -> None:
        if not self._review:
            self._review = answer
            self._turn = answer["costliest"][0]["turn"] if answer["costliest"] else 0
            self.redraw()
        if self.is_open() and not self._hindsight:
            adviser.ask(question("play", self._round), self._played, waiting=True)

    def _played(self, answer: "Any") -> None:
        self._coachs = Round(self._round.rules, self._round.deal, tuple(answer["cells"]))
        self._draw_others()
        if self.is_open():
            adviser.ask(question("hindsight", self._round), self._arranged, waiting=True)

    def _arranged(self, answer: "Any") -> None:
        # Reading order is a legal way to fill the grid in every mode.
        self._hindsight = Round(self._round.rules, tuple(answer["grid"]), CELLS)
        self._draw_others()

    def html(self) -> str:
        answer = self._review
        if not answer:
            return _waiting()
        stepper = [
            button("‹", "by", -1, extra='aria-label="Card before"'),
            '<input type="range" min="1" max="25" data-do="slide" aria-label="Card">',
            button("›", "by", 1, extra='aria-label="Card after"'),
        ]
        beside = [
            '<p id="step-words" aria-live="polite"></p><p class="legend"><span>You</span><span>Coach</span></p>',
            button("Try again from here", "practise"),
        ]
        moment = [box("pager", stepper), box("moment", ['<div id="step-grid"></div>', box("stack", beside)])]
        chart, table = self._chart()
        columns = [
            box("stack chart-part", [chart]),
            box("stack moment-part", moment),
            box("stack", [self._costliest(), table, note(_TERMS)]),
        ]
        data = " ".join([f'data-{name}="{answer[name]:.1f}"' for name in ("par", "luck", "lost")])
        return (
            f'<div id="review" class="stack" {data}>{self._sum()}{box("review-parts", columns)}'
            f'<h3>The same 25 cards</h3><div id="others" class="stack">{self._others()}</div></div>'
        )

    def _sum(self) -> str:
        answer = self._review
        par, luck, lost, score = answer["par"], answer["luck"], answer["lost"], self._round.score
        terms = [
            f"<span>{par:.1f} <small>par</small></span> <span>{'−' if luck < 0 else '+'}</span>",
            f"<span>{abs(luck):.1f} <small>{'bad luck' if luck < 0 else 'luck'}</small></span> <span>−</span>",
            f"<span>{lost:.1f} <small>lost to choices</small></span> <span>=</span>",
            f"<span>{score} <small>your score</small></span>",
        ]
        return (
            f'<div class="sum" role="status"><div class="grade">{answer["grade"]} <small>grade</small></div>'
            f"<p>{' '.join(terms)}</p></div>"
        ) + (note("This round was played with hints.") if self._play.marks & HINTED else "")

    def _chart(self) -> tuple[str, str]:
        moves = self._review["moves"]
        points = [(turn, move[when]) for turn, move in enumerate(moves) for when in ("before", "after")]
        chart = Chart(25, min([value for _, value in points]), max([value for _, value in points]))
        chart.line(points)
        rows: list[list[object]] = []
        for turn, move in enumerate(moves):
            if move["mistake"]:
                chart.line([(turn, move["before"]), (turn, move["after"])], "costly")
                chart.dot(turn, move["after"], "costly")
            if turn % 5 == 4 or not turn:
                chart.label(turn, turn + 1)
            area = f'x="{chart.x(turn - 0.5)}" y="{TOP}" width="{chart.pitch:.1f}" height="{BOTTOM - TOP}"'
            chart.shapes.append(f'<rect class="step" data-do="turn" data-value="{turn}" {area}/>')
            rows.append(
                [f"{turn + 1}. {card_words(self._round.deal[turn])}", f"{move['after']:.1f}", f"{move['lost']:.1f}"]
            )
        title = "Expected final score, card by card"
        return f"<h3>{title}</h3>" + chart.svg(title), as_table(["Card", "Expected", "Lost"], rows)

    def _costliest(self) -> str:
        rows = []
        for costly in self._review["costliest"]:
            turn = costly["turn"]
            title = f"Card {turn + 1}, {card_words(self._round.deal[turn])}"
            lost = self._review["moves"][turn]["lost"]
            rows.append(row_button("costly", turn, title, escape(costly["sentence"]), f"−{lost:.1f}"))
        return "<h3>Costliest moves</h3>" + (box("list", rows) if rows else "<p>The coach found no mistake.</p>")

    def _others(self) -> str:
        games = (("You", self._round), ("The coach", self._coachs), ("Best found", self._hindsight))
        grids = [picture(round, f"{name}: <b>{round.score}</b>") for name, round in games if round]
        words = "The coach played blind, as you did. The best found was arranged with hindsight, all cards face up."
        return box("side-by-side", grids) + (note(words) if self._hindsight else _waiting())

    def _draw_others(self) -> None:
        if self.is_top():
            self.find("#others").innerHTML = self._others()

    def drawn(self) -> None:
        if self._review:
            self._step_to(self._turn)

    def _step_to(self, turn: int) -> None:
        self._turn = turn = min(24, max(0, turn))
        move = self._review["moves"][turn]
        agreed = move["best"] == move["cell"] or not move["lost"]
        rings = {move["cell"]: "yours"} if agreed else {move["cell"]: "yours", move["best"]: "coachs"}
        self.find("#step-grid").innerHTML = picture(self._round.rewind(turn + 1), rings=rings)
        words = f"<b>Card {turn + 1}:</b> {card_words(self._round.deal[turn])} at {cell_words(move['cell'])}. "
        if agreed:
            words += "The coach agrees."
        elif move["mistake"]:
            words += f"{capital(cell_words(move['best']))} was better by <b>{move['lost']:.1f}</b>."
        else:
            words += f"The coach leans to {cell_words(move['best'])}, but it is too close to call."
        self.find("#step-words").innerHTML = f"{words} Expected final score: {move['after']:.1f}."
        self.find("[type=range]").value = turn + 1
        if shown := self.find("[data-shown]"):
            shown.removeAttribute("data-shown")
        self.find(f'.step[data-value="{turn}"]').setAttribute("data-shown", "")

    def key(self, name: str) -> bool:
        if self._review and name in _KEYS:
            self._step_to(self._turn + _KEYS[name])
            return True
        return False

    def on_by(self, value: str) -> None:
        self._step_to(self._turn + int(value))

    def on_slide(self, value: str) -> None:
        self._step_to(int(value) - 1)

    def on_turn(self, value: str) -> None:
        self._step_to(int(value))

    def on_costly(self, value: str) -> None:
        self._step_to(int(value))
        self.find("#step-grid").scrollIntoView(to_js({"block": "nearest"}))

    def on_practise(self, value: str) -> None:
        if app.table.slot != PRACTICE:
            app.view.way_back, app.view.original = app.address.place, self._round.score
        app.table.practise(self._play.game.single(self._index), self._turn)
        back_to_board()
        app.visit(PRACTICE)


def _waiting() -> str:
    status = f'<p role="status">{escape(adviser.status())}</p>'
    if adviser.state == FAILED:
        return status + box("buttons", [button("Try again", "ask")])
    value = f'max="100" value="{adviser.percent()}"' if adviser.state == FETCHING else ""
    return f'{status}<progress aria-label="The coach’s progress" {value}></progress>'


def show_review() -> None:
    sheet = Review()
    sheet.show()
    sheet.on_ask()
