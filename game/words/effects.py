"""What a placement does to the lines through it, as anyone could count from the cards on show."""

from game.engine.cards import rank_of, suit_of
from game.engine.draws import RUNS, SUITED, Draws
from game.engine.hands import FLUSH, HANDS, STRAIGHT_FLUSH, WITH_KICKERS
from game.words.cards import SUIT_WORDS
from game.words.grid import LINE_WORDS
from game.words.hands import HAND_NAMES

_COUNTS = ("", "", "two", "three", "four")


class Effects:
    """`gains` and `harms` have at most a phrase for each line, as (weight, line, phrase), the weightiest first."""

    def __init__(self, before: Draws, cell: int) -> None:
        self._before = before
        self._after = Draws(before.round.place(cell), before, blind=True)
        self._card = before.round.deal[before.round.drawn]
        self._suited = _suited_lines(before)
        lines = before.round.rules.lines_through(cell)
        self.gains, self.harms = [
            sorted([(found[0], line, found[1]) for line in lines if (found := effect(line))], reverse=True)
            for effect in (self._gain, self._harm)
        ]

    def _gain(self, line: int) -> tuple[int, str] | None:
        hand, name, cards = self._after.round.hands[line], line_name(line), self._before.cards(line)
        hands, count, suit = self._after.lines[line][0], len(cards) + 1, SUIT_WORDS[suit_of(self._card)]
        if hand != self._before.round.hands[line]:
            verb = "makes" if hand in WITH_KICKERS else "completes the"
            return 4 + hand, f"{verb} {HAND_NAMES[hand].lower()} in {name}"
        if hands >> STRAIGHT_FLUSH and count == 4:
            return 7, f"makes four cards of a straight flush in {name}"
        if hands & SUITED and (count > 2 or line in self._suited):
            return 1 + count, f"makes {_COUNTS[count]} {suit} in {name}"
        if hands & RUNS:
            return count - 2, f"makes {_COUNTS[count]} cards of a straight in {name}"
        if len({rank_of(card) for card in cards}) == 1 and not (line in self._suited or self._after.lines[line][4]):
            return 0, f"keeps {name} to two ranks"
        if not cards:
            return 0, f"starts {suit} in {name}" if line in self._suited else f"starts {name} afresh"
        return None

    def _harm(self, line: int) -> tuple[int, str] | None:
        name, cards, points = line_name(line), self._before.cards(line), self._before.round.rules.scoring.points
        hands, _, _, _, dead = self._before.lines[line]
        made, gone = self._after.round.hands[line], hands & ~self._after.lines[line][0]
        lost = [hand for hand in HANDS if gone >> hand & 1 and points[hand] > points[made]]
        ranks, collects_suits = {rank_of(card) for card in cards}, line in self._suited
        if lost and (len(cards) > 2 or collects_suits or len(ranks) == 1):
            return len(cards), f"ends the {HAND_NAMES[FLUSH if FLUSH in lost else lost[0]].lower()} draw in {name}"
        if len(ranks) == 2 and rank_of(self._card) not in ranks and not (dead or collects_suits or made > FLUSH):
            return None if self._gain(line) else (1, f"puts a third rank in {name}")
        if len(cards) == 1 and collects_suits and suit_of(cards[0]) != suit_of(self._card):
            return 1, f"mixes suits in {name}"
        return None


def _suited_lines(draws: Draws) -> range:
    """The rows or the columns, whichever hold more of the flushes and flush draws."""
    lines = [draws.cards(line) for line in range(10)]
    sizes = [len(cards) - 1 if len({suit_of(card) for card in cards}) == 1 else 0 for cards in lines]
    rows, columns = sum(sizes[:5]), sum(sizes[5:])
    return range(5) if rows > columns else range(5, 10 if columns > rows else 5)


def line_name(line: int) -> str:
    return LINE_WORDS[line] if line < 10 else f"the {LINE_WORDS[line]}"
