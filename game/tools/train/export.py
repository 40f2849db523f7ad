"""From a network in training to a weights file, and back."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from game.coach.features import SIDES
from game.coach.search import FIRST_SEARCHED_TURN, Coach, best_cell
from game.coach.shape import GUESS_ROWS, HAND_ROWS, HIDDEN, OUTLOOK_ROWS, TURNS, UNIT, WIDTH
from game.coach.weights import ONE, ZERO_LEVEL, Table, Weights, write_weights
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME
from game.tools.train.layout import NO_ROW, STATE, TALLY, blank, blank_outlook, settings_for
from game.tools.train.model import Model
from game.tools.train.selfplay import STATES, train_games

SIZE_LIMIT = 450_000
_VALUES_SIZE_LIMIT = 390_000
_OUTLOOK_COARSENESS = 4.0  # finer steps make the outlook no truer
# A rare hand's row has slight slopes, yet rounding it away would make a royal flush as likely as a straight flush.
_LARGEST_HAND_STEP = 32
_GUESS_STEP = 16
_CALIBRATION_GAMES = 20_000
_CALIBRATION_REACH = 10
_NO_OUTLOOK = Table([], [0] * OUTLOOK_ROWS, bytes(OUTLOOK_ROWS * WIDTH))


def export_values(model: Model, name: str) -> Weights:
    """The value network, with an outlook that knows nothing yet."""
    weights = _round(model, name, _finest(partial(_round, model, name), 1.0, _VALUES_SIZE_LIMIT))
    return _calibrated(weights, min(_CALIBRATION_GAMES, 1 + model.games // 10), model.seed)


def export_outlook(weights: Weights, outlook: Any) -> Weights:
    return _rounded_outlook(weights, outlook, _finest_steps(weights, outlook))


def settle(weights: Weights, outlook: Any, share: float) -> None:
    """Round this share of an outlook's rows for good, the coarsest first, so that the rest learn to make up for it."""
    steps, rows, used = _finest_steps(weights, outlook), outlook["weights"][0], _row_order(outlook)[1]
    chosen = used[np.argsort(-steps[used], kind="stable")[: int(share * len(used))]]
    levels, outlook["settled"][0][chosen] = _levels(rows[chosen], steps[chosen])
    rows[chosen] = levels * outlook["settled"][0][chosen, None] / ONE


def _row_order(outlook: Any) -> tuple[Any, Any]:
    """The outlook's features, and its rows in the order of the file."""
    features = np.flatnonzero(outlook["rows"][0] != NO_ROW)
    return features, np.concatenate([outlook["rows"][0][features], np.arange(OUTLOOK_ROWS)])


def _rounded_outlook(weights: Weights, outlook: Any, steps: Any) -> Weights:
    features, order = _row_order(outlook)
    return weights._replace(outlook=_table(features, outlook["weights"][0][order], steps[order]))


def _finest_steps(weights: Weights, outlook: Any) -> Any:
    def steps_for(coarseness: float) -> Any:
        # A row's rounding error costs as its mean squared slope does, so the best step goes with one over its root.
        steps = coarseness / np.sqrt(outlook["squares"][0] + 1e-6)
        steps[:OUTLOOK_ROWS] /= 2  # a layer's errors add up over every line
        steps[HAND_ROWS:OUTLOOK_ROWS] = np.minimum(steps[HAND_ROWS:OUTLOOK_ROWS], _LARGEST_HAND_STEP)
        return np.where(outlook["settled"][0], outlook["settled"][0], steps)

    return steps_for(
        _finest(lambda each: _rounded_outlook(weights, outlook, steps_for(each)), _OUTLOOK_COARSENESS, SIZE_LIMIT)
    )


def _finest(rounded: Callable[[float], Weights], coarseness: float, size_limit: int) -> float:
    """The least coarseness, from this one up, at which the weights fit the limit."""
    while len(write_weights(rounded(coarseness))) > size_limit:
        coarseness *= 1.05
    return coarseness


