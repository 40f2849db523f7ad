"""The coach as the page's worker calls it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from typing import Any

from game.coach.hindsight import best_arrangement
from game.coach.questions import advice, check_cards, field, read_question
from game.coach.review import play, review
from game.coach.search import Coach
from game.engine.errors import FormatError, IllegalMoveError
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME, Rules

Request = dict[str, Any]


class Service:
    def __init__(self) -> None:
        self._coaches: dict[str, Coach] = {}

    def load(self, rules_name: str, weights: bytes) -> None:
        """Raises FormatError for unknown rules, and for weights that are damaged or meant for other rules."""
        self._coaches[rules_name] = Coach(_rules(rules_name), bytes(weights))

    def answer(self, request: str) -> str:
        try:
            question = read_question(request)
            ask, name = field(question, "ask", str), field(question, "rules", str)
            if ask not in _ANSWERS:
                raise FormatError(f"unknown ask {ask[:20]!r}: choose from {', '.join(_ANSWERS)}")
            if _rules(name).name not in self._coaches:
                raise FormatError(f"the weights for {name} are not loaded")
            return json.dumps(_ANSWERS[ask](self._coaches[name], question))
        except (FormatError, IllegalMoveError) as error:
            return json.dumps({"error": str(error)})


def _hint(coach: Coach, request: Request) -> Request:
    return advice(coach, field(request, "grid", list), field(request, "card", int), request.get("on_deck"))


def _review(coach: Coach, request: Request) -> Request:
    return review(coach, _round(coach, request))


def _play(coach: Coach, request: Request) -> Request:
    played = play(coach, _deal(request))
    return {"cells": played.cells, "score": played.score}


def _hindsight(coach: Coach, request: Request) -> Request:
    played = _round(coach, request)
    grid, score = best_arrangement(coach.rules, [played, play(coach, played.deal)])
    return {"grid": grid, "score": score}


_ANSWERS: dict[str, Callable[[Coach, Request], Request]] = {
    "hint": _hint,
    "review": _review,
    "play": _play,
    "hindsight": _hindsight,
}


def _rules(name: str) -> Rules:
    if name not in RULES_BY_NAME:
        raise FormatError(f"unknown rules {name[:20]!r}: choose from {', '.join(RULES_BY_NAME)}")
    return RULES_BY_NAME[name]


def _deal(request: Request) -> tuple[int, ...]:
    deal = field(request, "deal", list)
    if len(deal) != 25:
        raise FormatError(f"a deal has 25 cards, not {len(deal)}")
    check_cards(deal)
    return tuple(deal)


def _round(coach: Coach, request: Request) -> Round:
    cells = field(request, "cells", list)
    if len(cells) != 25 or any(type(cell) is not int for cell in cells):
        raise FormatError("cells must be a list of 25 cell numbers")
    return Round(coach.rules, _deal(request), tuple(cells))
