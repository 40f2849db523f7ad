"""The coach's work on a round, done a move at a time while the player thinks. None of it shows until the round ends."""

from game.engine.round import Round
from game.engine.rules import ALL_RULES
from game.records.counting import note_review
from game.records.history.coach_scores import keep_coach_scores
from game.records.play import Play
from game.session.coaching.client import EXTRAS, CoachClient, Question
from game.session.session import ARRIVED, PLACED, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_UNDER_WAY = 3  # cards placed in this visit
_MOST_KEPT = 24
_BEFORE_OTHER_WEIGHTS = 5_000


def move_request(ask: str, before: Round, cell: int | None = None) -> "dict[str, Any]":
    """Only what the player could see."""
    seen = before.seen()
    request = {"ask": ask, "rules": seen.rules.name, "grid": seen.grid, "card": seen.card, "on_deck": seen.on_deck}
    if cell is not None:
        request["cell"] = cell
    if seen.piles:
        request["waste"] = list(seen.piles[0])
    return request


def round_request(ask: str, round: Round) -> "dict[str, Any]":
    return {"ask": ask, "rules": round.rules.name, "deal": list(round.deal), "cells": list(round.moves)}


class Findings:
    """What the coach has done so far on one round."""

    def __init__(self, play: Play, index: int) -> None:
        self.play = play
        self.index = index
        self.round = play.game.rounds[index]
        self.moves_seen = self.turns_played = 0
        self.review: Any = None
        self.coachs: Round | None = None  # its own game on the deal


class Analysis:
    def __init__(self, session: Session, client: CoachClient) -> None:
        self._session = session
        self._client = client
        self._kept: list[Findings] = []  # the latest last
        self._ungraded: list[Findings] = []
        session.listeners.append(self._heard)
        self._heard(ARRIVED)

    def known(self, play: Play, index: int) -> Findings | None:
        round = play.game.rounds[index]
        for each in self._kept:
            moves = each.round.moves
            if each.round.deal == round.deal and each.round.rules is round.rules and round.moves[: len(moves)] == moves:
                each.play, each.round = play, round
                return each
        return None

    def findings(self, play: Play, index: int) -> Findings:
        if known := self.known(play, index):
            return known
        self._kept = self._kept[1 - _MOST_KEPT :] + [Findings(play, index)]
        return self._kept[-1]

    def review_question(self, findings: Findings, done: "Callable[[], object]") -> Question:
        def answered(review: "Any") -> None:
            findings.review, findings.moves_seen = review, len(findings.round.moves)
            done()
            self._session.device.later(lambda: self._note(findings), 30)

        return Question(findings.round.rules.coach, round_request("review", findings.round), answered)

    def play_question(self, findings: Findings, turns: int, done: "Callable[[], object]") -> Question:
        round = findings.round

        def answered(game: "Any") -> None:
            findings.turns_played = max(turns, findings.turns_played)
            if turns >= 25 and (played := Round(round.rules, round.deal, tuple(game["cells"]))).finished:
                findings.coachs = played
                self._tell_coachs_scores()
            done()

        request = {"ask": "play", "rules": round.rules.name, "deal": list(round.deal), "turns": turns}
        return Question(round.rules.coach, request, answered)

    def grade(self, play: Play) -> None:
        """Review the finished rounds that have no figure yet, whenever the coach is free."""
        for index, each in enumerate(play.game.rounds):
            if each.finished and each.rules.coach and index not in play.lost:
                findings = self.findings(play, index)
                if findings not in self._ungraded:
                    self._ungraded = self._ungraded[1 - _MOST_KEPT :] + [findings]
        self._client.work()

    def _heard(self, event: str) -> None:
        table = self._session.table
        if event in (PLACED, ARRIVED) and table.route.on_record:
            self._tell_coachs_scores()
            self.grade(table.play)

    def next_question(self) -> Question | None:
        table = self._session.table
        placed = self._session.placed
        if not (placed >= _UNDER_WAY or (placed and table.round().finished) or self._client.is_running()):
            return None
        if table.route.on_record and table.round().rules.coach and table.round().moves:
            findings = self.findings(table.play, table.index())
            is_wanted = findings.round.finished or not table.play.over
            if is_wanted and (question := self.question_on(findings, with_own_game=True)):
                return question
            if table.play.game.finished and None in self._session.standing.coachs:
                findings = self.findings(table.play, self._session.standing.coachs.index(None))
                if not findings.coachs:
                    return self.play_question(findings, findings.turns_played + 1, lambda: None)
        self._ungraded = [each for each in self._ungraded if not each.review]
        return self.question_on(self._ungraded[-1], with_own_game=False) if self._ungraded else None

    def question_on(self, findings: Findings, with_own_game: bool) -> Question | None:
        round, turn = findings.round, findings.moves_seen
        if turn < len(round.moves):

            def answered(verdict: object) -> None:
                findings.moves_seen = max(turn + 1, findings.moves_seen)

            return Question(round.rules.coach, move_request("move", round.rewind(turn), round.moves[turn]), answered)
        if round.finished and not findings.review:
            return self.review_question(findings, lambda: None)
        if with_own_game and not findings.coachs:
            return self.play_question(findings, findings.turns_played + 1, lambda: None)
        return None

    def _tell_coachs_scores(self) -> None:
        """On the finished rounds of the game on the table."""
        session = self._session
        game, known = session.table.play.game, session.standing.coachs
        played = {
            each.round.deal: each.coachs.score for each in self._kept if each.coachs and each.round.rules is game.rules
        }
        scores = [played.get(each.deal, score) if each.finished else None for each, score in zip(game.rounds, known)]
        if scores != known and game.rules.coach:
            keep_coach_scores(session.store, game, scores)
            session.catch_up()

    def _note(self, findings: Findings) -> None:
        if findings.index not in findings.play.lost:
            note_review(self._session.saves, findings.play, findings.index, round(findings.review["lost"] * 10))
            self._session.catch_up()
        # A player who has finished a round will be back, and may be offline then.
        every = list({rules.coach for rules in ALL_RULES if rules.coach}) + [EXTRAS]
        self._session.device.later(lambda: self._client.prefetch(every), _BEFORE_OTHER_WEIGHTS)
