"""The solver's best for a game of swaps. It needs the worker, but no coach's weights."""

from game.engine.round import Round
from game.engine.rules import ALL_RULES
from game.records.history.coach_scores import keep_coach_scores
from game.session.coaching.client import RUNTIME, CoachClient, Question
from game.session.session import ARRIVED, Session
from game.words.board import TRY_AGAIN
from game.words.coach import failure_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Target:
    def __init__(self, session: Session, client: CoachClient) -> None:
        self._session = session
        self._client = client
        self._found: dict[str, Round] = {}  # for the latest game that was asked about
        session.listeners.append(lambda event: client.work() if event == ARRIVED and self.next_question() else None)

    def arrangement(self) -> Round | None:
        return self._found.get(self._session.table.play.id)

    def next_question(self) -> Question | None:
        is_wanted = self._session.standing.lacks_target(self._session.table.round().rules)
        return self.question(lambda: None) if is_wanted else None

    def insist(self) -> None:
        session = self._session
        if question := self.next_question():
            question.failed = lambda reason: session.tell(failure_words(reason), TRY_AGAIN, "target", seconds=20)
            self._client.ask(question)
            session.tell("Finding the target…", seconds=8)

    def question(self, done: "Callable[[], object]") -> Question:
        session, game = self._session, self._session.table.play.game
        rules = game.rules

        def answered(answer: "Any") -> None:
            self._found = {game.id: Round(rules, tuple(answer["grid"]))}
            keep_coach_scores(session.store, game, [answer["score"]])
            session.catch_up()
            done()

        # A grid that is being rearranged has rules of its own, which the worker does not know.
        alike = [each.name for each in ALL_RULES if (each.scoring, each.lines) == (rules.scoring, rules.lines)]
        return Question(RUNTIME, {"ask": "solve", "rules": alike[0], "deal": list(game.round.deal)}, answered)
