"""What the coach says round its reasons: waits, faults, hints and verdicts."""

from game.engine.moves import PILE
from game.words.grid import cell_words
from game.words.reasons import hint_words, move_words, reason_words
from game.words.text import capital

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FREE_HINT = "Every cell is as good as another here, so this hint costs nothing."
PRAISE = "Well found! That was the best move, and not an obvious one."
_FAULTS = {
    "stalled": "its download stalled. Check your connection",
    "unreachable": "its files could not be fetched. Check your connection",
    "damaged": "one of its files arrived damaged",
    "stopped": "it stopped answering",
}


def failure_words(reason: str) -> str:
    return f"The coach is not available: {_FAULTS[reason]}."


def status_words(stage: str, percent: int) -> str:
    if stage == "fetching":
        return f"Loading the coach… {percent // 5 * 5}%"
    return "The coach is thinking…" if stage == "thinking" else "Starting the coach…"


def choice_words(cell: int, value: float) -> str:
    move = "throw this card away" if cell == PILE else f"play {cell_words(cell)}"
    return f"The coach would {move}, and expects to finish on {value:.0f}."


def advice_words(why: "Any") -> str:
    return (hint_words(why) + " " if why else "") + "Numbers show the points lost."


def verdict_words(verdict: "Any", with_reason: bool) -> str:
    if verdict["best"] == verdict["cell"] or not verdict["lost"]:
        return PRAISE if verdict["hard"] else "The coach agrees."
    if not verdict["mistake"]:
        return f"The coach leans to {move_words(verdict['best'])}, but it is too close to call."
    if with_reason and verdict["reason"]:
        return f"That cost {verdict['lost']:.1f}. {reason_words(verdict['reason'])}"
    return f"{capital(move_words(verdict['best']))} was better by {verdict['lost']:.1f}."


def comparison_words(score: int, coachs: int) -> str:
    if score == coachs:
        return "You tied with the coach on the same cards."
    if score > coachs:
        return f"You beat the coach by {score - coachs} on the same cards."
    return f"The coach made {coachs - score} more from the same cards."
