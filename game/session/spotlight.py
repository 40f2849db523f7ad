"""Moments on the grid: a big hand as it is made, the count at the end of a round, and a line that is asked about."""

from game.engine.draws import Draws
from game.engine.grid import LINE_MASKS
from game.engine.hands import FOUR_OF_A_KIND, ONE_PAIR, STRAIGHT
from game.engine.round import Round
from game.session.session import PLACED, Session
from game.session.view import Spot
from game.words.lines import cheer_words, line_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Milliseconds that a step lasts, by its size.
_PAUSES = (380, 700, 1_150)
_AFTER_THE_COUNT = 250
_IN_PLAY = 500  # longer, since the player is looking at the next card


def count_of(round: Round) -> list[Spot]:
    """The scoring lines from the least to the most, with the running total. Pairs are counted together."""
    points, total, steps = round.rules.scoring.points, 0, []
    made = sorted([(points[hand], hand, line) for line, hand in enumerate(round.hands) if hand])
    pairs = [line for _, hand, line in made if hand == ONE_PAIR]
    for lines in [pairs] * bool(pairs) + [[line] for _, hand, line in made if hand != ONE_PAIR]:
        total += len(lines) * points[round.hands[lines[0]]]
        steps.append(_spot(round, lines, total))
    return steps


def spot_on(lines: list[int]) -> Spot:
    return Spot(_union([LINE_MASKS[line] for line in lines]), _union([1 << line for line in lines]))


class Spotlight:
    def __init__(self, session: Session, may_move: "Callable[[], bool]") -> None:
        self._session = session
        self._may_move = may_move
        session.listeners.append(self._heard)

    def explain(self, line: int) -> None:
        """A second asking puts the answer away."""
        session, round = self._session, self._session.table.round()
        if not 0 <= line < len(round.hands):
            return
        draws = Draws(round)
        cards = tuple(draws.helpful(line))
        remark = (line_words(round, line, draws.lines[line], len(draws.cards(line)), cards), cards, "")
        is_new = remark != session.notices.remark
        session.notices.remark = remark if is_new else None
        session.light(spot_on([line]) if is_new else None)

    def _heard(self, event: str) -> None:
        before, round = self._session.scene.before, self._session.table.round()
        if event != PLACED or not before:
            return
        if round.finished:
            is_counted = self._may_move() and round.rules.scoring.pays and self._session.table.has_result()
            self._show(count_of(round) if is_counted else [], _AFTER_THE_COUNT)
            return
        made = [(hand, line) for line, hand in enumerate(round.hands) if before.hands[line] < hand >= STRAIGHT]
        self._show([_spot(round, [line], None) for _, line in sorted(made)], _IN_PLAY)

    def _show(self, steps: list[Spot], linger: int) -> None:
        session = self._session

        def go_on() -> None:
            if session.scene.spot is steps[0] and steps[1:]:
                self._show(steps[1:], linger)
            elif session.scene.spot is steps[0]:
                session.light(None)

        if steps:
            session.light(steps[0])
            session.device.later(go_on, _PAUSES[steps[0].size] + linger * (len(steps) == 1))


def _spot(round: Round, lines: list[int], total: int | None) -> Spot:
    hand, spot = round.hands[lines[0]], spot_on(lines)
    words, size = cheer_words(round.rules.scoring, hand, len(lines)), (hand >= STRAIGHT) + (hand >= FOUR_OF_A_KIND)
    return Spot(_union(list(map(round.scoring_cells, lines))), spot.lines, words, size, total)


def _union(masks: list[int]) -> int:
    return masks[0] | _union(masks[1:]) if masks else 0
