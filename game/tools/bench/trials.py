"""One benchmark round: dealt, played, timed and measured."""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from game.coach.review import review
from game.coach.search import Coach, best_cell
from game.coach.verdicts import Verdicts
from game.engine.deal import deal, round_seed
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME
from game.tools.bench.outlooks import Blame, PlayOuts, Tenth, blames, own_tenths
from game.tools.bench.players import Player
from game.tools.coaches import load_coach

CHECKED_CARDS = (1, 10, 20)

Lucks = Callable[[Coach, Round], list[float]]


class Trial(NamedTuple):
    rules: str
    weights: Path
    seed: str
    player: Player | None  # None is the coach
    lucks: Lucks | None
    reviewed: bool
    outlook: bool
    play_outs: PlayOuts | None
    linked: bool = False  # its deals are ones that the page can open


class Played(NamedTuple):
    number: int  # of its deal
    moves: tuple[int, ...]
    seconds: float
    positions: int = 0
    predictions: Sequence[float] = ()  # on placing each card. Only the coach makes them.


class Result(NamedTuple):
    played: Played
    score: int
    lucks: list[float]
    lost: float
    review_luck: float
    tenths: list[Tenth]
    blames: list[Blame]

    @property
    def skill(self) -> float:
        """The score less whatever luck was measured."""
        return self.score - sum(self.lucks)


def seed_of(trial: Trial, number: int) -> str:
    # The trainer shuffles with another generator altogether, so it meets none of these deals.
    return round_seed(trial.seed, number) if trial.linked else f"{trial.seed}/{number}"


def dealt(trial: Trial, number: int, moves: tuple[int, ...] = ()) -> Round:
    rules = RULES_BY_NAME[trial.rules]
    return Round(rules, deal(seed_of(trial, number), rules.cards), moves)


def run_trial(trial: Trial, number: int) -> Result:
    return measure(trial, _play(trial, number))


def measure(trial: Trial, played: Played) -> Result:
    whole, by_coach = dealt(trial, played.number, played.moves), bool(played.predictions)
    coach = load_coach(whole.rules, trial.weights)
    lost, luck = 0.0, whole.score - coach.par
    verdicts = Verdicts(coach)
    if trial.reviewed and not by_coach:
        reviewed = review(verdicts, whole)
        lost, luck = reviewed["lost"], reviewed["luck"]
    lucks = trial.lucks(coach, whole) if trial.lucks else []
    tenths = own_tenths(coach, whole) if trial.outlook and by_coach else []
    blamed = blames(verdicts, whole, trial.play_outs, played.number) if trial.play_outs and not by_coach else []
    return Result(played, whole.score, lucks, lost, luck, tenths, blamed)


def _play(trial: Trial, number: int) -> Played:
    played = dealt(trial, number)
    coach = load_coach(played.rules, trial.weights)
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
    return Played(number, played.moves, process_time() - began, coach.network.appraised - appraised, predictions)
