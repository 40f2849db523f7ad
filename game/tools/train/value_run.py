"""A run that trains the value network: its schedule and its workers. The same options give the same weights."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from game.coach.weights import Weights, read_weights
from game.engine.rules import RULES_BY_NAME
from game.tools.train.checkpoints import own_checkpoint, read_checkpoint, save_checkpoint
from game.tools.train.export import export_values, restore
from game.tools.train.layout import STATE, TALLY, WEIGHTS, blank, settings_for
from game.tools.train.model import Model
from game.tools.train.selfplay import STATES, train_games

_BATCH = 10_000  # games between checkpoints
_WARM_UP = 10_000
_CURVE_POINTS = 10


class Run(NamedTuple):
    rules: str
    games: int
    rate: float
    reach: int
    seed: int
    workers: int


def learn_values(run: Run, checkpoint: Path, start: Path | None) -> tuple[Weights, str]:
    """The value network, and its learning curve as text."""
    options = {**run._asdict(), "start": start and start.name}
    model = Model(run.seed)
    curve: list[tuple[int, float]] = []
    if saved := own_checkpoint(checkpoint, options):
        model.adopt(saved)
        curve = [(int(games), mean) for games, mean in saved["curve"]]
        model.games = sum(games for games, _ in curve)
    elif start and start.suffix == ".bin":
        model.adopt(restore(read_weights(start.read_bytes(), start.stem)).arrays())
    elif start:
        model.adopt(read_checkpoint(start))

    with tqdm(total=run.games, initial=model.games, unit="game", unit_scale=True, desc=run.rules) as progress:
        for games, mean in _batches(run, model, cold=start is None):
            curve.append((games, mean))
            save_checkpoint(checkpoint, options, {"curve": curve, **model.arrays()})
            progress.set_postfix(mean=f"{mean:.1f}", refresh=False)
            progress.update(games)
    return export_values(model, run.rules), _curve_text(curve)


def _batches(run: Run, model: Model, cold: bool) -> Iterator[tuple[int, float]]:
    """Each worker plays its share with a copy of the weights, and the copies are then averaged."""
    copies = [model.weights] + [blank(WEIGHTS) for _ in range(run.workers - 1)]
    with ThreadPoolExecutor(run.workers) as pool:
        while model.games < run.games:
            # Small batches at first, while features are still earning their rows.
            games = min(_BATCH, max(200, model.games), run.games - model.games)
            settings = _settings(run, model.games, cold)
            tallies = blank(TALLY, run.workers)
            for copy in copies[1:]:
                copy[:] = model.weights
            jobs = [
                pool.submit(
                    train_games,
                    len(range(worker, games, run.workers)),
                    int(np.random.default_rng([run.seed, model.games, worker]).integers(1 << 32)),
                    blank(STATE, STATES),
                    copy,
                    model.vocabulary,
                    tallies[worker:],
                    settings,
                )
                for worker, copy in enumerate(copies)
            ]
            total, counted = np.sum([job.result() for job in jobs], axis=0)
            if run.workers > 1:
                model.weights.view(np.float32)[:] = np.mean([copy.view(np.float32) for copy in copies], axis=0)
            model.note_uses(tallies["uses"].sum(axis=0, dtype=np.uint32), games)
            yield games, total / max(1, counted)


def _settings(run: Run, done: int, cold: bool) -> Any:
    rules = RULES_BY_NAME[run.rules]
    scale = rules.scoring.scale
    left = 1 - done / run.games
    pace = run.rate * max(0.01, left) * min(1, 0.3 + done / _WARM_UP)
    # A new network knows too little to shortlist cells, and weak players show it what suits and ranks are worth.
    untrained = cold and done < _WARM_UP
    return settings_for(
        rules,
        rate=0.1 * pace,
        guess_rate=0.2 * max(0.15, left),
        trace=0.4,
        reach=scale * (50 if untrained else run.reach if left > 0.1 else run.reach + 2),
        temperature=0.3 * scale,
        weak_share=0.8 if untrained else 0.2,
    )


def _curve_text(curve: list[tuple[int, float]]) -> str:
    games, means = np.array(curve).T
    ends = np.cumsum(games)
    parts = np.ceil(ends / ends[-1] * _CURVE_POINTS)
    rows = [
        f"{int(ends[parts == part][-1]):>12,} {np.average(means[parts == part], weights=games[parts == part]):7.2f}"
        for part in np.unique(parts)
    ]
    return "\n".join([f"{'Games':>12} {'Mean':>7}", *rows])
