"""What each line is drawing to: facts that anyone could count from the cards on show."""

from game.engine.cards import DECK
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ROYAL_FLUSH,
    ROYAL_RANKS,
    STRAIGHT,
    STRAIGHT_FLUSH,
    STRAIGHTS,
    hand_of,
)
from game.engine.round import Round

# Sets of hands are bit masks.
SETS = 1 << FULL_HOUSE | 1 << FOUR_OF_A_KIND
RUNS = 1 << STRAIGHT | 1 << STRAIGHT_FLUSH | 1 << ROYAL_FLUSH
SUITED = 1 << FLUSH | 1 << STRAIGHT_FLUSH | 1 << ROYAL_FLUSH
_BIG = SETS | RUNS | SUITED

# A draw is plain data: the hands that a line has made a start on; the suit of a flush draw; its count of cards; the
# mask of ranks that it needs; and whether it is dead, with no straight or better left to make.
TYPE_CHECKING = False
if TYPE_CHECKING:
    Draw = tuple[int, int, int, int, bool]
NO_DRAW = (0, 0, 0, 0, False)
DEAD = (0, 0, 0, 0, True)


class OffGrid:
    """The cards that are not on the grid."""

    def __init__(self, others: "OffGrid | None" = None) -> None:
        self.ranks: list[int] = list(others.ranks) if others else [0x1FFF] * 4  # by suit, as masks
        self.of_suit: list[int] = list(others.of_suit) if others else [13] * 4
        self.of_rank: list[int] = list(others.of_rank) if others else [4] * 13

    def without(self, cards: list[int]) -> "OffGrid":
        rest = OffGrid(self)
        for card in cards:
            rest.ranks[card & 3] &= ~(1 << (card >> 2))
            rest.of_suit[card & 3] -= 1
            rest.of_rank[card >> 2] -= 1
        return rest


class Draws:
    def __init__(self, round: Round, before: "Draws | None" = None, blind: bool = False) -> None:
        """`before`, the draws of this round less its last placement, only saves working out every line again.

        `blind` is for a placement that is only previewed, which must not give away the card that it would turn up.
        """
        self.round = round
        self._shown = [card for card in (round.card, round.on_deck) if card is not None]
        if blind:
            self._shown = self._shown[:1] if round.rules.on_deck else []
        self._hidden = len(round.deal) - round.drawn - len(self._shown)
        self._thrown: list[int] = []
        if round.piles:
            # A card on a reserve can still be placed.
            (self._shown if round.rules.reserve else self._thrown).extend(round.piled())
        lines = range(len(round.hands))
        if before and round.moves[-1] < 25:
            card, through = round.deal[round.drawn - 1], round.rules.lines_through(round.moves[-1])
            self._off_grid: OffGrid = before._off_grid.without([card])
            self.lines: list[Draw] = list(before.lines)
            self._watched: list[int] = list(before._watched)
            mark = -1 if self._hidden < 3 else 1 << (card >> 2) | 1 << 13 + (card & 3)
            stale = [line for line in lines if self._watched[line] & mark or line in through]
        else:
            self._off_grid = OffGrid().without([card for card in round.grid if card is not None] + self._thrown)
            # By line, the ranks, and above them the suits, whose going could change its draw.
            self.lines, self._watched = [NO_DRAW] * len(lines), [0] * len(lines)
            stale = list(lines) if round.filled else []
        for line in stale:
            self.lines[line], self._watched[line] = self._draw(self.cards(line))

    def cards(self, line: int) -> list[int]:
        grid = self.round.grid
        return [card for cell in self.round.rules.lines[line] if (card := grid[cell]) is not None]

    def helpful(self, line: int) -> list[int]:
        """The cards that can still come, and would bring the line nearer to a draw's hand, or else pair it."""
        cards, hands = self.cards(line), self.lines[line][0]
        held = [card >> 2 for card in cards]
        found = []
        for card in (DECK if self._hidden else sorted(self._shown)) if len(cards) < 5 else ():
            if card not in self.round.grid + self._thrown and (card >> 2 in held or hands & ~SETS):
                shown = [each for each in self._shown if each != card]
                hidden = self._hidden - (card not in self._shown)
                if not hands or hands & _reach(cards + [card], self._off_grid.without([card]), shown, hidden)[0]:
                    found.append(card)
        return found

    def _draw(self, cards: list[int]) -> "tuple[Draw, int]":
        count = len(cards)
        if count < 2 or count == 5 or (count == 4 and hand_of(cards) == FOUR_OF_A_KIND):
            return NO_DRAW, 0
        hands, ranks = _reach(cards, self._off_grid, self._shown, self._hidden)
        if not hands:
            return DEAD, 0
        suit, paired = cards[0] & 3, len({card >> 2 for card in cards}) < count
        # Never 0, so that the last cards are seen to.
        watched = ranks | 1 << (13 + suit if hands & SUITED else 17)
        hands &= SETS if paired else RUNS | SUITED if count > 2 else 1 << FLUSH
        if hands & SUITED:
            return (hands, suit, count, 0, False), watched
        if not hands:
            return NO_DRAW, watched
        needs = [rank for rank in range(13) if ranks >> rank & 1 and self._off_grid.of_rank[rank]]
        if self._hidden == 0:
            needs = [rank for rank in needs if rank in [card >> 2 for card in self._shown]]
        return (hands, 0, count, sum([1 << rank for rank in needs]) if paired or count == 4 else 0, False), watched


