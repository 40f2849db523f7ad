"""Whole rounds: the review of a finished one, and the coach's own game. The coach is shown a turn at a time."""

from functools import lru_cache
from typing import Any

from game.coach.search import best_cell
from game.coach.verdicts import MARGIN, Verdicts, tenths
from game.engine.grades import grade
from game.engine.round import Round
from game.engine.rules import PILE_SIZE

COSTLIEST = 3
MOST_TURNS = 25 + PILE_SIZE
_MOVE_FIELDS = ("cell", "best", "before", "after", "lost", "mistake", "hard", "reason", "habit")
_KEPT_GAMES = 32


def review(verdicts: Verdicts, played: Round) -> dict[str, Any]:
    """Par + luck − points lost = score."""
    moves = []
    before = played.rewind(0)
    for cell in played.moves:
        verdict = verdicts.verdict(before.seen(), cell)
        moves.append({name: verdict[name] for name in _MOVE_FIELDS})
        before = before.place(cell)
    par, lost = tenths(verdicts.coach.par), sum([tenths(move["lost"]) for move in moves])
    mistakes = [turn for turn, move in enumerate(moves) if move["mistake"]]
    return {
        "par": par / 10,
        "luck": (10 * played.score - par + lost) / 10,
        "lost": lost / 10,
        "score": played.score,
        "grade": grade(played.rules, lost / 10),
        "margin": MARGIN,
        "moves": moves,
        "costliest": sorted(mistakes, key=lambda turn: -moves[turn]["lost"])[:COSTLIEST],
    }


def play(verdicts: Verdicts, deal: tuple[int, ...], turns: int = MOST_TURNS) -> Round:
    """The first turns of the coach's own game. It goes on from where an earlier call stopped."""
    cells = _cells_so_far(verdicts, deal)
    played = Round(verdicts.coach.rules, deal, tuple(cells[:turns]))
    while len(cells) < turns and not played.finished:
        cells.append(best_cell(verdicts.values(played.seen())))
        played = played.place(cells[-1])
    return played


@lru_cache(_KEPT_GAMES)
def _cells_so_far(verdicts: Verdicts, deal: tuple[int, ...]) -> list[int]:
    return []
