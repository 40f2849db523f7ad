"""Questions from outside: reading them, and checking that the rules allow them.

A fault is a FormatError with a reason and its details, which `game.words.questions` words.
"""

import json
from typing import Any

from game.coach.position import discards_of, filled_cells, legal_targets
from game.engine.cards import DECK, card_name
from game.engine.errors import FormatError
from game.engine.grid import LEFTMOST, legal_mask
from game.engine.rules import Rules
from game.engine.seen import Seen

_WRONG_KIND: dict[type, str] = {str: "not-a-string", list: "not-a-list", int: "not-a-number"}


def read_question(text: str) -> dict[str, Any]:
    try:
        question = json.loads(text)
    except RecursionError:
        raise FormatError("too-deep") from None
    except ValueError as error:
        raise FormatError("not-json", str(error)) from None
    if not isinstance(question, dict):
        raise FormatError("not-an-object")
    return question


def field[Kind](question: dict[str, Any], name: str, kind: type[Kind]) -> Kind:
    value = question.get(name)
    if value is None:
        raise FormatError("missing", name)
    if type(value) is not kind:
        raise FormatError(_WRONG_KIND[kind], name)
    return value


def waste_field(question: dict[str, Any]) -> list[Any]:
    return [] if question.get("waste") is None else field(question, "waste", list)


def check_coached(rules: Rules) -> None:
    if not rules.coach:
        raise FormatError("no-coach", rules)


def check_cards(cards: list[Any]) -> None:
    for at, card in enumerate(cards):
        if type(card) is not int or card not in DECK:
            raise FormatError("card-number")
        if card in cards[:at]:
            raise FormatError("card-twice", card_name(card))


def check_seen(seen: Seen) -> None:
    rules, on_deck = seen.rules, seen.on_deck
    if len(seen.grid) != 25:
        raise FormatError("grid-size", len(seen.grid))
    waste = seen.waste()
    if len(waste) > discards_of(rules):
        raise FormatError("waste-size" if discards_of(rules) else "no-waste", rules, discards_of(rules))
    check_cards([*[each for each in (*seen.grid, seen.card, on_deck) if each is not None], *waste])
    empty = seen.grid.count(None)
    if not empty:
        raise FormatError("grid-full")
    if on_deck is not None and not rules.on_deck:
        raise FormatError("no-deck", rules)
    if on_deck is not None and empty == 1:
        raise FormatError("last-card")
    if on_deck is None and rules.on_deck and empty > 1:
        raise FormatError("deck-missing", rules)
    if not _reachable(rules.placement, filled_cells(seen.grid)):
        raise FormatError("not-from-the-left" if rules.placement == LEFTMOST else "not-joined", rules)


def legal_cell(question: dict[str, Any], name: str, seen: Seen) -> int:
    cell = field(question, name, int)
    if cell not in legal_targets(seen):
        raise FormatError("illegal-cell", name)
    return cell


def _reachable(placement: int, filled: int) -> bool:
    reached = 0
    while step := legal_mask(placement, reached) & filled:
        reached |= step & -step
    return reached == filled
