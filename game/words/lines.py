"""A line in a sentence, and a hand as it is cheered."""

from game.engine.draws import RUNS, SETS, SUITED
from game.engine.round import Round
from game.engine.scoring import Scoring
from game.words.cards import SUIT_WORDS
from game.words.draws import drawn_to
from game.words.grid import LINE_WORDS
from game.words.hands import HAND_NAMES, worth_words
from game.words.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.engine.draws import Draw


def cheer_words(scoring: Scoring, hand: int, times: int) -> str:
    return HAND_NAMES[hand] + f" ×{times}" * (times > 1) + f" +{times * scoring.points[hand]}" * scoring.pays


def line_words(round: Round, line: int, draw: "Draw", count: int, helpful: tuple[int, ...]) -> str:
    """The helpful cards are shown after it."""
    name, hand, (hands, suit, _, _, dead) = capital(LINE_WORDS[line]), round.hands[line], draw
    if not count:
        return f"{name} is empty, so any card can start it."
    if count == 5 or not (helpful or dead or hands):
        return f"{name}: {HAND_NAMES[hand].lower()}, {worth_words(round.rules.scoring, hand)}."
    if dead:
        text = f"{name} can make no straight or better, so it is a place for misfits."
        return text + " These still add points:" * bool(helpful)
    if not hands:
        return f"{name} is still open. These would pair it:"
    goals = " or ".join([each if each.endswith("kind") else "a " + each for each in drawn_to(draw)[:2]])
    has = f"has {count} {SUIT_WORDS[suit]} and " if hands & SUITED and not hands & (RUNS | SETS) else ""
    return f"{name} {has}is drawing to {goals}." + " These would help:" * bool(helpful)
