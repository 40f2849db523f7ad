"""Several players on the same deals, under one set of rules."""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from statistics import fmean
from typing import NamedTuple

lazy from tqdm import tqdm

from game.engine.rules import RULES_BY_NAME
from game.tools.bench import figures
from game.tools.bench.bots import Bot, StoppedError, play_bot
from game.tools.bench.figures import Figures
from game.tools.bench.matches import match_limit
from game.tools.bench.players import PLAYERS, monte_carlo
from game.tools.bench.trials import Result, Trial, measure, run_trial

COACH, MONTE_CARLO = "coach", "monte-carlo"
_MONTE_CARLO_TIME = 10  # times the coach's
_TIMED_GAMES = 20


class Entrant(NamedTuple):
    name: str  # as it was typed
    bot: Bot | None = None


class Contest:
    def __init__(self, trial: Trial, options: argparse.Namespace, pool: Executor) -> None:
        self._trial = trial
        self._options = options
        self._pool = pool
        self._results: dict[str, list[Result]] = {}

    def enter(self, label: str, entrant: Entrant) -> Figures:
        """Play every deal, and give the player's row of the table."""
        try:
            results = self._play(label, entrant)
        except StoppedError as stop:
            # It has no mean, since the rounds that a bot survives are no fair sample.
            return {"player": label, "fault": figures.fault(self._trial, stop)}
        self._results[label] = results
        return {"player": label, **figures.strength(results), **dict(self._extras(entrant, results))}

    def differences(self) -> list[Figures]:
        return figures.differences(self._results)

    def _play(self, label: str, entrant: Entrant) -> list[Result]:
        trial, numbers = self._trial, range(self._options.games)
        if entrant.bot:
            rounds = _collect(play_bot(entrant.bot, trial, numbers, self._options.clock), len(numbers), label)
            return self._share(partial(measure, trial), rounds, f"{label}, measuring")
        player = PLAYERS.get(entrant.name)
        if entrant.name == MONTE_CARLO:
            timing = partial(run_trial, trial._replace(lucks=None, outlook=False))
            timed = self._share(timing, numbers[:_TIMED_GAMES], "timing the coach")
            player = partial(monte_carlo, _MONTE_CARLO_TIME * fmean(each.played.seconds for each in timed))
        return self._share(partial(run_trial, trial._replace(player=player)), numbers, label)

    def _share[Item](self, work: Callable[[Item], Result], items: Sequence[Item], title: str) -> list[Result]:
        return _collect(self._pool.map(work, items, chunksize=min(10, 1 + len(items) // 20)), len(items), title)

    def _extras(self, entrant: Entrant, results: list[Result]) -> Iterator[tuple[str, object]]:
        rules, options = RULES_BY_NAME[self._trial.rules], self._options
        if self._trial.linked:
            yield "worst", figures.worst_round(self._trial, results, options.site)
        if entrant.name == COACH:
            yield "predictions", figures.predictions(rules, results)
            if options.outlook:
                yield "outlook", figures.calibration(each.tenths for each in results)
        elif options.reasons:
            yield "reasons", figures.reasons(results)
        if options.review:
            yield "review", figures.reviews(rules, results)
        if options.limits and rules.rounds > 1:
            yield "limit", match_limit([each.score for each in results], rules.rounds)


def _collect[Item](items: Iterable[Item], count: int, title: str) -> list[Item]:
    """With a progress bar, if someone is there to see it."""
    if not sys.stderr.isatty():
        return list(items)
    # Left to itself, tqdm draws nothing on a terminal that gives no size.
    columns, rows = shutil.get_terminal_size()
    return list(tqdm(items, title, count, leave=False, unit="game", ncols=columns - 1, nrows=rows))
