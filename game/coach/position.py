"""A grid as the coach reads it: the set of cards in each line."""

from collections.abc import Sequence
from functools import lru_cache

from game.coach.features import LINES_THROUGH, discards_left
from game.coach.lines import ALL_CARDS, Line, describe
from game.engine.cards import DECK
from game.engine.grid import ALL_CELLS, cells_in, legal_mask
from game.engine.moves import PILE
from game.engine.rules import PILE_SIZE, Rules
from game.engine.seen import Seen

Grid = Sequence[int | None]

_THROUGH = {
    count: [[index for index in range(count) if through >> index & 1] for through in LINES_THROUGH]
    for count in (10, 12)
}


class Position:
    """Never changes. Every card that is neither on the grid nor in the waste counts as unseen."""

    __slots__ = ("_lines", "cards", "filled", "unseen")

    def __init__(self, cards: list[int], filled: int, unseen: int) -> None:
        self.cards = cards
        self.filled = filled
        self.unseen = unseen
        self._lines: list[Line] = []

    def place(self, card: int, cell: int) -> Position:
        cards = self.cards.copy()
        for index in _THROUGH[len(cards)][cell]:
            cards[index] |= 1 << card
        return Position(cards, (self.filled | 1 << cell) & ALL_CELLS, self.unseen & ~(1 << card))

    @property
    def lines(self) -> list[Line]:
        if not self._lines:
            unseen = self.unseen
            self._lines = [_describe(cards, unseen & _concerns(cards)) for cards in self.cards]
        return self._lines


def position_of(rules: Rules, grid: Grid) -> Position:
    position = Position([0] * len(rules.lines), 0, ALL_CARDS)
    for cell, card in enumerate(grid):
        if card is not None:
            position = position.place(card, cell)
    return position


def position_seen(seen: Seen) -> Position:
    """Before the card in hand goes anywhere."""
    position = position_of(seen.rules, seen.grid)
    for card in seen.waste():
        position = position.place(card, PILE)
    return position


def lines_through(rules: Rules, target: int) -> list[int]:
    """For a cell or the waste."""
    return _THROUGH[len(rules.lines)][target]


def discards_in(rules: Rules, position: Position) -> int:
    """How many more cards may be thrown away."""
    return discards_left(discards_of(rules), position.filled, position.unseen)


def discards_of(rules: Rules) -> int:
    """How many cards a round may throw away."""
    return 0 if rules.reserve else PILE_SIZE * rules.piles


def filled_cells(grid: Grid) -> int:
    return sum([1 << cell for cell, card in enumerate(grid) if card is not None])


def legal_cells(seen: Seen) -> list[int]:
    return cells_in(legal_mask(seen.rules.placement, filled_cells(seen.grid)))


def legal_targets(seen: Seen) -> list[int]:
    """The legal cells, and last the waste if it has room."""
    return legal_cells(seen) + [PILE] * (len(seen.waste()) < discards_of(seen.rules))


def cards_in(mask: int) -> list[int]:
    return [card for card in DECK if mask >> card & 1]


_describe = lru_cache(1 << 13)(describe)


@lru_cache(1 << 13)
def _concerns(cards: int) -> int:
    """The cards whose being seen or not matters to a line. Hiding the rest makes its description reusable."""
    line = describe(cards, ALL_CARDS ^ cards)
    return line.suit | line.ranks | line.kickers | line.straights if cards else ALL_CARDS
