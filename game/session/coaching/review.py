"""An open review: what it has asked the coach, what has come, and which move and cell are on show."""

from game.engine.grid import CELLS
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.rules import PILE_SIZE
from game.records.play import Play
from game.session.coaching.analysis import Analysis, move_request, round_request
from game.session.coaching.client import CoachClient, Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Review:
    """Of some rounds of one game. It asks one question at a time, the most pressing first."""

    def __init__(
        self, client: CoachClient, analysis: Analysis, play: Play, rounds: list[int], changed: "Callable[[], None]"
    ) -> None:
        self.play = play
        self.rounds = [analysis.findings(play, index) for index in rounds]
        self.fault = ""
        self._client = client
        self._analysis = analysis
        self._changed = changed
        self._question: Question | None = None
        self._is_open = False

    def open(self) -> None:
        """Also tries again after a fault."""
        if not self._is_open:
            self._client.watchers.append(self._changed)
        self._is_open, self.fault = True, ""
        self._ask()

    def close(self) -> None:
        if self._is_open:
            self._client.watchers.remove(self._changed)
        if self._question:
            self._client.withdraw(self._question)
        self._is_open, self._question = False, None

    def is_ready(self) -> bool:
        return not [each for each in self.rounds if not each.review]

    def status(self) -> tuple[str, int]:
        stage, percent = self._client.status(self.play.game.rules.coach)
        reviewed = len([each for each in self.rounds if each.review])
        return stage, 100 * reviewed // len(self.rounds) if stage == "thinking" else percent

    def total(self, figure: str) -> float:
        return round(sum([float(each.review[figure]) for each in self.rounds]), 1)

    def coachs_score(self) -> int | None:
        scores = [each.coachs.score for each in self.rounds if each.coachs]
        return sum(scores) if len(scores) == len(self.rounds) else None

    def moves(self, having: str) -> "list[tuple[int, int, Any]]":
        """The moves that are a `mistake`, the costliest first, or `hard`: each with its round's index and its turn."""
        found = [
            (-move["lost"], each.index, turn)
            for each in self.rounds
            for turn, move in enumerate(each.review["moves"])
            if move[having]
        ]
        reviews = {each.index: each.review for each in self.rounds}
        return [(index, turn, reviews[index]["moves"][turn]) for _, index, turn in sorted(found)]

    def _next_question(self) -> Question | None:
        for findings in self.rounds:
            if not findings.review:
                return self._analysis.review_question(findings, self._answered)
        for findings in self.rounds:
            if not findings.coachs:
                return self._analysis.play_question(findings, findings.round.rules.cards, self._answered)
        return None

    def _ask(self) -> None:
        if self._is_open and not self._question and not self.fault and (question := self._next_question()):
            self._question, question.failed = question, self._failed
            self._client.ask(question)

    def _answered(self) -> None:
        self._question = None
        self._ask()
        self._changed()

    def _failed(self, reason: str) -> None:
        self._question, self.fault = None, reason
        self._changed()


class RoundReview(Review):
    """Steps through one round, and tries the card in any cell."""

    def __init__(
        self, client: CoachClient, analysis: Analysis, play: Play, index: int, changed: "Callable[[], None]"
    ) -> None:
        super().__init__(client, analysis, play, [index], changed)
        self.findings = self.rounds[0]
        self.hindsight: Round | None = None
        self._turn: int | None = None
        self._cell: int | None = None
        self._verdicts: dict[tuple[int, int], Any] = {}

    def turn(self) -> int:
        """It opens on the costliest move."""
        if self._turn is None:
            return (self.moves("mistake") or self.moves("hard") or [(0, 0, None)])[0][1]
        return self._turn

    def cell(self) -> int:
        return self.findings.round.moves[self.turn()] if self._cell is None else self._cell

    def verdict(self) -> "Any":
        """On the cell on show, once it has come."""
        return self._verdicts.get((self.turn(), self.cell()))

    def step_to(self, turn: int) -> None:
        self._turn, self._cell = min(len(self.findings.round.moves) - 1, max(0, turn)), None
        self._ask()

    def try_cell(self, cell: int) -> None:
        before = self.findings.round.rewind(self.turn())
        if cell in before.legal_cells() + [PILE for pile in before.piles if len(pile) < PILE_SIZE]:
            self._cell = cell
            self._ask()

    def _next_question(self) -> Question | None:
        round, question = self.findings.round, super()._next_question()
        if question:
            return question
        if not self.verdict():
            shown = (self.turn(), self.cell())

            def judged(verdict: "Any") -> None:
                self._verdicts[shown] = verdict
                self._answered()

            return Question(round.rules.coach, move_request("move", round.rewind(shown[0]), shown[1]), judged)
        if not self.hindsight:
            return Question(round.rules.coach, round_request("hindsight", round), self._arranged)
        return None

    def _arranged(self, answer: "Any") -> None:
        # Reading order is a legal way to fill the grid in every mode.
        self.hindsight = Round(self.findings.round.rules, tuple(answer["grid"]), CELLS)
        self._answered()
