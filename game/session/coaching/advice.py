"""What the coach says at the board: a hint when asked, and in practice a verdict on every move."""

from game.session.coaching.analysis import move_request
from game.session.coaching.client import CoachClient, Question
from game.session.session import PLACED, Session
from game.session.spotlight import spot_on
from game.words import coach as words
from game.words.board import TRY_AGAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Advice:
    def __init__(self, session: Session, client: CoachClient) -> None:
        self._session = session
        self._client = client
        self._question: Question | None = None
        self._asked_of: object = None
        self._status = ""
        session.listeners.append(self._heard)
        client.watchers.append(self._report)

    def hint(self) -> None:
        self._ask(move_request("hint", self._session.table.round()), self._show_hint, "hint-again")

    def _heard(self, event: str) -> None:
        session = self._session
        if self._question and self._asked_of != self._position():
            self._client.withdraw(self._question)
            self._question = None
        before, round = session.scene.before, session.table.round()
        is_judged = session.table.side and session.table.side.is_judged
        if event == PLACED and is_judged and before and round.rules.coach and round.card is not None:
            request = move_request("move", before, round.moves[-1])
            self._ask(request, self._show_verdict, "")

    def _ask(self, request: "dict[str, Any]", show: "Callable[[Any], None]", retry: str) -> None:
        table = self._session.table
        self._asked_of = self._position()

        def answered(answer: "Any") -> None:
            self._question = None
            if self._asked_of == self._position():
                show(answer)

        def failed(reason: str) -> None:
            self._question = self._session.notices.remark = None
            self._session.tell(words.failure_words(reason), TRY_AGAIN if retry else "", retry, seconds=20)

        if self._question:
            self._client.withdraw(self._question)
        self._question, self._status = Question(table.round().rules.coach, request, answered, failed), ""
        self._client.ask(self._question)
        self._report()

    def _position(self) -> object:
        table = self._session.table
        return table.route.kind, table.play.id, table.round().moves

    def _report(self) -> None:
        if self._question:
            stage, percent = self._client.status(self._question.coach)
            status = words.status_words(stage, percent)
            if status != self._status and (stage != "thinking" or self._status):
                self._status = status
                self._session.remark(status)

    def _show_verdict(self, verdict: "Any") -> None:
        if verdict["mistake"] and verdict["reason"]:
            self._session.scene.spot = spot_on(verdict["reason"]["lines"])
        self._session.remark(words.verdict_words(verdict, with_reason=True))

    def _show_hint(self, hint: "Any") -> None:
        values, best = {int(cell): value for cell, value in hint["values"].items()}, hint["cell"]
        # A gap too small to print is no gap: such a cell is as good as the best.
        costs = {cell: max(0.0, round(values[best] - value, 1)) for cell, value in values.items()}
        tells = max(costs.values()) > 0
        if self._session.show_hint(costs, best, marks_game=tells):
            self._session.notices.speech = words.choice_words(best, values[best])
            self._session.remark(words.advice_words(hint["why"]) if tells else words.FREE_HINT)
