"""From a network in training to a weights file, and back."""

from typing import Any

import numpy as np

from game.coach.features import SIDES
from game.coach.search import FIRST_SEARCHED_TURN, Coach, best_cell, scale_of
from game.coach.shape import HIDDEN, HUNCH_ROWS, TURNS, UNIT, WIDTH
from game.coach.weights import ONE, ZERO_LEVEL, Weights, write_weights
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME
from game.tools.train.layout import SPOT, TALLY, blank, settings_for
from game.tools.train.model import Model
from game.tools.train.selfplay import SPOTS, train_games

SIZE_LIMIT = 399_000
_HUNCH_STEP = 16
_CALIBRATION_GAMES = 20_000
_CALIBRATION_REACH = 10


def export(model: Model, rules_name: str) -> bytes:
    """The most finely rounded file that fits the limit."""
    coarseness = 1.0
    while len(write_weights(weights := _round(model, rules_name, coarseness))) > SIZE_LIMIT:
        coarseness *= 1.05
    return write_weights(_calibrated(weights, min(_CALIBRATION_GAMES, 1 + model.games // 10), model.seed))


def restore(weights: Weights) -> Model:
    """A model with exactly a file's weights."""
    model = Model(0)
    levels = np.frombuffer(weights.levels, np.uint8).reshape(-1, WIDTH)
    rows = (levels.astype(np.float32) - ZERO_LEVEL) * np.array(weights.steps)[:, None] / ONE
    layers = np.array(weights.layers) / ONE
    pooled, turns = np.split(layers[:-HIDDEN].reshape(-1, HIDDEN + 1), [-TURNS])
    model.add_rows(np.array(weights.features, np.int64), rows[:-HUNCH_ROWS])
    model.weights["hunches"] = rows[-HUNCH_ROWS:]
    model.weights["dense"], model.weights["direct"] = pooled[:, :-1], pooled[:, -1].reshape(SIDES, WIDTH)
    model.weights["biases"], model.weights["bases"] = turns[:, :-1], turns[:, -1]
    model.weights["output"] = layers[-HIDDEN:]
    return model


def _calibrated(weights: Weights, games: int, seed: int) -> Weights:
    """Shift each turn's values so that they are right on average in the rounded network's own games.

    The last steps of training and the rounding leave a few tenths of a point. A shift changes no choice.
    """
    rules, model, tally = RULES_BY_NAME[weights.rules_name], restore(weights), blank(TALLY)
    settings = settings_for(rules, reach=_CALIBRATION_REACH * scale_of(rules))
    train_games(games, seed, blank(SPOT, SPOTS), model.weights, model.vocabulary, tally, settings)
    misses = tally["misses"][0] / games
    if rules.on_deck:  # elsewhere the search gains too little to matter
        misses += _search_gains(Coach(rules, write_weights(weights)), 1 + games // 100, seed)
    to_come = np.cumsum(misses[::-1])[::-1]
    layers = list(weights.layers)
    for turn, shift in enumerate(to_come):
        layers[(SIDES * WIDTH + turn) * (HIDDEN + 1) + HIDDEN] += round(shift / UNIT * ONE)
    return weights._replace(layers=layers)


def _search_gains(coach: Coach, games: int, seed: int) -> Any:
    """What the whole coach gains over its network alone, by the number of cards in the position valued before."""
    gains = np.zeros(TURNS)
    for number in range(games):
        played = Round(coach.rules, deal(f"calibration/{seed}/{number}"))
        for turn in range(23):
            values = coach.advise(played)
            if turn >= FIRST_SEARCHED_TURN:
                gains[turn + 1] += max(values.values()) - values[coach.glance(played)]
            played = played.place(best_cell(values))
    return gains / games


def _round(model: Model, rules_name: str, coarseness: float) -> Weights:
    weights = model.weights[0]
    order = np.argsort(model.features)[1:]
    # A row's rounding error counts as often as the row is used, so the best step goes with one over the root of that.
    steps = coarseness / np.sqrt(model.uses[model.features[order]] + 1e-6)
    steps, levels = _levels(weights["embeddings"][order], steps)
    kept = levels.any(axis=1)
    hunch_steps, hunch_levels = _levels(weights["hunches"], np.full(HUNCH_ROWS, _HUNCH_STEP))
    pooled = np.column_stack([weights["dense"], weights["direct"].ravel()])
    turns = np.column_stack([weights["biases"], weights["bases"]])
    layers = np.concatenate([pooled.ravel(), turns.ravel(), weights["output"].ravel()])
    return Weights(
        rules_name,
        model.features[order][kept].tolist(),
        [*steps[kept].tolist(), *hunch_steps.tolist()],
        (np.vstack([levels[kept], hunch_levels]) + ZERO_LEVEL).astype(np.uint8).tobytes(),
        np.rint(layers * ONE).astype(int).tolist(),
    )


def _levels(rows: Any, steps: Any) -> tuple[Any, Any]:
    steps = np.ceil(np.maximum(steps, np.abs(rows).max(axis=1) * ONE / 127)).astype(int)
    return steps, np.rint(rows * ONE / steps[:, None]).astype(int)
