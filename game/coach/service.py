"""The coach as the page's worker calls it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from typing import Any

from game.coach.hindsight import best_arrangement
from game.coach.questions import check_cards, check_coached, check_seen, field, legal_cell, read_question
from game.coach.review import play, review
from game.coach.search import Coach
from game.coach.verdicts import Verdicts
from game.engine.errors import FormatError, GameError
from game.engine.grid import CELLS
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME, Rules
from game.engine.seen import Seen

Request = dict[str, Any]


class Service:
    def __init__(self) -> None:
        self._loaded: dict[str, Verdicts] = {}

    def load(self, name: str, weights: bytes) -> None:
        """`name` is a `Rules.coach`. Raises FormatError for another, and for weights that are damaged or foreign."""
        rules = _rules(name)
        if rules.coach != name:
            raise FormatError("other-weights", name)
        self._loaded[name] = Verdicts(Coach(rules, bytes(weights)))

    def answer(self, text: str) -> str:
        try:
            request = read_question(text)
            ask, name = field(request, "ask", str), field(request, "rules", str)
            if ask not in _ANSWERS:
                raise FormatError("unknown-ask", ask[:20])
            rules = _rules(name)
            if rules.coach not in self._loaded:
                raise FormatError("not-loaded", rules.coach)
            return json.dumps(_ANSWERS[ask](self._loaded[rules.coach], rules, request))
        except GameError as error:
            return json.dumps({"error": error.args[0]})


def _hint(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    return verdicts.hint(_seen(rules, request))


def _move(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    seen = _seen(rules, request)
    return verdicts.verdict(seen, legal_cell(request, "cell", seen))


def _review(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    return review(verdicts, _round(rules, request))


def _play(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    turns = 25 if request.get("turns") is None else field(request, "turns", int)
    if not 0 <= turns <= 25:
        raise FormatError("turns")
    played = play(verdicts, _deal(request), turns)
    return {"cells": played.moves, "score": played.score}


def _hindsight(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    played = _round(rules, request)
    grid, score = best_arrangement(rules, [played, play(verdicts, played.deal)])
    return {"grid": grid, "score": score}


_ANSWERS: dict[str, Callable[[Verdicts, Rules, Request], Request]] = {
    "hint": _hint,
    "move": _move,
    "review": _review,
    "play": _play,
    "hindsight": _hindsight,
}


def _rules(name: str) -> Rules:
    if name not in RULES_BY_NAME:
        raise FormatError("unknown-rules", name[:20])
    check_coached(RULES_BY_NAME[name])
    return RULES_BY_NAME[name]


def _seen(rules: Rules, request: Request) -> Seen:
    seen = Seen(rules, field(request, "grid", list), field(request, "card", int), request.get("on_deck"))
    check_seen(seen)
    return seen


def _deal(request: Request) -> tuple[int, ...]:
    deal = field(request, "deal", list)
    if len(deal) != 25:
        raise FormatError("deal-size", len(deal))
    check_cards(deal)
    return tuple(deal)


def _round(rules: Rules, request: Request) -> Round:
    cells = field(request, "cells", list)
    if len(cells) != 25 or any(type(cell) is not int or cell not in CELLS for cell in cells):
        raise FormatError("cells")
    return Round(rules, _deal(request), tuple(cells))
