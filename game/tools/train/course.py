"""A training run: its schedule, its workers and its checkpoints. The same options give the same weights."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
from tqdm import tqdm

from game.coach.search import scale_of
from game.engine.rules import RULES_BY_NAME
from game.tools.coaches import weights_file
from game.tools.train.export import export
from game.tools.train.layout import SPOT, TALLY, WEIGHTS, blank, settings_for
from game.tools.train.model import Model
from game.tools.train.selfplay import SPOTS, train_games

_BATCH = 10_000  # games between checkpoints
_WARM_UP = 10_000
_CURVE_POINTS = 10


class Course(NamedTuple):
    rules: str
    games: int
    rate: float
    reach: int
    seed: int
    workers: int


def train(course: Course, folder: Path, start: Path | None = None) -> str:
    """Write the weights file. Gives the learning curve, as text."""
    folder.mkdir(parents=True, exist_ok=True)
    path = weights_file(RULES_BY_NAME[course.rules], folder)
    checkpoint = path.with_suffix(".npz")
    options = json.dumps({**course._asdict(), "start": start and start.name})
    model = Model(course.seed)
    curve: list[tuple[int, float]] = []
    if checkpoint.exists():
        saved = _read(checkpoint)
        if saved["options"] != options:
            raise ValueError(f"{checkpoint} belongs to a run with other options: {saved['options']}")
        model.adopt(saved)
        curve = [(int(games), mean) for games, mean in saved["curve"]]
        model.games = sum(games for games, _ in curve)
    elif start:
        model.adopt(_read(start))

    with tqdm(total=course.games, initial=model.games, unit="game", unit_scale=True, desc=course.rules) as progress:
        for games, mean in _batches(course, model, cold=start is None):
            curve.append((games, mean))
            partial = checkpoint.with_suffix(".partial.npz")
            np.savez(partial, options=options, curve=curve, **model.arrays())
            partial.replace(checkpoint)
            progress.set_postfix(mean=f"{mean:.1f}", refresh=False)
            progress.update(games)
    path.write_bytes(export(model, course.rules))
    return f"{_curve_text(curve)}\nWrote {path}: {path.stat().st_size:,} bytes."


def _read(checkpoint: Path) -> dict[str, Any]:
    try:
        with np.load(checkpoint) as saved:
            return dict(saved)
    except (BadZipFile, EOFError, ValueError):
        raise ValueError(f"{checkpoint} is not a checkpoint") from None


def _batches(course: Course, model: Model, cold: bool) -> Iterator[tuple[int, float]]:
    """Each worker plays its share with a copy of the weights, and the copies are then averaged."""
    copies = [model.weights] + [blank(WEIGHTS) for _ in range(course.workers - 1)]
    with ThreadPoolExecutor(course.workers) as pool:
        while model.games < course.games:
            # Small batches at first, while features are still earning their rows.
            games = min(_BATCH, max(200, model.games), course.games - model.games)
            settings = _settings(course, model.games, cold)
            tallies = blank(TALLY, course.workers)
            for copy in copies[1:]:
                copy[:] = model.weights
            jobs = [
                pool.submit(
                    train_games,
                    len(range(worker, games, course.workers)),
                    int(np.random.default_rng([course.seed, model.games, worker]).integers(1 << 32)),
                    blank(SPOT, SPOTS),
                    copy,
                    model.vocabulary,
                    tallies[worker:],
                    settings,
                )
                for worker, copy in enumerate(copies)
            ]
            total, counted = np.sum([job.result() for job in jobs], axis=0)
            if course.workers > 1:
                model.weights.view(np.float32)[:] = np.mean([copy.view(np.float32) for copy in copies], axis=0)
            model.note_uses(tallies["uses"].sum(axis=0, dtype=np.uint32), games)
            yield games, total / max(1, counted)


def _settings(course: Course, done: int, cold: bool) -> Any:
    rules = RULES_BY_NAME[course.rules]
    scale = scale_of(rules)
    left = 1 - done / course.games
    pace = course.rate * max(0.01, left) * min(1, 0.3 + done / _WARM_UP)
    # A new network knows too little to shortlist cells, and weak players show it what suits and ranks are worth.
    novice = cold and done < _WARM_UP
    return settings_for(
        rules,
        rate=0.1 * pace,
        hunch_rate=0.2 * max(0.15, left),
        trace=0.4,
        reach=scale * (50 if novice else course.reach if left > 0.1 else course.reach + 2),
        temperature=0.3 * scale,
        weak_share=0.8 if novice else 0.2,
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
