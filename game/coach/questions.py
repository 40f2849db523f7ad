"""Questions from outside: reading them, checking that the rules allow them, and answering one about a move."""

import json
from typing import Any, TypeVar

from game.coach.position import Grid
from game.coach.search import Coach, best_cell
from game.engine.cards import DECK, card_name
from game.engine.errors import FormatError
from game.engine.grid import LEFTMOST, legal_mask
from game.engine.rules import Rules
from game.words.games import title

Kind = TypeVar("Kind")

_KIND_WORDS: dict[type, str] = {str: "a string", list: "a list", int: "a whole number"}


def read_question(text: str) -> dict[str, Any]:
    try:
        question = json.loads(text)
    except RecursionError:
        raise FormatError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise FormatError(f"not JSON: {error}") from None
    if not isinstance(question, dict):
        raise FormatError("not a JSON object")
    return question


def field(question: dict[str, Any], name: str, kind: type[Kind]) -> Kind:
    value = question.get(name)
    if value is None:
        raise FormatError(f"{name} is missing")
    if type(value) is not kind:
        raise FormatError(f"{name} must be {_KIND_WORDS[kind]}")
    return value


def check_cards(cards: list[Any]) -> None:
    for at, card in enumerate(cards):
        if type(card) is not int or card not in DECK:
            raise FormatError("a card must be a number from 0 to 51")
        if card in cards[:at]:
            raise FormatError(f"{card_name(card)} appears twice")


def advice(coach: Coach, grid: Grid, card: int, on_deck: int | None) -> dict[str, Any]:
    _check_move(coach.rules, grid, card, on_deck)
    values = coach.values(grid, card, on_deck)
    return {"cell": best_cell(values), "values": {str(cell): round(value, 3) for cell, value in values.items()}}


def _check_move(rules: Rules, grid: Grid, card: int, on_deck: int | None) -> None:
    if len(grid) != 25:
        raise FormatError(f"a grid has 25 cells, not {len(grid)}")
    check_cards([each for each in (*grid, card, on_deck) if each is not None])
    filled = sum(1 << cell for cell, each in enumerate(grid) if each is not None)
    empty = 25 - filled.bit_count()
    if not empty:
        raise FormatError("the grid is full")
    if on_deck is not None and not rules.on_deck:
        raise FormatError(f"{title(rules)} shows no card on deck: on_deck must be null")
    if on_deck is not None and empty == 1:
        raise FormatError("the 25th card has nothing on deck: on_deck must be null")
    if on_deck is None and rules.on_deck and empty > 1:
        raise FormatError(f"{title(rules)} shows a card on deck: on_deck is missing")
    if not _reachable(rules.placement, filled):
        rule = "each row fills from the left" if rules.placement == LEFTMOST else "every card goes beside another"
        raise FormatError(f"{title(rules)} cannot reach this grid: {rule}")


def _reachable(placement: int, filled: int) -> bool:
    reached = 0
    while step := legal_mask(placement, reached) & filled:
        reached |= step & -step
    return reached == filled
