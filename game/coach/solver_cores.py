"""The cores of a set of cards: each hand that they hold, without its kickers.

Leaving kickers out turns the 53,130 lines that 25 cards can make into some 600 cores. They are numbered from 1,
cheapest first, and a set of them is a bit mask, so that a mask's `bit_length()` is its dearest core.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from game.coach.solver_seating import EMPTY, seat
from game.engine.cards import rank_of, suit_of
from game.engine.grid import ALL_CELLS, LINE_MASKS
from game.engine.hands import FOUR_OF_A_KIND, STRAIGHTS, hand_of
from game.engine.scoring import Scoring

Core = tuple[int, ...]


class Cores:
    """Each list has an entry for core 0, which stands for none."""

    def __init__(self, scoring: Scoring, cards: Sequence[int]) -> None:
        found = sorted({(scoring.points[hand_of(list(core))], core) for core in _cores(sorted(cards))})
        self.points = [0] + [points for points, _ in found]
        self.cards: list[Core] = [()] + [core for _, core in found]
        self.bits = [0] + [1 << index for index in range(len(found))]
        self.all = (1 << len(found)) - 1
        # Fours of a kind and straight flushes.
        self.big = [core for core, points in enumerate(self.points) if points >= scoring.points[FOUR_OF_A_KIND]]
        self.beside: list[int] = []  # the cores that can lie parallel to each
        self.across: list[int] = []  # those that can cross it

        self.holding = holding = dict.fromkeys(cards, 0)  # the cores that have each card
        for core, bit in zip(self.cards, self.bits):
            for card in core:
                holding[card] |= bit
        self.whole = whole = sum(bit for core, bit in zip(self.cards, self.bits) if len(core) == 5)  # no kickers
        for core in self.cards:
            _, once, twice = holding_at_least(2, [holding[card] for card in core])
            self.beside.append(self.all & ~once)
            # Two lines cross in one card, and that can be outside a core only as a kicker.
            self.across.append(self.all & ~twice & (once | ~whole if len(core) == 5 else -1))
        self.outside_clique = [self.all & ~clique for clique in self._cliques(holding)]

    def unlike_in_ranks(self) -> list[int]:
        """For each core, all but itself and those that differ from it only in their suits. A flush has no such twin."""
        keys = [(len(set(map(suit_of, core))) == 1 and core, *map(rank_of, core)) for core in self.cards]
        unlike = dict.fromkeys(keys, self.all)
        for key, bit in zip(keys, self.bits):
            unlike[key] ^= bit
        return [unlike[key] for key in keys]

    def _cliques(self, holding: dict[int, int]) -> list[int]:
        """For each core, a large set of cores with it, of which no two can lie parallel.

        Any two cores that hold over half of a suit, of a rank or of a single card must share a card.
        """
        groups = [[cores] for _, cores in sorted(holding.items())]
        for kind_of, kinds in ((rank_of, 13), (suit_of, 4)):
            groups += [[holding[card] for card in holding if kind_of(card) == kind] for kind in range(kinds)]
        cliques = [holding_at_least(len(group) // 2 + 1, group)[-1] for group in groups]
        ranked = {}
        for points in set(self.points):
            peers = sum(bit for each, bit in zip(self.points, self.bits) if each == points)
            ranked[points] = sorted(cliques, key=lambda clique: (-(clique & peers).bit_count(), -clique.bit_count()))
        return [next(filter(bit.__and__, ranked[points]), 0) for points, bit in zip(self.points, self.bits)]


def grid_with(cards: Sequence[int], rows: Sequence[Core], columns: Sequence[Core]) -> list[int] | None:
    """A grid that has these cores in its rows and columns, if the kickers can be fitted round them."""
    allowed = dict.fromkeys(cards, ALL_CELLS)
    for core, line in (*zip(rows, LINE_MASKS), *zip(columns, LINE_MASKS[5:])):
        for card in core:
            allowed[card] &= line
    grid = [EMPTY] * 25
    return grid if seat(sorted(cards, key=lambda card: (allowed[card].bit_count(), card)), allowed, grid) else None


def _cores(cards: list[int]) -> Iterator[Core]:
    by_rank = [[card for card in cards if rank_of(card) == rank] for rank in range(13)]
    alike = [core for same in by_rank for size in (2, 3, 4) for core in combinations(same, size)]
    yield from alike
    for low, high in combinations(alike, 2):
        if rank_of(low[0]) != rank_of(high[0]) and len(low + high) <= 5:
            yield low + high
    for suit in range(4):
        yield from combinations([card for card in cards if suit_of(card) == suit], 5)
    for ranks in STRAIGHTS:
        yield from product(*[same for rank, same in enumerate(by_rank) if ranks >> rank & 1])


def holding_at_least(count: int, holders: list[int]) -> list[int]:
    """Given the cores that hold each of some cards, those that hold at least 0, 1, … `count` of them."""
    held = [-1] + [0] * count
    for cores in holders:
        for number in range(count, 0, -1):
            held[number] |= held[number - 1] & cores
    return held
