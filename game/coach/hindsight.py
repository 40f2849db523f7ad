"""The best grid that a search can find for a deal when every card is known: simulated annealing.

The grid must be one that the rules let the cards reach in the order they came. Here a card is the bit of its turn,
so a line is the sum of its cards, and an earlier card is a smaller number.
"""

from collections.abc import Sequence
from itertools import combinations
from math import log
from random import Random

from game.coach.lines import RANK_CARDS, STRAIGHT_CARDS, suit_cards
from game.coach.search import scale_of
from game.engine.grid import BESIDE, CELLS, COLUMNS, LEFTMOST, ROWS, cells_in, legal_mask
from game.engine.hands import hand_of
from game.engine.round import Round
from game.engine.rules import Rules

STEPS = 100_000
RUNS = 4
HOT, COLD = 6.0, 1.5
STRANDED = 8.0
PLANT = 0.02
LINE_SWAPS = 0.03
_NEIGHBOURS = [(cells_in(legal_mask(BESIDE, 1 << cell)) * 2)[:4] for cell in CELLS]


class _Points(dict[int, int]):
    """The points of each set of five cards, worked out when first met."""

    def __init__(self, rules: Rules, deal: Sequence[int]) -> None:
        self.points = rules.scoring.points
        self.cards = {1 << turn: card for turn, card in enumerate(deal)}

    def __missing__(self, line: int) -> int:
        cards, rest = [], line
        while rest:
            cards.append(self.cards[rest & -rest])
            rest &= rest - 1
        self[line] = points = self.points[hand_of(cards)]
        return points


def best_arrangement(rules: Rules, known: Sequence[Round]) -> tuple[list[int], int]:
    """A grid and its score, no lower than that of any of these finished rounds of one deal."""
    start = max(known, key=lambda played: played.score)
    deal = start.deal
    best, record = [1 << start.cells.index(cell) for cell in CELLS], start.score
    points = _Points(rules, deal).__getitem__
    lines, placement, scale = rules.lines, rules.placement, scale_of(rules)
    prizes = _prizes(deal)
    swaps = [pair for line in ROWS + COLUMNS for pair in combinations(line, 2)] * 4 + list(combinations(CELLS, 2))
    # random() alone is promised to give the same numbers on every version of Python.
    random = Random(0).random
    steps = STEPS // RUNS
    for _ in range(RUNS):
        grid, worth = best, -1000.0
        for step in range(steps):
            trial = grid.copy()
            pick = random()
            if pick > PLANT + LINE_SWAPS:
                a, b = swaps[int(random() * len(swaps))]
                trial[a], trial[b] = trial[b], trial[a]
            elif pick > LINE_SWAPS and prizes:
                _plant(trial, prizes[int(random() * len(prizes))], lines[int(random() * len(lines))])
            else:
                way = ROWS if random() < 0.5 else COLUMNS
                for a, b in zip(way[int(random() * 5)], way[int(random() * 5)]):
                    trial[a], trial[b] = trial[b], trial[a]
            if placement == LEFTMOST:
                trial = [
                    *sorted(trial[:5]),
                    *sorted(trial[5:10]),
                    *sorted(trial[10:15]),
                    *sorted(trial[15:20]),
                    *sorted(trial[20:]),
                ]
            score = sum([points(trial[a] + trial[b] + trial[c] + trial[d] + trial[e]) for a, b, c, d, e in lines])
            bar = worth + scale * (HOT + (COLD - HOT) * step / steps) * log(1 - random())
            if score >= bar:
                stranded = _stranded(trial) if placement == BESIDE else 0
                if score > record and not stranded:
                    best, record = trial, score
                if (fined := score - stranded * STRANDED * scale * (1 + step / steps)) >= bar:
                    grid, worth = trial, fined
    return [deal[card.bit_length() - 1] for card in best], record


def _prizes(deal: Sequence[int]) -> list[list[int]]:
    """The straight flushes and fours of a kind among the cards, which single swaps would seldom stumble on."""
    hands = [run & suit_cards(suit) for run in STRAIGHT_CARDS for suit in range(4)]
    hands += RANK_CARDS
    dealt = sum(1 << card for card in deal)
    return [[1 << turn for turn, card in enumerate(deal) if hand >> card & 1] for hand in hands if not hand & ~dealt]


def _plant(grid: list[int], cards: list[int], line: Sequence[int]) -> None:
    """Swap the cards into the line, each along a row or column where it can, which spoils least."""
    free = [cell for cell in line if grid[cell] not in cards]
    for card in cards:
        source = grid.index(card)
        if source not in line:
            cell = next((each for each in free if each // 5 == source // 5 or each % 5 == source % 5), free[0])
            free.remove(cell)
            grid[source], grid[cell] = grid[cell], card


def _stranded(grid: list[int]) -> int:
    """How many cards, the first aside, have no earlier card beside them."""
    return (
        sum([grid[a] > card < grid[b] and grid[c] > card < grid[d] for card, (a, b, c, d) in zip(grid, _NEIGHBOURS)])
        - 1
    )