def restore_outlook(table: Table) -> Any:
    """An outlook in training with exactly a file's weights."""
    outlook, rows = blank_outlook(table.features), _rows(table)
    outlook["weights"][0][:NO_ROW] = rows[-OUTLOOK_ROWS:]
    outlook["weights"][0][NO_ROW + 1 : len(rows) + 1] = rows[:-OUTLOOK_ROWS]
    return outlook


def restore(weights: Weights) -> Model:
    """A model with exactly a file's weights."""
    model = Model(0)
    rows = _rows(weights.values)
    layers = np.array(weights.layers) / ONE
    pooled, turns = np.split(layers[:-HIDDEN].reshape(-1, HIDDEN + 1), [-TURNS])
    model.add_rows(np.array(weights.values.features, np.int64), rows[:-GUESS_ROWS])
    model.weights["guess_rows"] = rows[-GUESS_ROWS:]
    model.weights["dense"], model.weights["direct"] = pooled[:, :-1], pooled[:, -1].reshape(SIDES, WIDTH)
    model.weights["biases"], model.weights["bases"] = turns[:, :-1], turns[:, -1]
    model.weights["output"] = layers[-HIDDEN:]
    return model


def _calibrated(weights: Weights, games: int, seed: int) -> Weights:
    """Shift each turn's values so that they are right on average in the rounded network's own games.

    The last steps of training and the rounding leave a few tenths of a point. A shift changes no choice.
    """
    rules, model, tally = RULES_BY_NAME[weights.name], restore(weights), blank(TALLY)
    settings = settings_for(rules, reach=_CALIBRATION_REACH * rules.scoring.scale)
    train_games(games, seed, blank(STATE, STATES), model.weights, model.vocabulary, tally, settings)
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
            values = coach.values(played.seen())
            if turn >= FIRST_SEARCHED_TURN:
                gains[turn + 1] += max(values.values()) - values[coach.network_choice(played.seen())]
            played = played.place(best_cell(values))
    return gains / games


def _round(model: Model, name: str, coarseness: float) -> Weights:
    weights = model.weights[0]
    order = np.argsort(model.features)[1:]
    # A row's rounding error counts as often as the row is used, so the best step goes with one over the root of that.
    steps = coarseness / np.sqrt(model.uses[model.features[order]] + 1e-6)
    values = _table(
        model.features[order],
        np.vstack([weights["embeddings"][order], weights["guess_rows"]]),
        np.concatenate([steps, np.full(GUESS_ROWS, _GUESS_STEP)]),
    )
    pooled = np.column_stack([weights["dense"], weights["direct"].ravel()])
    turns = np.column_stack([weights["biases"], weights["bases"]])
    layers = np.concatenate([pooled.ravel(), turns.ravel(), weights["output"].ravel()])
    return Weights(name, np.rint(layers * ONE).astype(int).tolist(), values, _NO_OUTLOOK)


def _table(features: Any, rows: Any, steps: Any) -> Table:
    """Round the rows, and leave out the features that nothing is left of."""
    levels, steps = _levels(rows, steps)
    kept = levels.any(axis=1)
    steps[~kept] = 0
    kept[len(features) :] = True
    packed = (levels[kept] + ZERO_LEVEL).astype(np.uint8).tobytes()
    return Table(features[kept[: len(features)]].tolist(), steps[kept].tolist(), packed)


def _levels(rows: Any, steps: Any) -> tuple[Any, Any]:
    """Rows as whole multiples of their steps, and the steps, lengthened where a level would not fit a byte."""
    steps = np.ceil(np.maximum(steps, np.abs(rows).max(axis=1) * ONE / 127)).astype(int)
    return np.rint(rows * ONE / steps[:, None]).astype(int), steps


def _rows(table: Table) -> Any:
    levels = np.frombuffer(table.levels, np.uint8).reshape(-1, WIDTH)
    return (levels.astype(np.float32) - ZERO_LEVEL) * np.array(table.steps)[:, None] / ONE
