"""A result to paste into a chat."""

from game.engine.game import Game
from game.engine.marks import HINTED, LATE
from game.words.games import deal_title
from game.words.hands import rank_words

# By hand, from nothing to a royal flush. Each step has a shape of its own, so the picture needs no colour.
_SIGNS = ("➖", "🔹", "🔹", "🔺", "🟢", "🟢", "🟧", "⭐", "⭐", "⭐")


def result_text(game: Game, marks: int, coachs: int | None, site: str) -> str:
    """The signs are a round's hands, best first, so they show neither a card nor where it went."""
    rules = game.rules
    notes = [word for mark, word in ((LATE, "late"), (HINTED, "with hints")) if marks & mark]
    facts = [f"{game.total:,} points"]
    if coachs is not None:
        facts.append(f"Coach {coachs:,}")
    if rules.ranked:
        facts.append(rank_words(rules.scoring.rank(game.total)))
    if game.length > 1:
        picture = [" ".join([str(each.score) for each in game.rounds])]
    else:
        signs = [_SIGNS[hand] for hand in sorted(game.round.hands)[::-1]]
        picture = ["".join(signs[: len(signs) // 2]), "".join(signs[len(signs) // 2 :])]
    heading = f"Poker Squares {deal_title(rules, game.seed)}" + "".join([f" ({note})" for note in notes])
    return "\n".join([heading, " · ".join(facts)] + picture + [f"{site}#{rules.mode}"])
