"""A run that teaches a finished value network its outlook. The same options give the same weights."""

import zlib
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from game.coach.shape import HAND_ROWS, OUTLOOK_ROWS, POOL_ROWS
from game.coach.weights import Weights
from game.engine.rules import RULES_BY_NAME
from game.tools.train.checkpoints import own_checkpoint, save_checkpoint
from game.tools.train.export import export_outlook, restore, settle
from game.tools.train.layout import FORECAST, OUTLOOK, OUTLOOK_FEATURES, STATE, blank, blank_outlook, settings_for
from game.tools.train.outlook_games import FORECASTS, train_outlook
from game.tools.train.selfplay import STATES

_BATCHES = 100  # with a checkpoint after each
_LEAST_BATCH = 1000
_RATE = 0.002
_TRIAL_GAMES = 5_000
_SETTLING = {0.75: 0.6, 0.85: 0.8, 0.93: 0.92}  # by the share of the run that is done, the share of rows to settle


def learn_outlook(weights: Weights, games: int, seed: int, checkpoint: Path) -> tuple[Weights, float]:
    """The weights with a new outlook, and the typical gap in points between that and the values."""
    rules, model = RULES_BY_NAME[weights.name], restore(weights)
    scale = rules.scoring.scale

    def play(outlook: Any, count: int, batch: int, rate: float) -> float:
        settings = settings_for(rules, rate=rate, trace=0.5, reach=4 * scale, temperature=4 * scale, weak_share=0.5)
        memory = blank(STATE, STATES), blank(FORECAST, FORECASTS), model.weights, model.vocabulary, outlook, settings
        return train_outlook(count, int(np.random.default_rng([seed, batch]).integers(1 << 32)), *memory)

    options = {"values": zlib.crc32(weights.values.levels), "outlook_games": games, "seed": seed}
    outlook = blank_outlook([])
    if saved := own_checkpoint(checkpoint, options):
        for name in OUTLOOK.names or ():
            outlook[name] = saved[name]
        done, gap = int(saved["done"]), float(saved["gap"])
    else:
        done, gap = 0, play(outlook, min(games, _TRIAL_GAMES), 0, 0)
        outlook = _new_outlook(outlook["uses"][0], seed)

    batch = max(_LEAST_BATCH, games // _BATCHES)
    with tqdm(total=games, initial=done, unit="game", unit_scale=True, desc=f"{rules.name} outlook") as progress:
        while done < games:
            count = min(batch, games - done)
            gap = play(outlook, count, done + 1, _RATE * (1 - done / games))
            done += count
            for point, share in _SETTLING.items():
                if done - count < point * games <= done < games:
                    settle(weights, outlook, share)
            arrays = {name: outlook[name] for name in OUTLOOK.names or ()}
            save_checkpoint(checkpoint, options, {"done": done, "gap": gap, **arrays})
            progress.set_postfix(gap=f"{gap:.2f}", refresh=False)
            progress.update(count)
    return export_outlook(weights, outlook), gap


def _new_outlook(uses: Any, seed: int) -> Any:
    uses[0] = 0  # which stands for no feature
    outlook = blank_outlook(np.argsort(-uses.astype(int), kind="stable")[:OUTLOOK_FEATURES])
    random = np.random.default_rng(seed)
    for rows in (outlook["weights"][0][:POOL_ROWS], outlook["weights"][0][HAND_ROWS:OUTLOOK_ROWS]):
        rows[:] = random.normal(0, 0.1, rows.shape)
    return outlook
