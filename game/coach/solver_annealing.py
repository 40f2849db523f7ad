"""Simulated annealing, for the rules and the deals on which the exact search has no proof.

The grid must be one that the rules let the cards reach in the order they came. Here a card is the bit of its turn.
"""

from collections.abc import Sequence
from itertools import combinations
from math import log
from random import Random
from typing import NamedTuple

from game.coach.lines import RANK_CARDS, STRAIGHT_CARDS, suit_cards
from game.coach.solver_lines import as_cards, as_turns, line_points
from game.engine.grid import BESIDE, CELLS, COLUMNS, LEFTMOST, ROWS, cells_in, legal_mask
from game.engine.rules import Rules

_LUCK = 6  # American points that sorting two rows may be hoped to add to the lines across them
_BIG_HAND_MOVES = 0.02
_LINE_SWAPS = 0.03

_NEIGHBOURS = [(cells_in(legal_mask(BESIDE, 1 << cell)) * 2)[:4] for cell in CELLS]


class Schedule(NamedTuple):
    """Each pair is from the start of a run to its end, in American points."""

    runs: int
    steps: int
    heat: tuple[float, float]
    penalty: tuple[float, float] = (0, 0)  # for each card that has no earlier one beside it, where the rules want one


class _Moves:
    def __init__(self, rules: Rules, deal: Sequence[int]) -> None:
        self.lines = rules.lines
        self.in_order = rules.placement == LEFTMOST
        # Of Random's methods, only this one is promised to give the same numbers on every version of Python.
        self.random = Random(0).random
        # A swap within a line leaves that line's hand alone, so it is tried more often.
        swaps = [pair for line in ROWS + COLUMNS for pair in combinations(line, 2)] * 4 + [*combinations(CELLS, 2)]
        self.swaps = [(a, b, self._changed(a, b)) for a, b in swaps if a // 5 != b // 5 or not self.in_order]
        # Single swaps would seldom stumble on a straight flush or four of a kind.
        hands = [*(run & suit_cards(suit) for run in STRAIGHT_CARDS for suit in range(4)), *RANK_CARDS]
        dealt = sum(1 << card for card in deal)
        self.big_hands = [
            [1 << turn for turn, card in enumerate(deal) if hand >> card & 1] for hand in hands if not hand & ~dealt
        ]

    def _changed(self, a: int, b: int) -> list[int]:
        """The lines that a swap changes. Where rows are then sorted, only the rows can be told beforehand."""
        lines = ROWS if self.in_order else self.lines
        return [at for at, line in enumerate(lines) if (a in line) != (b in line)]

    def leap(self, grid: list[int], pick: float) -> list[int]:
        """A grid with a big hand gathered into a line, or with two lines swapped."""
        grid, random = grid.copy(), self.random
        if pick > _LINE_SWAPS and self.big_hands:
            _move_into(
                grid, self.big_hands[int(random() * len(self.big_hands))], self.lines[int(random() * len(self.lines))]
            )
        else:
            way = ROWS if random() < 0.5 else COLUMNS
            for a, b in zip(way[int(random() * 5)], way[int(random() * 5)]):
                grid[a], grid[b] = grid[b], grid[a]
        return grid


def anneal(rules: Rules, deal: Sequence[int], start: Sequence[int], schedule: Schedule) -> tuple[list[int], int]:
    """A grid of these 25 cards and its score, no lower than `start`'s. Each run starts from the best so far."""
    annealer = _Annealer(rules, deal, as_turns(deal, start))
    heats, penalties = (
        [rules.scoring.scale * (first + (last - first) * step / schedule.steps) for step in range(schedule.steps)]
        for first, last in (schedule.heat, schedule.penalty)
    )
    for _ in range(schedule.runs):
        annealer.run(heats, penalties)
    return as_cards(deal, annealer.best), annealer.record


class _Annealer:
    def __init__(self, rules: Rules, deal: Sequence[int], grid: list[int]) -> None:
        self.rules, self.points, self.moves = rules, line_points(rules.scoring, deal), _Moves(rules, deal)
        self.best = grid
        self.record = sum(self.points[sum(grid[cell] for cell in line)] for line in rules.lines)

    def run(self, heats: list[float], penalties: list[float]) -> None:
        points, moves, lines, beside = self.points, self.moves, self.rules.lines, self.rules.placement == BESIDE
        random, swaps, count, in_order = moves.random, moves.swaps, len(moves.swaps), moves.in_order
        luck = _LUCK * self.rules.scoring.scale * in_order
        grid, score, stranded = self.best, self.record, 0
        held = [sum(grid[cell] for cell in line) for line in lines]
        worth = [points[line] for line in held]
        for heat, penalty in zip(heats, penalties):
            pick = random()
            if pick > _BIG_HAND_MOVES + _LINE_SWAPS:
                a, b, changed = swaps[int(random() * count)]
                bar = score - penalty * stranded + heat * log(1 - random())
                # Most swaps are turned down on the few lines that they change.
                made, both = score, grid[a] + grid[b]
                for at in changed:
                    made += points[held[at] ^ both] - worth[at]
                if made + luck < bar:
                    continue
                trial = grid.copy()
                trial[a], trial[b] = grid[b], grid[a]
            else:
                trial = moves.leap(grid, pick)
                bar = score - penalty * stranded + heat * log(1 - random())
            if in_order:
                for start in range(0, 25, 5):
                    trial[start : start + 5] = sorted(trial[start : start + 5])
            sums = [trial[a] + trial[b] + trial[c] + trial[d] + trial[e] for a, b, c, d, e in lines]
            values = [points[line] for line in sums]
            made = sum(values)
            if made >= bar:
                faults = _stranded(trial) if beside else 0
                if made > self.record and not faults:
                    self.best, self.record = trial, made
                if made - penalty * faults >= bar:
                    grid, held, worth, score, stranded = trial, sums, values, made, faults


def _move_into(grid: list[int], cards: list[int], line: Sequence[int]) -> None:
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
    alone = [grid[a] > card < grid[b] and grid[c] > card < grid[d] for card, (a, b, c, d) in zip(grid, _NEIGHBOURS)]
    return sum(alone) - 1
