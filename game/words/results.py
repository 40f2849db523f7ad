"""How a round or a game ended."""

from game.engine.game import Game
from game.engine.hands import HANDS
from game.engine.round import Round
from game.words.hands import HAND_NAMES, rank_words
from game.words.text import counted

YOU, ROWS, COACH, SOLVER = "You", "Rows", "Coach", "Best found"
ON_TARGET = "On target"
UNFINISHED = ("Abandoned", "Not finished")  # the second is for an attempt that was set aside


def verdict(game: Game) -> str:
    won, short = game.total >= game.win, game.win - game.total
    if not game.rules.scoring.pays:
        return "Solved" if won else "Not solved"
    if game.rules.ranked:
        outcome = "You win" if won else f"{short} short of a win"
        return f"{rank_words(game.rules.scoring.rank(game.total))} · {outcome}"
    return f"You win, past {game.win}" if won else f"{short} short of the {game.win} that wins"


def round_done(index: int) -> str:
    return f"Round {index + 1} done"


def lead_words(lead: int, rival: str) -> str:
    rival = rival or "your friend"
    return (
        f"{counted(abs(lead), 'point')} {'ahead of' if lead > 0 else 'behind'} {rival}"
        if lead
        else f"A tie with {rival}"
    )


def original_words(score: int) -> str:
    return f"The real game scored {score}"


def hands_words(round: Round) -> str:
    made = [(hand, round.hands.count(hand)) for hand in HANDS if hand][::-1]
    return ", ".join([HAND_NAMES[hand] + (f"\xa0×{n}" if n > 1 else "") for hand, n in made if n]) or "No hands made"


def honours(beaten: str, is_best: bool, streak: int) -> list[str]:
    return [f"Beat the {beaten}"] * bool(beaten) + ["Personal best"] * is_best + [f"{streak}-day streak"] * (streak > 0)
