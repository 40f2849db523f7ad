"""The last cards, solved exactly."""

from functools import lru_cache
from math import fsum

from game.coach.lines import ALL_CARDS, describe, effects
from game.coach.position import Position, cards_in
from game.engine.grid import cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.rules import Rules

EXACT_CARDS = 3  # a fourth would cost a hundred times as much


def solve(rules: Rules, position: Position, shown: tuple[int, ...]) -> float:
    """The expected final score under perfect play, where `shown` are the next cards as far as they are known."""
    empty = 25 - position.filled.bit_count()
    unseen = position.unseen
    if empty <= 1:
        return _finish(rules.scoring.points, position.cards, 1 << shown[0] if shown else unseen)
    if len(shown) < 1 + rules.on_deck:
        draws = [card for card in cards_in(unseen) if card not in shown]
        return fsum([solve(rules, position, (*shown, card)) for card in draws]) / len(draws)
    cells = cells_in(legal_mask(rules.placement, position.filled))
    return max([solve(rules, position.place(shown[0], cell), shown[1:]) for cell in cells])


def _finish(points: tuple[int, ...], lines: list[int], draws: int) -> float:
    """The mean score over the cards that may fill the last cell."""
    total = sum([points[hand] * (cards & draws).bit_count() for line in lines for cards, hand in _endings(line)])
    return total / draws.bit_count()


@lru_cache(1 << 12)
def _endings(cards: int) -> list[tuple[int, int]]:
    """For a line of four or five cards, the sets of last cards that leave it with each hand."""
    held = cards_in(cards)
    if len(held) == 5:
        return [(ALL_CARDS, hand_of(held))]
    endings = []
    rest = ALL_CARDS ^ cards
    for outs in reversed(effects(describe(cards, rest))):
        if outs := outs & rest:
            endings.append((outs, hand_of([*held, outs.bit_length() - 1])))
            rest ^= outs
    return endings
