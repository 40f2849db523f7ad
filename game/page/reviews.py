"""Gets the coach's review of a round, and keeps the points lost with its game."""

from game.engine.round import Round
from game.page import app
from game.page.adviser import adviser
from game.page.dom import later
from game.records.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_queued: set[tuple[str, int]] = set()
_latest: "tuple[dict[str, Any], Any] | None" = None  # nearly always the round that the player opens next


def question(ask: str, round: Round) -> "dict[str, Any]":
    return {"ask": ask, "rules": round.rules.name, "deal": list(round.deal), "cells": list(round.cells)}


def review(play: Play, index: int, done: "Callable[[Any], None]", waiting: bool) -> None:
    request = question("review", play.game.rounds[index])

    def answered(answer: "Any") -> None:
        global _latest
        _latest = (request, answer)
        done(answer)
        if index not in play.lost:
            later(lambda: _note(play, index, round(answer["lost"] * 10)))

    if _latest and _latest[0] == request:
        answered(_latest[1])
    else:
        adviser.ask(request, answered, waiting)


def _note(play: Play, index: int, tenths: int) -> None:
    app.saves.note_review(play, index, tenths)
    _queued.discard((play.deal, index))
    app.catch_up()


def grade_quietly(play: Play) -> None:
    """Review the rounds that have no figure yet, whenever the coach is free."""
    for index, each in enumerate(play.game.rounds):
        if each.finished and index not in play.lost and (play.deal, index) not in _queued:
            _queued.add((play.deal, index))
            review(play, index, lambda answer: None, waiting=False)
