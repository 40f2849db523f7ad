"""Sorts the mistakes of finished rounds into habits and drills, whenever the coach has nothing else to do."""

from game.engine.drills import drill_of
from game.engine.marks import HINTED
from game.records.history.pages import find_play
from game.records.learning.leaks import LEAKS, LeakReport, find_unsorted, is_sorted, note_leaks
from game.records.learning.schedule import Schedule
from game.records.store.items import Items
from game.session.coaching.analysis import Analysis, Findings, move_request
from game.session.coaching.client import CoachClient, Question
from game.session.jobs import run
from game.session.session import PLACED, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DRILLS_A_ROUND = 3


class Learning:
    def __init__(self, session: Session, client: CoachClient, analysis: Analysis) -> None:
        self.waiting: list[tuple[str, int]] = []  # games' ids and rounds' indexes, the next last
        self.changed: Callable[[], None] = lambda: None
        self._session = session
        self._client = client
        self._analysis = analysis
        self._findings: Findings | None = None  # of the round in hand
        self._turns: list[int] | None = None  # its mistakes that are still to be made into drills
        self._report: tuple[str, LeakReport] | None = None
        self._has_searched = self._is_wanted = False
        session.listeners.append(self._heard)

    def report(self) -> LeakReport:
        text = Items(self._session.store, LEAKS).text()
        if not self._report or self._report[0] != text:
            self._report = text, LeakReport(self._session.store)
        return self._report[1]

    def take_in_history(self) -> None:
        """The player is looking at the report, which is reason enough to start the coach."""
        self._is_wanted = True
        self._search()

    def is_held_up(self) -> bool:
        return bool(self._findings and self._client.is_held_up(self._findings.round.rules.coach))

    def insist(self) -> None:
        """Even if the coach is held back, or has failed."""
        if question := self.next_question():
            question.failed = lambda reason: self.changed()
            self._client.ask(question)

    def next_question(self) -> Question | None:
        if not (self._is_wanted or self._client.is_running()):
            return None
        if not self._has_searched:
            self._search()
        findings = self._findings = self._findings or self._next_round()
        if not findings:
            return None
        if not findings.review:
            return self._analysis.question_on(findings, with_own_game=False)
        verdicts, round = findings.review["moves"], findings.round
        if self._turns is None:
            costs = sorted([(each["lost"], turn) for turn, each in enumerate(verdicts) if each["mistake"]])
            self._turns = [turn for _, turn in costs[-_DRILLS_A_ROUND:] if not round.rules.piles]
        if not self._turns:
            self._note(findings)
            return self.next_question()
        turn = self._turns[-1]
        before = round.rewind(turn)

        def answered(verdict: "Any") -> None:
            if self._findings is findings and self._turns and self._turns[-1] == turn:
                self._turns.pop()
                if drill := drill_of(before.seen(), verdict):
                    Schedule(self._session.store).add(drill, self._session.device.now())

        return Question(round.rules.coach, move_request("move", before, round.moves[turn]), answered)

    def _heard(self, event: str) -> None:
        table = self._session.table
        if event == PLACED and table.route.on_record and table.round().finished and table.round().rules.coach:
            self.waiting.append((table.play.id, table.index()))

    def _search(self) -> None:
        found: list[tuple[str, int]] = []

        def done() -> None:
            self.waiting = [each for each in found if each not in self.waiting] + self.waiting
            self._client.work()
            self.changed()

        self._has_searched = True
        run(self._session.device, find_unsorted(self._session.store, found), done)

    def _next_round(self) -> Findings | None:
        saves = self._session.saves
        while self.waiting:
            game_id, index = self.waiting[-1]
            play = None if is_sorted(saves.store, game_id, index) else find_play(saves, game_id)
            if play and not play.marks & HINTED and [each for each in play.game.rounds[index:][:1] if each.finished]:
                return self._analysis.known(play, index) or Findings(play, index)
            self.waiting.pop()
        return None

    def _note(self, findings: Findings) -> None:
        # Everything may have been erased meanwhile.
        if find_play(self._session.saves, findings.play.id):
            note_leaks(self._session.store, findings.play, findings.index, findings.review["moves"])
        self.waiting = [each for each in self.waiting if each != (findings.play.id, findings.index)]
        self._findings = self._turns = None
        self._session.device.later(self.changed)
