"""A result to paste into a chat."""

from game.engine.game import Game
from game.engine.marks import HINTED, LATE
from game.engine.rules import Rules
from game.words.games import deal_title, title
from game.words.hands import rank_words
from game.words.results import COACH, SOLVER, verdict

# By hand, from nothing to a royal flush. Each step has a shape of its own, so the picture needs no colour.
_SIGNS = ("➖", "🔹", "🔹", "🔺", "🟢", "🟢", "🟧", "⭐", "⭐", "⭐")


def result_text(game: Game, marks: int, coachs: int | None, link: str) -> str:
    """The signs are a round's hands, best first, so they show neither a card nor where it went."""
    rules = game.rules
    notes = [word for mark, word in ((LATE, "late"), (HINTED, "with hints")) if marks & mark]
    facts = [f"{game.total:,} points" if rules.scoring.pays else verdict(game)]
    if coachs is not None:
        gap = f"{game.total - coachs:+d}".replace("-", "−") if game.total != coachs else "a tie"
        facts.append(f"{SOLVER if rules.swaps else COACH} {coachs:,} ({gap})")
    if rules.ranked:
        facts.append(rank_words(rules.scoring.rank(game.total)))
    if game.length > 1:
        picture = [" ".join([str(each.score) for each in game.rounds])]
    else:
        signs = [_SIGNS[hand] for hand in sorted(game.round.hands)[::-1]]
        half = max(5, len(signs) // 2)
        picture = [row for row in ("".join(signs[:half]), "".join(signs[half:])) if row]
    heading = f"Poker Squares {deal_title(rules, game.seed)}" + "".join([f" ({note})" for note in notes])
    return "\n".join([heading, " · ".join(facts)] + picture + [link])


def invitation_text(rules: Rules, code: str, link: str) -> str:
    return f"Play {title(rules)} with me at Poker Squares. We all get the same cards. The table is {code}:\n{link}"
