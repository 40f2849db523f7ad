"""The review of a finished round: par + luck − points lost = score."""

from functools import lru_cache
from typing import Any

from game.coach.search import Coach, best_cell
from game.coach.sentences import explain
from game.engine.grades import grade
from game.engine.round import Round

MARGIN = 1.0  # points; looking further moves the gap between two cells by less than this about 99 times in 100
COSTLIEST = 3


def review(coach: Coach, played: Round) -> dict[str, Any]:
    # Kept in whole tenths, so that the figures add up as they are shown.
    par, margin = _tenths(coach.par), _tenths(MARGIN)
    lost = 0
    moves: list[dict[str, Any]] = []
    for turn, cell in enumerate(played.cells):
        values = coach.advise(played.rewind(turn))
        best = best_cell(values)
        before, cost = _tenths(values[best]), _tenths(values[best] - values[cell])
        lost += cost
        moves.append(
            {
                "cell": cell,
                "best": cell if values[cell] == values[best] else best,
                "before": before / 10,
                "after": (before - cost) / 10,
                "lost": cost / 10,
                "mistake": cost >= margin,
            }
        )
    mistakes = sorted((turn for turn, move in enumerate(moves) if move["mistake"]), key=lambda n: -moves[n]["lost"])
    return {
        "par": par / 10,
        "luck": (10 * played.score - par + lost) / 10,
        "lost": lost / 10,
        "score": played.score,
        "grade": grade(coach.rules, lost / 10),
        "margin": margin / 10,
        "moves": moves,
        "costliest": [
            {"turn": turn, "sentence": explain(played.rewind(turn), played.cells[turn], moves[turn]["best"])}
            for turn in mistakes[:COSTLIEST]
        ],
    }


@lru_cache(1)  # the page asks for this game, and then for a hindsight grid that must not fall below it
def play(coach: Coach, deal: tuple[int, ...]) -> Round:
    """The coach's own game, each card placed before the next is seen."""
    played = Round(coach.rules, deal)
    while not played.finished:
        played = played.place(best_cell(coach.advise(played)))
    return played


def _tenths(points: float) -> int:
    return round(10 * points)
