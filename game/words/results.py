"""How a round or a game ended."""

from game.engine.game import Game
from game.engine.hands import HANDS
from game.engine.round import Round
from game.words.hands import HAND_NAMES, RANK_NAMES
from game.words.text import counted

UNFINISHED = ("Abandoned", "Not finished")  # the second is for an attempt that was set aside


def verdict(game: Game) -> str:
    won = game.total >= game.win
    outcome = "You win" if won else f"{game.win - game.total} short of a win"
    if game.rules.ranked:
        return f"{RANK_NAMES[game.rules.scoring.rank(game.total)]} · {outcome}"
    return outcome + " the match" if won and game.length > 1 else outcome


def round_done(index: int) -> str:
    return f"Round {index + 1} done"


def lead_words(lead: int) -> str:
    return f"{counted(abs(lead), 'point')} {'ahead' if lead > 0 else 'behind'}" if lead else "A tie"


def mean_words(game: Game) -> str:
    return f"{game.total / game.length:.0f} a round"


def hands_words(round: Round) -> str:
    made = [(hand, round.hands.count(hand)) for hand in HANDS if hand][::-1]
    return ", ".join([HAND_NAMES[hand] + (f"\xa0×{n}" if n > 1 else "") for hand, n in made if n]) or "No hands made"


def result_notes(original: int | None, is_best: bool, streak: int, grade: str) -> list[str]:
    notes = [] if original is None else [f"The real game scored {original}"]
    notes += ["Personal best"] if is_best else []
    notes += [f"Streak {streak}"] if streak > 1 else []
    return notes + (["Grade " + grade] if grade else [])
