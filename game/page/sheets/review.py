"""The review of a finished round: asks the coach, and steps through the moves."""

from pyscript.ffi import to_js

from game.engine.grid import CELLS
from game.engine.marks import HINTED
from game.engine.round import Round
from game.page import app
from game.page.adviser import FAILED, FETCHING, adviser
from game.page.dom import escape
from game.page.reviews import question, review
from game.page.sheets.parts import box, button, note, picture
from game.page.sheets.review_markup import is_agreed, move_words, review_html
from game.page.sheets.stack import Sheet, back_to_board
from game.records.table import PRACTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = {"arrowleft": -1, "arrowright": 1, "home": -25, "end": 25}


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
        if not self._review:
            return _waiting()
        return review_html(self._review, self._round, bool(self._play.marks & HINTED), self._others())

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
        rings = {move["cell"]: "yours"} if is_agreed(move) else {move["cell"]: "yours", move["best"]: "coachs"}
        self.find("#step-grid").innerHTML = picture(self._round.rewind(turn + 1), rings=rings)
        self.find("#step-words").innerHTML = move_words(move, self._round, turn)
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
            app.view.way_back, app.view.original = app.table.at, self._round.score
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
