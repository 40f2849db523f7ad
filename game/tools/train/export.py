"""From a network in training to a weights file, and back."""

from typing import Any

import numpy as np

from game.coach.features import SIDES
from game.coach.search import Coach
from game.coach.shape import HIDDEN, HUNCH_ROWS, TURNS, UNIT, WIDTH
from game.coach.weights import ONE, ZERO_LEVEL, Weights, write_weights
from game.engine.cards import DECK, suit_of
from game.engine.rules import RULES_BY_NAME
from game.tools.train.model import Model

SIZE_LIMIT = 399_000
_HUNCH_STEP = 16


def export(model: Model, rules_name: str) -> bytes:
    """The most finely rounded file that fits the limit."""
    coarseness = 1.0
    while len(write_weights(weights := _round(model, rules_name, coarseness))) > SIZE_LIMIT:
        coarseness *= 1.05
    return write_weights(_with_true_par(weights))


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


def _with_true_par(weights: Weights) -> Weights:
    """Make the empty grid worth the mean of what the coach expects on seeing the first cards."""
    rules = RULES_BY_NAME[weights.rules_name]
    coach = Coach(rules, write_weights(weights))
    # The first card may as well be a club, and the second a club or, three times as often, a diamond.
    openings = [
        (first, second, 3 if second is not None and suit_of(second) else 1)
        for first in DECK[::4]
        for second in ([each for each in DECK if suit_of(each) < 2 and each != first] if rules.on_deck else [None])
    ]
    values = [max(coach.values([], first, second).values()) for first, second, _ in openings]
    par = np.average(values, weights=[ways for _, _, ways in openings])
    layers = list(weights.layers)
    layers[SIDES * WIDTH * (HIDDEN + 1) + HIDDEN] += round((par - coach.par) / UNIT * ONE)
    return weights._replace(layers=layers)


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
