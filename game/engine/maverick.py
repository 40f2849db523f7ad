"""Maverick's exact search: 25 cards into five rows that are each a straight or better.

A flush asks only for suits, and every other such row only for ranks. So the search fixes how many flushes each suit
makes, chooses the other rows by their ranks, and matches those ranks to the cards that the flushes can spare.
"""

from game.engine.deal import deal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Ranks = tuple[int, ...]

_RANKS = tuple(range(13))
_SUITS = (0, 1, 2, 3)
_RUNS = [(_RANKS + (0,))[low : low + 5] for low in range(10)]
_PATIENCE = 300  # rows tried on a fresh deal before taking the next


def solution(cards: tuple[int, ...]) -> list[int] | None:
    """The cards in rows of five that are each a straight or better, or None if there are no such rows."""
    return _Search(cards, 1 << 29).grid()


def solvable_seed(fresh_seed: "Callable[[], str]") -> str:
    """Passes over the few deals that are slow to solve, as well as those that cannot be."""
    while True:
        seed = fresh_seed()
        if _Search(deal(seed), _PATIENCE).grid():
            return seed


class _Search:
    def __init__(self, cards: tuple[int, ...], patience: int) -> None:
        self.cards = cards
        self.patience = patience
        self.suits_of: list[list[int]] = [[] for _ in _RANKS]
        self.suit_counts = [0] * 4
        for card in sorted(cards):
            self.suits_of[card >> 2].append(card & 3)
            self.suit_counts[card & 3] += 1
        self.rows = _rows_by_rank([len(suits) for suits in self.suits_of])

    def grid(self) -> list[int] | None:
        for spare in _spare_counts(self.suit_counts):
            if found := self._choose((), self.rows, [0] * 13, spare):
                return found
        return None

    def _choose(self, chosen: "Ranks", rows: "list[Ranks]", taken: list[int], spare: list[int]) -> list[int] | None:
        """`taken` has a mask of suits for each rank, and `spare` how many more cards each suit must give."""
        if not any(spare):
            return self._laid_out(chosen, taken)
        fitting = []  # each row goes on only with those before it, and one that fails here would fail there too
        for row in rows:
            if not self.patience:
                break
            self.patience -= 1
            more, fewer = taken[:], spare[:]
            for rank in row:
                if not self._take(rank, more, fewer, []):
                    break
            else:
                fitting.append(row)
                if found := self._choose(chosen + row, fitting, more, fewer):
                    return found
        return None

    def _take(self, rank: int, taken: list[int], spare: list[int], tried: list[int]) -> bool:
        """Take one more card of this rank, changing the suits of earlier ones if need be: an augmenting path."""
        for suit in self.suits_of[rank]:
            bit = 1 << suit
            if taken[rank] & bit or suit in tried:
                continue
            tried.append(suit)
            if spare[suit]:
                spare[suit] -= 1
                taken[rank] |= bit
                return True
            for other in _RANKS:
                if taken[other] & bit and self._take(other, taken, spare, tried):
                    taken[other] ^= bit
                    taken[rank] |= bit
                    return True
        return False

    def _laid_out(self, ranks: "Ranks", taken: list[int]) -> list[int]:
        grid = []
        for rank in ranks:
            suit = min([suit for suit in _SUITS if taken[rank] >> suit & 1])
            taken[rank] ^= 1 << suit
            grid.append(4 * rank + suit)
        return grid + [
            card for suit in _SUITS for card in range(suit, 52, 4) if card in self.cards and card not in grid
        ]


def _rows_by_rank(copies: list[int]) -> "list[Ranks]":
    """The ranks of each straight, full house and four of a kind that these cards hold."""
    rows = [run for run in _RUNS if all(copies[rank] for rank in run)]
    for size in (3, 4):
        for rank in _RANKS:
            if copies[rank] >= size:
                others = [other for other in _RANKS if other != rank and copies[other] >= 5 - size]
                rows += [(rank,) * size + (other,) * (5 - size) for other in others]
    return rows


def _spare_counts(suit_counts: list[int]) -> list[list[int]]:
    """How many cards of each suit may be left out of flushes. The ways with most flushes are quickest, and first."""
    ways: list[list[int]] = [[]]
    for count in suit_counts:
        ways = [way + [spare] for way in ways for spare in range(count % 5, count + 1, 5)]
    return [way for _, way in sorted([(sum(way), way) for way in ways])]
