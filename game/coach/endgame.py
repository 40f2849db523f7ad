"""The last cards, solved exactly."""

from functools import lru_cache
from math import fsum

from game.coach.lines import ALL_CARDS, describe, effects
from game.coach.outlook import Outlook
from game.coach.position import Position, cards_in
from game.coach.shape import HANDS
from game.engine.grid import cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.rules import Rules

EXACT_CARDS = 3  # a fourth would cost a hundred times as much


def solve(rules: Rules, position: Position, shown: tuple[int, ...]) -> float:
    """The expected final score under perfect play, where `shown` are the next cards as far as they are known."""
    if position.filled.bit_count() >= 24:
        return _finish(rules.scoring.points, position.cards, _last_cards(position, shown))
    if draws := _draws(rules, position, shown):
        return fsum([solve(rules, position, each) for each in draws]) / len(draws)
    return max([solve(rules, each, shown[1:]) for each in _placements(rules, position, shown[0])])


def solve_outlook(rules: Rules, position: Position, shown: tuple[int, ...]) -> Outlook:
    """The outlook under the same play."""
    counts = [[0] * HANDS for _ in position.cards]
    _count_hands(rules, position, shown, counts)
    return [[count / sum(line) for count in line] for line in counts]


def _count_hands(rules: Rules, position: Position, shown: tuple[int, ...], counts: list[list[int]]) -> None:
    """Over every order in which the last cards may come, all of which are equally likely."""
    if position.filled.bit_count() >= 24:
        last = _last_cards(position, shown)
        for line, count in zip(position.cards, counts):
            for cards, hand in _endings(line):
                count[hand] += (cards & last).bit_count()
    elif draws := _draws(rules, position, shown):
        for each in draws:
            _count_hands(rules, position, each, counts)
    else:
        best = max(_placements(rules, position, shown[0]), key=lambda each: solve(rules, each, shown[1:]))
        _count_hands(rules, best, shown[1:], counts)


def _draws(rules: Rules, position: Position, shown: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The ways to show one more card, if one is due before the next placement."""
    due = len(shown) < 1 + rules.on_deck
    return [(*shown, card) for card in cards_in(position.unseen) if card not in shown] if due else []


def _placements(rules: Rules, position: Position, card: int) -> list[Position]:
    return [position.place(card, cell) for cell in cells_in(legal_mask(rules.placement, position.filled))]


def _last_cards(position: Position, shown: tuple[int, ...]) -> int:
    return 1 << shown[0] if shown else position.unseen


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
