"""What a card does for the lines through a cell, as a player would see it."""

from typing import Any

from game.coach.lines import PAIR, SINGLE, UNSUITED, Line, describe
from game.coach.outlook import Outlook
from game.coach.position import Position, lines_through
from game.engine.hands import FLUSH, FULL_HOUSE, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH
from game.engine.rules import Rules

Use = dict[str, Any]

_LIKELY_ENOUGH = 0.1  # a line is not said to be building a hand that is less likely


def uses_of(rules: Rules, position: Position, card: int, cell: int, outlook: Outlook) -> list[Use]:
    """A use for each line that the card helps, given the outlook with it there. A dump or discard has none."""
    lines = lines_through(rules, cell)
    uses = [use for line in lines if (use := _use(line, position, card, outlook[line]))]
    if not lines or any(position.cards[line] for line in lines):
        return uses
    return [{"kind": "starts", "line": lines[0]}]


def _use(line: int, position: Position, card: int, chances: list[float]) -> Use | None:
    cards = position.cards[line] | 1 << card
    before, after, count = position.lines[line], describe(cards, 0), cards.bit_count()
    suited_runs = chances[STRAIGHT_FLUSH] + chances[ROYAL_FLUSH]
    if after.hand != before.hand:
        return {"kind": "makes", "line": line, "hand": after.hand}
    if chances[FLUSH] + suited_runs >= _LIKELY_ENOUGH * (2.5 if count == 1 else 1):
        return {"kind": "suit", "line": line, "count": count}
    if count > 1 and chances[STRAIGHT] >= _LIKELY_ENOUGH * (2 if count == 2 else 1):
        return {"kind": "run", "line": line, "count": count}
    if count > 1 and chances[FULL_HOUSE] >= _LIKELY_ENOUGH:
        return {"kind": "second-rank", "line": line}
    return None


def appeal(rules: Rules, position: Position, card: int, cell: int) -> float:
    """How right a cell looks by the usual advice: match ranks, follow suit, and spoil neither."""
    return sum([_line_appeal(position.lines[line], card) for line in lines_through(rules, cell)])


def _line_appeal(line: Line, card: int) -> float:
    if line.held >> card & 1:
        return 4 if line.kind >= PAIR else 2 if line.kind == SINGLE or line.kind >= UNSUITED else -line.kind
    if line.suit >> card & 1:
        return 2 + line.kind / 4
    if SINGLE < line.kind < UNSUITED:
        return -2 - line.kind / 4
    return -2 if line.kickers else -0.5 if line.held else 0
