"""What the coach made of the latest deals, so that a result can show it again without the coach."""

from game.engine.game import Game
from game.records.store.store import Store

COACH_SCORES = "coach-scores"
_MOST_GAMES = 40


def coach_scores(store: Store, game: Game) -> list[int | None]:
    """One for each round so far. It is only a copy, so anything amiss is the same as none."""
    known = (store.get(COACH_SCORES) or "").partition(game.id + " ")[2].split("\n")[0].split(" ")
    figures = (known + [""] * game.length)[: len(game.rounds)]
    return [int(each) if 0 < len(each) < 4 and not each.strip("0123456789") else None for each in figures]


def keep_coach_scores(store: Store, game: Game, scores: list[int | None]) -> None:
    others = [line for line in (store.get(COACH_SCORES) or "").split("\n") if not line.startswith(game.id + " ")]
    line = " ".join([game.id] + ["-" if score is None else str(score) for score in scores])
    store.put(COACH_SCORES, "\n".join([line] + others[: _MOST_GAMES - 1]))
