"""The coach as the page's worker calls it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from typing import Any

from game.coach.hindsight import best_arrangement
from game.coach.position import discards_of
from game.coach.questions import check_cards, check_coached, check_seen, field, legal_cell, read_question, waste_field
from game.coach.review import MOST_TURNS, play, review
from game.coach.search import Coach
from game.coach.verdicts import Verdicts
from game.engine.errors import FormatError, GameError
from game.engine.grid import CELLS
from game.engine.moves import PILE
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
        check_coached(rules)
        if rules.coach != name:
            raise FormatError("other-weights", name)
        self._loaded[name] = Verdicts(Coach(rules, bytes(weights)))

    def answer(self, text: str) -> str:
        try:
            request = read_question(text)
            ask, name = field(request, "ask", str), field(request, "rules", str)
            if ask == "solve":  # the one that needs no coach
                return json.dumps(_solve(_rules(name), request))
            if ask not in _ANSWERS:
                raise FormatError("unknown-ask", ask[:20])
            rules = _rules(name)
            check_coached(rules)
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
    turns = MOST_TURNS if request.get("turns") is None else field(request, "turns", int)
    if not 0 <= turns <= MOST_TURNS:
        raise FormatError("turns", MOST_TURNS)
    played = play(verdicts, _deal(rules, request), turns)
    return {"cells": played.moves, "score": played.score}


def _hindsight(verdicts: Verdicts, rules: Rules, request: Request) -> Request:
    played = _round(rules, request)
    # With a waste, the coach's own game keeps other cards.
    return _arranged(rules, [played] if rules.piles else [played, play(verdicts, played.deal)])


def _solve(rules: Rules, request: Request) -> Request:
    """Whatever the rules say of where a card may go: for these lines and this scoring, any two may be swapped."""
    if not rules.scoring.pays:
        raise FormatError("no-points", rules)
    swapping = Rules(rules.mode, scoring=rules.scoring, lines=len(rules.lines), swaps=True)
    return _arranged(swapping, [Round(swapping, _deal(swapping, request))])


def _arranged(rules: Rules, known: list[Round]) -> Request:
    grid, score = best_arrangement(rules, known)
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
    return RULES_BY_NAME[name]


def _seen(rules: Rules, request: Request) -> Seen:
    grid, card = field(request, "grid", list), field(request, "card", int)
    seen = Seen(rules, grid, card, request.get("on_deck"), (tuple(waste_field(request)),))
    check_seen(seen)
    return seen


def _deal(rules: Rules, request: Request) -> tuple[int, ...]:
    deal = field(request, "deal", list)
    if len(deal) != rules.cards:
        raise FormatError("deal-with-piles" if rules.piles else "deal-size", len(deal), rules.cards)
    check_cards(deal)
    return tuple(deal)


def _round(rules: Rules, request: Request) -> Round:
    cells = field(request, "cells", list)
    placed = [cell for cell in cells if not (type(cell) is int and cell == PILE and discards_of(rules))]
    if len(placed) != 25 or any(type(cell) is not int or cell not in CELLS for cell in placed):
        raise FormatError("cells")
    return Round(rules, _deal(rules, request), tuple(cells))
