"""`poker-squares solve`: the best grid for 25 cards, one JSON line in and one out."""

import argparse
from typing import Any

from game.coach.hindsight import arrangement
from game.coach.questions import check_cards, field
from game.engine.cards import card_name, parse_card
from game.engine.errors import FormatError
from game.engine.round import Round
from game.engine.rules import SHUFFLE
from game.tools.json_lines import answer_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'In: {"cards": ["As", …25 in all]}. Out: {"grid": ["Th", …row by row], "score": 222, "proved": true},'
        ' or {"error": "As appears twice"}. Ten lines, American scoring. Unless "proved", the score is the best found.'
    )


def run(options: argparse.Namespace) -> int:
    return answer_all(solve)


def solve(question: dict[str, Any]) -> dict[str, Any]:
    names = field(question, "cards", list)
    if len(names) != 25:
        raise FormatError("deal-size", len(names))
    if not all(isinstance(name, str) for name in names):
        raise FormatError("not-a-string", "each of cards")
    cards = [parse_card(name) for name in names]
    check_cards(cards)
    found = arrangement(SHUFFLE, [Round(SHUFFLE, tuple(cards))])
    return {"grid": [card_name(card) for card in found.grid], "score": found.score, "proved": found.proved}