def _reach(cards: list[int], off_grid: OffGrid, shown: list[int], hidden: int) -> tuple[int, int]:
    """The hands of a straight or better that a line can still end as, and the ranks that those rest on."""
    if len(cards) == 5:
        return 1 << hand_of(cards) & _BIG, 0
    if len(cards) + hidden >= 5:
        return _reach_freely(cards, off_grid)
    # So few cards are to come that one of those on show must go here.
    hands = ranks = 0
    for card in shown:
        more, needed = _reach(cards + [card], off_grid.without([card]), [c for c in shown if c != card], hidden)
        hands, ranks = hands | more, ranks | needed | bool(more) << (card >> 2)
    return hands, ranks


def _reach_freely(cards: list[int], off_grid: OffGrid) -> tuple[int, int]:
    held = [card >> 2 for card in cards]
    distinct = list(set(held))
    ranks = sum([1 << rank for rank in distinct])
    hands = needed = 0
    if len(distinct) <= 2:
        # With 28 cards off the grid, a second rank can always be found for a line that has only one.
        one, other = distinct[0], distinct[-1]
        for most, least in ((one, other), (other, one)):
            has, spare = held.count(most), off_grid.of_rank[most]
            rest = len(held) - has
            if has + spare == 4 and rest < 2:
                hands, needed = hands | 1 << FOUR_OF_A_KIND, needed | 1 << most
            is_within_reach = has + spare >= 3 and rest + off_grid.of_rank[least] >= 2 if rest else has + spare >= 2
            if has < 4 and rest < 3 and is_within_reach:
                hands, needed = hands | 1 << FULL_HOUSE, needed | (has < 3) << most | (rest == 1) << least
    if len(distinct) == len(held):
        suit, (clubs, diamonds, hearts, spades) = cards[0] & 3, off_grid.ranks
        suited = not [card for card in cards if card & 3 != suit]
        if suited and off_grid.of_suit[suit] >= 5 - len(cards):
            hands |= 1 << FLUSH
        for run in STRAIGHTS:
            if not ranks & ~run and not run & ~(ranks | clubs | diamonds | hearts | spades):
                hands, needed = hands | 1 << STRAIGHT, needed | run & ~ranks
                if suited and not run & ~(ranks | off_grid.ranks[suit]):
                    hands |= 1 << (ROYAL_FLUSH if run == ROYAL_RANKS else STRAIGHT_FLUSH)
    return hands, needed
