"""`poker-squares bench`: the coach's strength, speed and predictions, beside simpler players."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from game.engine.errors import FormatError
from game.engine.rules import DAILY, Rules
from game.tools.bench import luck, report
from game.tools.bench.matches import ONE_IN, match_limit
from game.tools.bench.outlooks import PlayOuts
from game.tools.bench.players import PLAYERS, SIMPLE, monte_carlo
from game.tools.bench.trials import Result, Trial, run_trial
from game.tools.coaches import COACHED, WEIGHTS, load_coach
from game.tools.options import at_least
from game.words.questions import fault_words

_COACH, _MONTE_CARLO = "coach", "monte-carlo"
_MONTE_CARLO_TIME = 10  # times the coach's
_TIMED_GAMES = 20

Play = Callable[[Trial, int], list[Result]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", nargs="+", choices=COACHED, default=[DAILY.name], help="default: daily")
    players = [_COACH, *PLAYERS, _MONTE_CARLO]
    parser.add_argument("--players", nargs="+", choices=players, default=[_COACH, *SIMPLE], help="default: the first 4")
    parser.add_argument("--games", type=at_least(2), default=200, help="for each player (default: %(default)s)")
    parser.add_argument("--seed", default="bench", help="names the deals (default: %(default)s)")
    parser.add_argument(
        "--luck",
        choices=("python", "compiled", "keep"),
        default="python",
        help="how to remove luck: compiled gives the same values faster, with the train extra (default: python)",
    )
    parser.add_argument("--review", action="store_true", help="review the rounds: points lost, grades and mean luck")
    parser.add_argument("--outlook", action="store_true", help="hold the outlook against the coach's own rounds")
    parser.add_argument(
        "--reasons", action="store_true", help="hold the other players' reasons against play-outs, with the train extra"
    )
    parser.add_argument("--limits", action="store_true", help=f"the match total reached once in {ONE_IN:,} matches")
    parser.add_argument("--weights", type=Path, default=WEIGHTS, metavar="FOLDER", help="default: the game's own")
    parser.add_argument("--workers", type=at_least(1), default=2, help="processes (default: %(default)s)")


def run(options: argparse.Namespace) -> int:
    chosen = [COACHED[name] for name in options.rules]
    lucks = None if options.luck == "keep" else luck.lucks
    play_outs: PlayOuts | None = None
    try:
        for rules in chosen:
            load_coach(rules, options.weights)
        if options.luck == "compiled":
            from game.tools.train.measures import lucks
        if options.reasons:
            from game.tools.train.measures import play_outs
    except ModuleNotFoundError as error:
        print(f"--luck compiled and --reasons need {error.name}: pip install '.[train]' in a checkout", file=sys.stderr)
        return 1
    except (OSError, FormatError) as error:
        print(
            f"Cannot load the coach: {fault_words(error) if isinstance(error, FormatError) else error}", file=sys.stderr
        )
        return 1

    with ProcessPoolExecutor(options.workers) as pool:

        def play(trial: Trial, games: int) -> list[Result]:
            return list(pool.map(partial(run_trial, trial), range(games), chunksize=min(10, 1 + games // 20)))

        print(report.HEADING, flush=True)
        for rules in chosen:
            trial = Trial(
                rules.name, options.weights, options.seed, None, lucks, options.review, options.outlook, play_outs
            )
            for name in options.players:
                print(*_measure(rules, name, trial, play, options), sep="\n", flush=True)
    return 0


def _measure(rules: Rules, name: str, trial: Trial, play: Play, options: argparse.Namespace) -> Iterator[str]:
    player = PLAYERS.get(name)
    if name == _MONTE_CARLO:
        timed = play(trial._replace(lucks=None, outlook=False), min(options.games, _TIMED_GAMES))
        seconds = fmean(each.seconds for each in timed)
        player = partial(monte_carlo, _MONTE_CARLO_TIME * seconds)
    results = play(trial._replace(player=player), options.games)
    yield report.strength(rules, name, results)
    if name == _COACH:
        yield from report.predictions(rules, results)
        if options.outlook:
            yield from report.calibration("in the rounds", (each.tenths for each in results))
    elif options.reasons:
        yield from report.reasons(results)
    if options.review:
        yield from report.reviews(rules, results)
    if options.limits and rules.rounds > 1:
        yield f"  once in {ONE_IN:,} matches: {match_limit([each.score for each in results], rules.rounds)}"
