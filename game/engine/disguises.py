"""Ways to make a position look new and play the same: other suits, and the symmetries of its rules."""

from game.engine.deal import digest
from game.engine.grid import ANYWHERE, CELLS, LEFTMOST
from game.engine.rules import Rules


class Disguise:
    """One of them, picked by a number. `cells` and `lines` say where each goes."""

    def __init__(self, rules: Rules, number: int) -> None:
        self._dice = int.from_bytes(digest(f"poker-squares/disguise/{number}"), "big")
        self._suits = self._shuffled([0, 1, 2, 3])
        rows, columns = self._orders(rules)
        down, across = (1, 5) if rules.placement != LEFTMOST and self._roll(2) else (5, 1)
        self.cells = [down * rows[cell // 5] + across * columns[cell % 5] for cell in CELLS]
        self.lines = [rules.lines.index(tuple(sorted([self.cells[cell] for cell in line]))) for line in rules.lines]

    def card(self, card: int) -> int:
        return card & ~3 | self._suits[card & 3]

    def _orders(self, rules: Rules) -> tuple[list[int], list[int]]:
        order = [0, 1, 2, 3, 4]
        if rules.placement == ANYWHERE:
            if len(rules.lines) == 10:
                return self._shuffled(order), self._shuffled(order)
            # The diagonals survive if rows and columns move alike, and opposite ones stay opposite.
            outer, inner = [self._mirrored([each])[0] for each in self._shuffled([0, 1])]
            order = [outer, inner, 2, 4 - inner, 4 - outer]
        return self._mirrored(order), order if rules.placement == LEFTMOST else self._mirrored(order)

    def _mirrored(self, order: list[int]) -> list[int]:
        """Half the time."""
        return [4 - each for each in order] if self._roll(2) else order

    def _shuffled(self, items: list[int]) -> list[int]:
        left = list(items)
        return [left.pop(self._roll(len(left))) for _ in items]

    def _roll(self, sides: int) -> int:
        self._dice, roll = divmod(self._dice, sides)
        return roll
