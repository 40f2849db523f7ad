"""`poker-squares advise`: the coach for other programs, one JSON line in and one out."""

import argparse
from typing import Any

from game.coach.questions import check_coached, check_seen, field, legal_cell, waste_field
from game.coach.verdicts import Verdicts
from game.engine.cards import card_name, parse_card
from game.engine.errors import FormatError
from game.engine.grid import LINE_NAMES
from game.engine.rules import rules_for
from game.engine.seen import Seen
from game.tools.coaches import load_coach
from game.tools.json_lines import answer_all
from game.words.hands import HAND_NAMES
from game.words.reasons import reason_words

_HANDS = [name.lower() for name in HAND_NAMES]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'In: {"mode": "daily", "scoring": "american", "grid": ["As", null, …25 in all], "card": "Th", "on_deck": null}.'
        ' Out: {"cell": 12, "values": {"12": 127.4, …}}, or {"error": "As appears twice"}.'
        ' Add "explain": CELL for the outlook with the card there, and the reason if another cell is better.'
        ' In Waste, add "waste": [the cards thrown away]; the discard is cell 25.'
    )


def run(options: argparse.Namespace) -> int:
    return answer_all(advise)


def question_of(seen: Seen) -> dict[str, Any]:
    """What to ask about this position."""
    *grid, card, on_deck = (None if each is None else card_name(each) for each in (*seen.grid, seen.card, seen.on_deck))
    rules, waste = seen.rules, [card_name(each) for each in seen.waste()]
    question = {"mode": rules.mode, "scoring": rules.scoring.name, "grid": grid, "card": card, "on_deck": on_deck}
    return {**question, "waste": waste} if rules.piles else question


def advise(question: dict[str, Any]) -> dict[str, Any]:
    seen = _seen(question)
    verdicts = Verdicts(load_coach(seen.rules))
    if question.get("explain") is None:
        return verdicts.advice(seen)
    cell = legal_cell(question, "explain", seen)
    reason = verdicts.verdict(seen, cell)["reason"]
    return {
        **verdicts.advice(seen),
        "outlook": {
            # Significant figures, so that only an impossible hand reads as zero.
            name: {hand: float(f"{chance:.4g}") for hand, chance in zip(_HANDS, chances)}
            for name, chances in zip(LINE_NAMES, verdicts.outlook(seen, cell))
        },
        "reason": reason and {"hand": _HANDS[reason["hand"]], "points": reason["points"], "text": reason_words(reason)},
    }


def _seen(question: dict[str, Any]) -> Seen:
    scoring = "" if question.get("scoring") is None else field(question, "scoring", str)
    rules = rules_for(field(question, "mode", str), scoring)
    check_coached(rules)
    grid = field(question, "grid", list)
    if not all(name is None or isinstance(name, str) for name in grid):
        raise FormatError("grid-cell")
    cards = [None if name is None else parse_card(name) for name in grid]
    on_deck = None if question.get("on_deck") is None else parse_card(field(question, "on_deck", str))
    waste = waste_field(question)
    if not all(isinstance(name, str) for name in waste):
        raise FormatError("waste-card")
    seen = Seen(rules, cards, parse_card(field(question, "card", str)), on_deck, (tuple(map(parse_card, waste)),))
    check_seen(seen)
    return seen
