"""Why one cell is worth less than another, as data: the trade in hands, chances and points.

The hand to blame is found by summing over all lines, since two empty rows can swap their futures and lose nothing.
Only then is a line picked to show it. `game.words.reasons` has the sentences.
"""

from typing import Any

from game.coach.features import LINE_CELLS
from game.coach.outlook import Outlook, percentages
from game.coach.position import cards_in, discards_in, lines_through, position_seen
from game.coach.possible import possible_hands
from game.coach.shape import HANDS
from game.coach.uses import Use, uses_of
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    hand_of,
)
from game.engine.moves import PILE
from game.engine.seen import Seen

Reason = dict[str, Any]

_SUITED = (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH)
_WORTH_TELLING = 1.5  # American points
_LEAST_SHIFT = 0.02  # in a line's chance
_LEAST_SIDE_EFFECT = 0.05  # the same, in a line that holds the card either way or neither way
_CLEAR_SHARE = 0.18  # of a hand's points, that one line must hold to stand for them


def reason_for(seen: Seen, cell: int, best: int, outlook: Outlook, best_outlook: Outlook, lost: float) -> Reason:
    """The outlooks are with the card on `cell` and on `best`. The loss is the values', which are more exact."""
    trade = _Trade(seen, cell, best, outlook, best_outlook)
    hand, second, *_, gained = sorted(range(ONE_PAIR, HANDS), key=lambda each: -trade.losses[each])
    line = trade.line_for(hand, 1)
    points = max(0.0, trade.losses[hand])
    won = max(0.0, -trade.losses[gained])
    # What these two hands leave unexplained goes to "other hands", so that the figures come near the loss.
    gain = trade.gain(gained, won, points - lost)
    rest = lost - points + (gain["points"] if gain else 0)
    cause = trade.cause(hand, line)
    return {
        "card": seen.card,
        "on_deck": seen.on_deck,
        "cell": cell,
        "best": best,
        "lost": lost,
        "discards": discards_in(seen.rules, trade.position),
        **trade.shift(hand, line),
        "points": round(points, 1),
        "overall": trade.overall(hand, line),
        "cause": cause,
        "also": trade.also(second, rest),
        "gain": gain,
        "tempting": trade.tempting(hand) if cause in ("spoilt", "third-rank") else None,
        "dumped": not uses_of(seen.rules, trade.position, seen.card, cell, outlook),
        "uses": trade.better_uses(line),
        "lines": [each for each in dict.fromkeys([line, gain and gain["line"]]) if each is not None],
        "cards": [] if line is None else trade.helpful_cards(hand, line),
    }


