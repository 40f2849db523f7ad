"""A result to paste into a chat."""

from game.engine.game import Game
from game.engine.grades import grade
from game.engine.marks import HINTED, LATE
from game.words.games import deal_title
from game.words.hands import RANK_NAMES

# By hand, from nothing to a royal flush. Each step has a shape of its own, so the picture needs no colour.
_SIGNS = ("➖", "🔹", "🔹", "🔺", "🟢", "🟢", "🟧", "⭐", "⭐", "⭐")


def result_text(game: Game, marks: int, lost: float | None, site: str) -> str:
    """The signs are a round's hands, best first, so they show neither a card nor where it went."""
    rules = game.rules
    notes = [word for mark, word in ((LATE, "late"), (HINTED, "with hints")) if marks & mark]
    facts = [f"{game.total:,} points"]
    if rules.ranked:
        facts.append(RANK_NAMES[rules.scoring.rank(game.total)])
    if lost is not None and not marks & HINTED:
        facts.append("Grade " + grade(rules, lost))
    if game.length > 1:
        picture = [" ".join([str(each.score) for each in game.rounds])]
    else:
        signs = [_SIGNS[hand] for hand in sorted(game.round.hands)[::-1]]
        picture = ["".join(signs[: len(signs) // 2]), "".join(signs[len(signs) // 2 :])]
    heading = f"Poker Squares {deal_title(rules, game.seed)}" + "".join([f" ({note})" for note in notes])
    return "\n".join([heading, " · ".join(facts)] + picture + [f"{site}#{rules.mode}"])
