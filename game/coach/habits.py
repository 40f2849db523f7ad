"""Which habit a mistake belongs to: what the move was after, or else what it harmed, by the two cells' outlooks."""

from collections.abc import Iterable

from game.coach.lines import SINGLE, UNSUITED
from game.coach.outlook import Outlook
from game.coach.position import cards_in, lines_through, position_seen
from game.coach.reasons import Reason
from game.engine.habits import BROKE_FLUSH, CASHED_IN, KILLED_SET, LONG_SHOT, MISSED_FIT, WASTED_CELL
from game.engine.hands import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    ONE_PAIR,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    THREE_OF_A_KIND,
    TWO_PAIR,
    hand_of,
)
from game.engine.seen import Seen

_SUITED_RUNS = (STRAIGHT_FLUSH, ROYAL_FLUSH)
_RUNS = (STRAIGHT, *_SUITED_RUNS)
_SUITED = (FLUSH, *_SUITED_RUNS)
_SETS = (FULL_HOUSE, FOUR_OF_A_KIND)
_MATCHES = (ONE_PAIR, TWO_PAIR, THREE_OF_A_KIND, *_SETS)

_LEAST_CHASE = 0.03  # what a move must add to a line's chance of a run, to be going for it
_LONG_ODDS = 0.5
_LEAST_HARM = 1.0  # American points
_PLAIN_HARM = 2.5  # the same; so much counts whatever else the move lost
_FAIR_SHARE = 0.35  # of the move's loss, that a line must otherwise lose to name the mistake


def habit_of(seen: Seen, cell: int, best: int, outlook: Outlook, best_outlook: Outlook, reason: Reason) -> str:
    """The outlooks are with the card on `cell` and on `best`. Either may be a discard."""
    move = _Move(seen, cell, best, outlook, best_outlook)
    if move.cashes_in(reason["hand"]):
        return CASHED_IN
    if move.chases():
        return LONG_SHOT
    harms = sorted([harm for line in move.own if (harm := move.harm(line))], reverse=True)
    plain, least = _PLAIN_HARM * seen.rules.scoring.scale, _FAIR_SHARE * reason["lost"]
    if len(harms) > 1 and harms[1][0] >= plain:
        return WASTED_CELL
    if harms and harms[0][0] >= min(plain, least):
        return harms[0][1]
    missed = sum(map(move.missed, move.other))
    return MISSED_FIT if missed >= least or (reason["dumped"] and missed >= move.least) else WASTED_CELL


class _Move:
    def __init__(self, seen: Seen, cell: int, best: int, outlook: Outlook, best_outlook: Outlook) -> None:
        self.card = seen.card
        self.points = seen.rules.scoring.points
        self.least = _LEAST_HARM * seen.rules.scoring.scale
        self.position = position_seen(seen)
        self.outlooks = outlook, best_outlook
        own, other = (set(lines_through(seen.rules, each)) for each in (cell, best))
        # A line through both cells gets the card either way.
        self.own, self.other = sorted(own - other), sorted(other - own)

    def cashes_in(self, blamed: int) -> bool:
        """Whether it settles for a flush, or is after points now and takes more of them than the best cell would."""
        if blamed in _SUITED_RUNS and any(map(self._settles_for_a_flush, self.own)):
            return True
        taken, forgone = (sum(map(self._taken, lines)) for lines in (self.own, self.other))
        # A pair that builds a full house is not cashing in.
        built = sum([-self._lost([line], _SETS) for line in self.own if self._taken(line)])
        return forgone < taken < self.points[blamed] and built <= 2 * taken

    def chases(self) -> bool:
        """Whether the most that it does for any line is to draw to an unlikely run."""
        rest = max([self._won_for_good(line, hands) for line in self.own for hands in ([FLUSH], _SETS)], default=0.0)
        return any(self._draws_to_a_run(line) and -self._lost([line], _RUNS) > rest for line in self.own)

    def harm(self, line: int) -> tuple[float, str] | None:
        """The points that the card takes from a line's own draw, and the habit of doing so."""
        held, found = self.position.lines[line], []
        if SINGLE <= held.kind < UNSUITED and not self._is_in(held.suit):
            found.append((self._lost_for_good(line, _SUITED), BROKE_FLUSH))
        if held.kind > SINGLE and not self._is_in(held.held):
            found.append((self._lost_for_good(line, _SETS), KILLED_SET))
        return max([harm for harm in found if harm[0] >= self.least], default=None)

    def missed(self, line: int) -> float:
        """The points that a line loses without the card, in the hands that the card would have built there."""
        held = self.position.lines[line]
        wants = ((held.held, _MATCHES), (held.suit, _SUITED), (held.straights if held.kind > SINGLE else 0, _RUNS))
        wanted = [hand for cards, hands in wants if self._is_in(cards) for hand in hands]
        return sum([max(0.0, self._lost([line], [hand])) for hand in sorted(set(wanted))])

    def _settles_for_a_flush(self, line: int) -> bool:
        return self._is_in(self.position.lines[line].suit) and self._lost([line], _SUITED_RUNS) >= self.least

    def _draws_to_a_run(self, line: int) -> bool:
        chance, otherwise = (sum([outlook[line][hand] for hand in _RUNS]) for outlook in self.outlooks)
        return self.position.lines[line].kind > SINGLE and otherwise + _LEAST_CHASE <= chance < _LONG_ODDS

    def _taken(self, line: int) -> int:
        made = hand_of([*cards_in(self.position.cards[line]), self.card])
        return self.points[made] - self.points[self.position.lines[line].hand]

    def _won_for_good(self, line: int, hands: Iterable[int]) -> float:
        return -max(self._lost([line], hands), self._lost(range(len(self.position.cards)), hands))

    def _lost_for_good(self, line: int, hands: Iterable[int]) -> float:
        """Nothing, if these hands merely move to other lines."""
        return self._lost([line], hands) if self._lost(range(len(self.position.cards)), hands) > 0 else 0.0

    def _lost(self, lines: Iterable[int], hands: Iterable[int]) -> float:
        mine, theirs = self.outlooks
        return sum([self.points[hand] * (theirs[line][hand] - mine[line][hand]) for line in lines for hand in hands])

    def _is_in(self, cards: int) -> bool:
        return bool(cards >> self.card & 1)
