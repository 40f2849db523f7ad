"""Habits, and the verdict on a drill."""

from game.engine.draws import Draws
from game.engine.drills import Drill
from game.engine.habits import BROKE_FLUSH, CASHED_IN, KILLED_SET, LONG_SHOT, MISSED_FIT, WASTED_CELL
from game.words.effects import Effects, line_name
from game.words.grid import cell_words
from game.words.hands import HAND_NAMES
from game.words.reasons import reason_words
from game.words.text import capital

HABIT_WORDS = {
    BROKE_FLUSH: (
        "Breaking a flush",
        "A line of one suit usually becomes a flush if you leave it alone. "
        "Put a stray card in a line that is already mixed, or else in the shortest.",
    ),
    KILLED_SET: (
        "Killing a full house or four of a kind",
        "Both need a line of just two ranks. Put a new rank in a line that has one rank or none, or already has three.",
    ),
    MISSED_FIT: (
        "Missing the best fit",
        "Before you place a card, find every line that wants its rank or its suit. "
        "A rank has only four cards, so its line usually comes first.",
    ),
    LONG_SHOT: (
        "Chasing a long shot",
        "Straights and straight flushes need particular cards, and less than half the deck is dealt. "
        "Go for one only when it costs no likelier hand.",
    ),
    CASHED_IN: (
        "Cashing in too early",
        "A pair is worth little, and a flush that is nearly made can wait for the next card of its suit. "
        "Count what a line may become, and not just what it scores now.",
    ),
    WASTED_CELL: (
        "Wasting a good cell",
        "Send a card that fits nowhere to where lines are already lost. "
        "Save empty lines, and cells that two lines want, for cards that can use them.",
    ),
}

LONGEST_VERDICT = 250  # characters, for a phone


def drill_words(drill: Drill, cell: int) -> str:
    """The verdict on any legal cell, with its reason."""
    draws, cost, reason = Draws(drill.round()), drill.costs[cell] / 10, drill.reason(cell)
    if drill.is_right(cell):
        near = f", within {cost:.1f} of the best" if cost else ""
        return f"{capital(cell_words(cell))} is right{near}: it {_use(drill, draws, cell)}. {_warning(drill, draws)}"
    opening = f"That cost {cost:.1f}."
    if reason:
        # The cards that would have helped are the first thing to go.
        texts = [f"{opening} {reason_words(reason)}", f"{opening} {reason_words(dict(reason, cards=[]))}"]
        for text in texts:
            if len(text) <= LONGEST_VERDICT:
                return text
    harm = _harm(drill, draws, cell)
    better = f"{capital(cell_words(drill.best))} is better: it {_use(drill, draws, drill.best)}."
    return f"{opening} It {harm}. {better}" if harm else f"{opening} {better}"


def _use(drill: Drill, draws: Draws, cell: int) -> str:
    effects = Effects(draws, cell)
    gains = effects.gains
    if cell == drill.best:
        # Here the coach has said which lines the card really helps.
        uses = drill.reasons[drill.tempting]["uses"]
        if len(uses) == 1 and uses[0]["kind"] == "starts":
            return "starts a fresh row and column"
        gains = [gain for gain in gains if gain[1] in [use["line"] for use in uses]]
    opened = len(draws.round.place(cell).legal_cells()) - len(drill.costs) + 1
    if opened > 1:
        gains = gains[:1] + [(0, 0, f"opens {opened} more cells")]
    if gains:
        return _both(gains)
    return "does the least harm" if effects.harms else "spoils no draw"


def _warning(drill: Drill, draws: Draws) -> str:
    cell = drill.tempting
    return f"{capital(cell_words(cell))} would cost {drill.costs[cell] / 10:.1f}: it {_harm(drill, draws, cell)}."


def _harm(drill: Drill, draws: Draws, cell: int) -> str:
    """What the cell spoils and the best cell does not. The coach's reason for it, if there is one, says which line."""
    unavoidable, reason = Effects(draws, drill.best).harms, drill.reason(cell)
    harms = [harm for harm in Effects(draws, cell).harms if harm not in unavoidable]
    if not reason or reason["line"] in [harm[1] for harm in harms]:
        return _both(harms)
    hand = HAND_NAMES[reason["hand"]].lower()
    return f"cuts the {hand} chances " + ("overall" if reason["line"] is None else "in " + line_name(reason["line"]))


def _both(effects: list[tuple[int, int, str]]) -> str:
    """Two at most, and a verb that they share is said once."""
    phrases = [phrase.split(" ") for _, _, phrase in effects[:2]]
    if len(phrases) == 2 and phrases[0][0] == phrases[1][0]:
        del phrases[1][0]
    return " and ".join([" ".join(words) for words in phrases])
