"""A round is its rules, its deal and its list of moves. All else is derived."""

from game.engine.errors import IllegalMoveError
from game.engine.grid import ALL_CELLS, ANYWHERE, LEFTMOST, LINE_MASKS, cells_in, legal_mask
from game.engine.hands import WITH_KICKERS, hand_of
from game.engine.moves import FINISH, HAND, PILE, ends_of
from game.engine.rules import PILE_SIZE, Rules
from game.engine.seen import Seen

MAX_MOVES = 500  # only swaps could go on longer


class Round:
    """Never changes: a move gives a new round. Making one replays it, so every round is legal."""

    def __init__(
        self, rules: Rules, deal: tuple[int, ...], moves: tuple[int, ...] = (), before: "Round | None" = None
    ) -> None:
        """`before`, this round less its last move, only saves replaying the rest."""
        self.rules = rules
        self.deal = deal
        self.moves = moves
        grid: list[int | None]
        if before:
            grid, filled, drawn, piles = list(before.grid), before.filled, before.drawn, before.piles
        elif rules.swaps:
            grid, filled, drawn, piles = list(deal), ALL_CELLS, 25, ()
        else:
            grid, filled, drawn, piles = [None] * 25, 0, 0, ((),) * rules.piles
        self.grid: list[int | None] = grid
        self.piles: tuple[tuple[int, ...], ...] = piles

        placement = rules.placement
        for move in moves[-1:] if before else moves:
            if 0 <= move < 25:
                if grid[move] is not None:
                    raise IllegalMoveError("taken")
                if placement != ANYWHERE and not legal_mask(placement, filled) >> move & 1:
                    raise IllegalMoveError("leftmost" if placement == LEFTMOST else "beside", rules)
                grid[move] = deal[drawn]
                filled |= 1 << move
                drawn += 1
            elif rules.swaps:
                self._swap(move)
            else:
                filled, drawn = self._use_pile(move, filled, drawn)
        self.filled: int = filled
        self.drawn: int = drawn  # how many cards have left the hand

        self.hands: list[int] = list(before.hands) if before else [0] * len(rules.lines)
        self.score: int = before.score if before else 0
        hands, points = self.hands, rules.scoring.points
        for line in rules.lines_through(moves[-1]) if before and moves[-1] < 25 else range(len(hands) if filled else 0):
            a, b, c, d, e = rules.lines[line]
            hand = hand_of([grid[a], grid[b], grid[c], grid[d], grid[e]])
            self.score += points[hand] - points[hands[line]]
            hands[line] = hand

        self.finished = FINISH in moves if rules.swaps else filled == ALL_CELLS
        self.card = None if filled == ALL_CELLS else deal[drawn]  # in hand
        self.on_deck = deal[drawn + 1] if rules.on_deck and drawn + 1 < len(deal) else None

    def legal_cells(self) -> list[int]:
        return cells_in(legal_mask(self.rules.placement, self.filled))

    def place(self, move: int) -> "Round":
        return Round(self.rules, self.deal, self.moves + (move,), self)

    def rewind(self, turn: int) -> "Round":
        """This round as it stood after `turn` moves."""
        return Round(self.rules, self.deal, self.moves[:turn])

    def changed_cells(self, before: "Round") -> int:
        """As a mask. `before` is this round less its last move."""
        if self.rules.swaps:
            return sum([1 << cell for cell, card in enumerate(self.grid) if card != before.grid[cell]])
        return self.filled ^ before.filled

    def piled(self) -> list[int]:
        return [card for pile in self.piles for card in pile]

    def scoring_cells(self, line: int) -> int:
        """The cards that make a line's hand, without its kickers, as a mask."""
        if self.hands[line] not in WITH_KICKERS:
            return LINE_MASKS[line]
        ranks = {cell: card >> 2 for cell in self.rules.lines[line] if (card := self.grid[cell]) is not None}
        held = list(ranks.values())
        return sum([1 << cell for cell, rank in ranks.items() if held.count(rank) > 1])

    def seen(self) -> Seen:
        if self.card is None:
            raise IllegalMoveError("over")
        return Seen(self.rules, list(self.grid), self.card, self.on_deck, self.piles)

    def _swap(self, move: int) -> None:
        if FINISH in self.moves[:-1] or len(self.moves) - (self.moves[-1] == FINISH) > MAX_MOVES:
            raise IllegalMoveError("over")
        if move != FINISH:
            one, other = ends_of(move)
            if one == other or not (0 <= one < 25 and 0 <= other < 25):
                raise IllegalMoveError("move")
            self.grid[one], self.grid[other] = self.grid[other], self.grid[one]

    def _use_pile(self, move: int, filled: int, drawn: int) -> tuple[int, int]:
        source, target = ends_of(move)
        index = (target if source == HAND else source) - PILE
        if not 0 <= index < len(self.piles) or filled == ALL_CELLS or (source == HAND and move >= 32):
            raise IllegalMoveError("move")
        pile = self.piles[index]
        if source == HAND:
            if len(pile) == PILE_SIZE:
                raise IllegalMoveError("pile-full")
            pile, drawn = pile + (self.deal[drawn],), drawn + 1
        else:
            if not (self.rules.reserve and pile and legal_mask(self.rules.placement, filled) >> target & 1):
                raise IllegalMoveError("move")
            self.grid[target], pile, filled = pile[-1], pile[:-1], filled | 1 << target
        self.piles = self.piles[:index] + (pile,) + self.piles[index + 1 :]
        return filled, drawn
