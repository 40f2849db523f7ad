"""What a line's badge says."""

from game.engine.draws import SETS, SUITED
from game.engine.hands import FLUSH, HANDS, STRAIGHT
from game.words.cards import rank_sign
from game.words.hands import HAND_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.engine.draws import Draw


def drawn_to(draw: "Draw") -> list[str]:
    """The names of its hands, the best first."""
    return [HAND_NAMES[hand].lower() for hand in HANDS if draw[0] >> hand & 1][::-1]


def draw_note(draw: "Draw") -> str:
    """The few words under a badge's figure."""
    hands, _, count, needs, _ = draw
    if needs:
        return "needs " + "\xa0or\xa0".join([rank_sign(rank) for rank in range(13) if needs >> rank & 1])
    if hands & SUITED:
        return HAND_NAMES[max([hand for hand in HANDS if hands >> hand & 1]) if count == 4 else FLUSH]
    if hands & SETS:
        return "needs a\xa0pair" if count == 3 else "needs 3\xa0alike"
    return HAND_NAMES[STRAIGHT]


def draw_words(draw: "Draw") -> str:
    """For a screen reader, in the middle of a badge's name."""
    hands, _, count, needs, dead = draw
    if not hands:
        return "dead, " * dead
    state = draw_note(draw) if needs else f"{count} of 5"
    return f"drawing to {' or '.join(drawn_to(draw))}, {state}, "