class _Trade:
    def __init__(self, seen: Seen, cell: int, best: int, outlook: Outlook, best_outlook: Outlook) -> None:
        self.seen = seen
        self.cell, self.best = cell, best
        self.least = _WORTH_TELLING * seen.rules.scoring.scale
        self.outlooks = outlook, best_outlook
        self.position = position_seen(seen)
        self.points = seen.rules.scoring.points
        self.own, self.other = lines_through(seen.rules, cell), lines_through(seen.rules, best)
        # By hand and line, how much likelier the better cell makes it.
        self.drops = [[theirs[hand] - mine[hand] for mine, theirs in zip(*self.outlooks)] for hand in range(HANDS)]
        self.losses = [points * sum(drops) for points, drops in zip(self.points, self.drops)]

    def line_for(self, hand: int, sign: int) -> int | None:
        """The line that best shows a hand's loss, or with a sign of −1 its gain. None if it is spread too thin."""
        least = max(_LEAST_SHIFT, _CLEAR_SHARE * sign * sum(self.drops[hand]))
        sizes = {
            line: size
            for line, size in enumerate(self._sizes(hand, sign))
            if size >= least and (self._differs(line) or size >= _LEAST_SIDE_EFFECT)
        }

        def plainness(line: int) -> float:
            """A line through just one of the cells has a cause that can be seen, above all if it holds cards."""
            return 1 if not self._differs(line) else 3 if self.position.cards[line] else 1.3

        return max(sizes, key=lambda line: sizes[line] * plainness(line), default=None)

    def shift(self, hand: int, line: int | None) -> dict[str, Any]:
        """`chances` are with the card on each cell. `exact` says which of them are exactly 0 or 100."""
        both = [] if line is None else [outlook[line] for outlook in self.outlooks]
        return {
            "hand": hand,
            "line": line,
            "chances": [percentages(each)[hand] for each in both],
            "exact": [each[hand] == 0 or each[hand] == sum(each) for each in both],
        }

    def overall(self, hand: int, line: int | None) -> bool:
        """Whether other lines count for much in the hand's points."""
        others = 0.0 if line is None else self.losses[hand] - self.points[hand] * self.drops[hand][line]
        return abs(others) >= max(self.least, _CLEAR_SHARE * self.losses[hand])

    def also(self, hand: int, rest: float) -> dict[str, Any] | None:
        """The rest of the loss. It names the hand that loses next most, if that is most of it."""
        if rest < self.least:
            return None
        own = self.losses[hand]
        if own <= rest / 2:
            return {"hand": None, "points": round(rest, 1)}
        return {"hand": hand, "points": round(rest, 1), "alone": rest - own < self.least}

    def gain(self, hand: int, won: float, excess: float) -> dict[str, Any] | None:
        """What the worse cell wins back. `excess` is what the blamed hand loses beyond the whole move's loss."""
        points = won if won >= self.least and excess - won < self.least else excess
        if points < self.least:
            return None
        if won <= points / 2:
            return {"hand": None, "line": None, "points": round(points, 1)}
        return {**self.shift(hand, self.line_for(hand, -1)), "points": round(points, 1), "alone": won >= points}

    def better_uses(self, blamed: int | None) -> list[Use]:
        """What the card does on the better cell. First comes what best sets that cell apart."""
        uses = uses_of(self.seen.rules, self.position, self.seen.card, self.best, self.outlooks[1])

        def weight(use: Use) -> tuple[bool, bool, bool, float]:
            line = use["line"]
            gained = sum([points * drops[line] for points, drops in zip(self.points, self.drops)])
            return line == blamed and self._differs(line), use["kind"] != "second-rank", self._differs(line), gained

        return [{**use, "shared": use["line"] in self.own} for use in sorted(uses, key=weight, reverse=True)]

    def cause(self, hand: int, line: int | None) -> str:
        if self.cell == PILE and line not in self.other:
            return "discard"
        if line is None:
            return "spread"
        if line in self.other:
            return "cells" if line in self.own else "missed"
        blamed = self.position.lines[line]
        if line in self.own:
            third = blamed.held.bit_count() == 2 * 4 and not blamed.held >> self.seen.card & 1
            if third and hand in (FULL_HOUSE, FOUR_OF_A_KIND):
                return "third-rank"
            return "spoilt" if blamed.held else "started"
        own = [each for each in self.own if self._differs(each)]
        wanted = (blamed.suit if hand in _SUITED else blamed.held) >> self.seen.card & 1
        if wanted and any(self.drops[hand][each] < -_LEAST_SHIFT for each in own):
            return "rival"
        left = LINE_CELLS[line] & ~self.position.filled
        return "cells" if any(left & LINE_CELLS[each] for each in own) else "indirect"

    def helpful_cards(self, hand: int, line: int) -> list[int]:
        """The cards off the grid that bring the line nearer to the hand, with the card in hand on the better cell."""
        position = self.position.place(self.seen.card, self.best)
        cards, held = position.cards[line], position.lines[line]
        if not cards or cards.bit_count() == 5 or held.hand == hand:
            return []
        on_deck = 0 if self.seen.on_deck is None else 1 << self.seen.on_deck
        later = 24 - position.filled.bit_count()
        any_rank = hand == STRAIGHT or hand in _SUITED
        # A card that would make something better still counts, or "nine hearts left" would be one short.
        wanted = 1 << hand | (1 << STRAIGHT_FLUSH | 1 << ROYAL_FLUSH if hand in (STRAIGHT, FLUSH) else 0)
        return [
            card
            for card in cards_in(position.unseen if any_rank else position.unseen & held.held)
            if later or not on_deck or card == self.seen.on_deck
            if possible_hands(cards | 1 << card, position.unseen, on_deck, later) & wanted
        ]

    def tempting(self, hand: int) -> int | None:
        """The hand that the worse cell makes now, if that takes more points than the better cell's but risks more."""
        mine, theirs = (self._made([line for line in lines if self._differs(line)]) for lines in (self.own, self.other))
        taken, forgone = (sum([gain for gain, _ in made]) for made in (mine, theirs))
        return max(mine)[1] if forgone < taken < self.points[hand] else None

    def _made(self, lines: list[int]) -> list[tuple[int, int]]:
        """What the card would add to each line's points at once, and with which hand."""
        hands = {line: hand_of([*cards_in(self.position.cards[line]), self.seen.card]) for line in lines}
        return [(self.points[hand] - self.points[self.position.lines[line].hand], hand) for line, hand in hands.items()]

    def _differs(self, line: int) -> bool:
        return (line in self.own) != (line in self.other)

    def _sizes(self, hand: int, sign: int) -> list[float]:
        """Each line's drop. An empty line's counts only as far as the empty lines beside it do not make up for it."""
        sizes = [sign * drop for drop in self.drops[hand]]
        empty = [line for line, cards in enumerate(self.position.cards) if not cards]
        return [
            min(size, sum([sizes[each] for each in empty if each // 5 == line // 5])) if line in empty else size
            for line, size in enumerate(sizes)
        ]
