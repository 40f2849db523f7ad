"""A solution to Maverick, or the solver's best beside a finished game of swaps."""

from game.engine.maverick import solution
from game.engine.round import Round
from game.page.sheets.parts import box, button, note, picture
from game.page.sheets.stack import Sheet, Stack
from game.words.board import TRY_AGAIN
from game.words.coach import failure_words, status_words
from game.words.results import SOLVER, YOU


class Solution(Sheet):
    title = "A solution"

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        round = self.session.table.round()
        self._solved = Round(round.rules, tuple(solution(round.deal) or round.deal))
        self.session.change_table(self.session.table.take_hint)

    def html(self) -> str:
        return picture(self._solved) + note("There may be others. This game now counts as played with a hint.")


class BestFound(Sheet):
    title = SOLVER

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._own = self.session.table.round()
        self._fault = ""
        self._ask()

    def html(self) -> str:
        found = self.stack.coaching.target.arrangement()
        pairs = [(YOU, self._own), (SOLVER, found)]
        grids = box("side-by-side", [picture(each, f"{name}: <b>{each.score}</b>") for name, each in pairs if each])
        if self._fault:
            return f'{grids}<p role="status">{failure_words(self._fault)}</p>' + box(
                "buttons", [button(TRY_AGAIN, "ask")]
            )
        return grids + note(status_words("thinking", 0)) * (not found)

    def _ask(self) -> None:
        coaching = self.stack.coaching
        if not coaching.target.arrangement():
            question = coaching.target.question(self.redraw)
            question.failed = self._failed
            coaching.client.ask(question)

    def _failed(self, reason: str) -> None:
        self._fault = reason
        self.redraw()

    def on_ask(self, value: str) -> None:
        self._fault = ""
        self._ask()
        self.redraw()


def solution_of(stack: Stack, value: str) -> Sheet:
    return (BestFound if stack.session.table.round().rules.scoring.pays else Solution)(stack, value)
