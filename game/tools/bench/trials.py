"""One benchmark round: dealt, played, timed and measured."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from game.coach.review import review
from game.coach.search import Coach, best_cell
from game.coach.verdicts import Verdicts
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME
from game.tools.bench.outlooks import Blame, PlayOuts, Tenth, blames, own_tenths
from game.tools.bench.players import Player
from game.tools.coaches import load_coach

CHECKED_CARDS = (1, 10, 20)


class Trial(NamedTuple):
    rules: str
    weights: Path
    seed: str
    player: Player | None  # None is the coach
    lucks: Callable[[Coach, Round], list[float]] | None
    reviewed: bool
    outlook: bool
    play_outs: PlayOuts | None


class Result(NamedTuple):
    score: int
    seconds: float
    positions: int
    lucks: list[float]
    predictions: list[float]  # the coach's, on placing each card
    lost: float
    review_luck: float
    tenths: list[Tenth]
    blames: list[Blame]


def run_trial(trial: Trial, number: int) -> Result:
    coach = load_coach(RULES_BY_NAME[trial.rules], trial.weights)
    # The trainer shuffles with another generator altogether, so it meets none of these deals.
    played = Round(coach.rules, deal(f"{trial.seed}/{number}"))
    random = Random(f"{trial.seed}/{number}")
    predictions = []
    began, appraised = process_time(), coach.network.appraised
    while not played.finished:
        if trial.player:
            cell = trial.player(coach, played.seen(), random)
        else:
            values = coach.values(played.seen())
            cell = best_cell(values)
            predictions.append(values[cell])
        played = played.place(cell)
    seconds, positions = process_time() - began, coach.network.appraised - appraised
    lost, luck = 0.0, played.score - coach.par
    verdicts = Verdicts(coach)
    if trial.reviewed and trial.player:
        reviewed = review(verdicts, played)
        lost, luck = reviewed["lost"], reviewed["luck"]
    lucks = trial.lucks(coach, played) if trial.lucks else []
    tenths = own_tenths(coach, played) if trial.outlook and not trial.player else []
    blamed = blames(verdicts, played, trial.play_outs, number) if trial.play_outs and trial.player else []
    return Result(played.score, seconds, positions, lucks, predictions, lost, luck, tenths, blamed)
