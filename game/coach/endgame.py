"""The last cards, solved exactly."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import fsum, perm
from operator import mul

from game.coach.lines import ALL_CARDS, describe, effects
from game.coach.outlook import Outlook
from game.coach.position import Position, cards_in, discards_in
from game.coach.shape import HANDS
from game.engine.grid import cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.moves import PILE
from game.engine.rules import Rules

EXACT_CARDS = 3  # a fourth would cost a hundred times as much


def solvable(rules: Rules, position: Position) -> bool:
    """For the position after a move. A discard is one more card to come, but for the last cell any number is cheap."""
    empty = 25 - position.filled.bit_count()
    return empty <= 1 or empty + discards_in(rules, position) < EXACT_CARDS


def solve(rules: Rules, position: Position, shown: tuple[int, ...]) -> float:
    """The expected final score under perfect play, where `shown` are the next cards as far as they are known."""
    if position.filled.bit_count() >= 24:
        last = _last_cards(rules, position, shown)
        return sum([ways * _total(rules, position, cards) for cards, ways in last]) / sum(
            [ways * cards.bit_count() for cards, ways in last]
        )
    if draws := _draws(rules, position, shown):
        return fsum([solve(rules, position, each) for each in draws]) / len(draws)
    return _best_placement(rules, position, shown)


def nearly_solve(rules: Rules, position: Position) -> float:
    """`solve` for two empty cells and some discards, as if each card thrown away were the least useful of all."""
    kept = {card: _best_placement(rules, position, (card,)) for card in cards_in(position.unseen)}
    thrown = 0.0
    if discards_in(rules, position):
        thrown = nearly_solve(rules, position.place(min(kept, key=kept.__getitem__), PILE))
    return fsum([max(value, thrown) for value in kept.values()]) / len(kept)


def solve_outlook(rules: Rules, position: Position, shown: tuple[int, ...]) -> Outlook:
    """The outlook under the same play."""
    counts = [[0] * HANDS for _ in position.cards]
    _count_hands(rules, position, shown, counts)
    return [[count / sum(line) for count in line] for line in counts]


def _count_hands(rules: Rules, position: Position, shown: tuple[int, ...], counts: list[list[int]]) -> None:
    """Over every order in which the last cards may come, all of which are equally likely."""
    if position.filled.bit_count() >= 24:
        for last, ways in _last_cards(rules, position, shown):
            for line, count in zip(position.cards, counts):
                for cards, hand in _endings(line):
                    count[hand] += ways * (cards & last).bit_count()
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


def _best_placement(rules: Rules, position: Position, shown: tuple[int, ...]) -> float:
    return max([solve(rules, each, shown[1:]) for each in _placements(rules, position, shown[0])])


def _placements(rules: Rules, position: Position, card: int) -> list[Position]:
    return [position.place(card, cell) for cell in cells_in(legal_mask(rules.placement, position.filled))]


def _last_cards(rules: Rules, position: Position, shown: tuple[int, ...]) -> list[tuple[int, int]]:
    """The sets of cards that may fill the last cell, and in how many orders of the draws each card of a set does."""
    discards = discards_in(rules, position)
    if shown or not discards:
        return [(1 << shown[0] if shown else position.unseen, 1)]
    by_points = {0: position.unseen}
    for line in position.cards:
        if line.bit_count() < 5:
            before, by_points = by_points, {}
            for (points, cards), (outs, hand) in product(before.items(), _endings(line)):
                if cards & outs:
                    points += rules.scoring.points[hand]
                    by_points[points] = by_points.get(points, 0) | cards & outs
    worths, sets = zip(*sorted(by_points.items()))
    counts = tuple([cards.bit_count() for cards in sets])
    return [(cards, ways // count) for cards, count, ways in zip(sets, counts, _stops(worths, counts, discards))]


@lru_cache(1 << 12)
def _stops(worths: tuple[int, ...], counts: tuple[int, ...], discards: int) -> Sequence[int]:
    """In how many orders of the next `discards` + 1 cards a card of each worth is the one to keep. Worths ascend."""
    if not discards:
        return counts
    orders = perm(sum(counts) - 1, discards)
    ways = [count * orders for count in counts]
    for index, count in enumerate(counts):
        if count:
            later = _stops(worths, (*counts[:index], count - 1, *counts[index + 1 :]), discards - 1)
            if sum(map(mul, worths, later)) <= worths[index] * orders:
                break  # this card is worth keeping, and so is any better one
            ways[index] -= count * orders
            ways = [now + count * then for now, then in zip(ways, later)]
    return ways


def _total(rules: Rules, position: Position, draws: int) -> int:
    """The sum of the final scores with each of these cards in the last cell."""
    points = rules.scoring.points
    return sum(
        [points[hand] * (cards & draws).bit_count() for line in position.cards for cards, hand in _endings(line)]
    )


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
