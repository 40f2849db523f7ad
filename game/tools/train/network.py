"""The value network in Numba: valuing a position, and one step of learning."""

from collections.abc import Callable
from inspect import isfunction
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from game.coach import features, lines, shape
from game.coach.features import LINES_THROUGH, list_features
from game.coach.lines import ALL_CARDS, FINISHED, describe
from game.coach.shape import UNIT, WIDTH
from game.engine.grid import ALL_CELLS
from game.tools.train.layout import Record
from game.tools.train.vectors import filled_like, load, put, store, total, where_above

Function = TypeVar("Function", bound=Callable[..., Any])

# Learning rates beside the embeddings'. These layers take part in every value, so theirs are much lower.
_DENSE_PACE = 0.1
_OUTPUT_PACE = 0.001

# No kernel allocates, so reference counting is off: it would cost a third of the time.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": True,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}

# The player's own functions, and the engine's that they import, become callable from compiled code.
for shared in {each for module in (features, lines, shape) for each in vars(module).values() if isfunction(each)}:
    if shared.__module__.startswith("game."):
        register_jitable(forceinline=True, **_OPTIONS)(shared)


def kernel(function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return cast(Function, njit(**_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, from any thread."""
    return cast(Function, njit(nogil=True, error_model="numpy", fastmath=True)(function))


@kernel
def clear(spot: Record) -> None:
    spot.filled = 0
    spot.unseen = ALL_CARDS
    for index in range(12):
        spot.cards[index] = 0


@kernel
def draw(source: Record, card: int, spot: Record, settings: Record) -> None:
    """Make `spot` the source's grid with one more card out of the deck, but not yet placed."""
    spot.filled = source.filled
    spot.unseen = source.unseen & ~(1 << card)
    for index in range(settings.line_count):
        spot.cards[index] = source.cards[index]
        put(spot.lines[index], describe(source.cards[index], spot.unseen))


@kernel
def place(drawn: Record, card: int, cell: int, spot: Record, settings: Record) -> None:
    spot.filled = drawn.filled | 1 << cell
    spot.unseen = drawn.unseen
    for index in range(settings.line_count):
        if LINES_THROUGH[cell] >> index & 1:
            spot.cards[index] = drawn.cards[index] | 1 << card
            put(spot.lines[index], describe(spot.cards[index], spot.unseen))
        else:
            spot.cards[index] = drawn.cards[index]
            spot.lines[index] = drawn.lines[index]


@kernel
def appraise(spot: Record, weights: Record, vocabulary: Record, settings: Record) -> None:
    in_play = spot.lines[: settings.line_count]
    spot.sides = list_features(in_play, settings.placement, spot.filled, spot.unseen, spot.features, spot.ends)
    spot.points = 0.0
    for line in in_play:
        if line.kind == FINISHED:
            spot.points += settings.points[line.hand]
    forward(spot, weights, vocabulary, settings)


@kernel
def forward(spot: Record, weights: Record, vocabulary: Record, settings: Record) -> None:
    if spot.filled == ALL_CELLS:
        spot.value = spot.points
        return
    zero = load(weights.embeddings, 0)
    for side in range(3):
        store(spot.pools, side, zero)
    start = 0
    for index in range(settings.line_count):
        vector = zero
        for at in range(start, spot.ends[index]):
            vector = vector + load(weights.embeddings, vocabulary.rows[spot.features[at]])
        start = spot.ends[index]
        vector = where_above(vector, zero, vector, zero)
        store(spot.vectors, index, vector)
        side = spot.sides >> 2 * index & 3
        store(spot.pools, side, load(spot.pools, side) + vector)
    direct = zero
    for side in range(3):
        direct = direct + load(spot.pools, side) * load(weights.direct, side)

    turn = spot.filled.bit_count()
    hidden = load(weights.biases, turn)
    # Two running sums, since one would wait on itself.
    dark = other = filled_like(hidden, 0)
    for lane in range(WIDTH):
        hidden = hidden + load(weights.dense, lane) * spot.pools[0, lane]
        other = other + load(weights.dense, WIDTH + lane) * spot.pools[1, lane]
    if settings.line_count > 10:
        for lane in range(0, WIDTH, 2):
            hidden = hidden + load(weights.dense, 2 * WIDTH + lane) * spot.pools[2, lane]
            other = other + load(weights.dense, 2 * WIDTH + lane + 1) * spot.pools[2, lane + 1]
    hidden = hidden + other
    hidden = where_above(hidden, dark, hidden, dark)
    store(spot.hidden, 0, hidden)
    spot.value = spot.points + UNIT * (weights.bases[turn] + total(direct) + total(hidden * load(weights.output, 0)))


@kernel
def learn(spot: Record, target: float, weights: Record, vocabulary: Record, tally: Record, settings: Record) -> None:
    """Move the position's value towards the target."""
    forward(spot, weights, vocabulary, settings)
    error = min(max((target - spot.value) / UNIT, -3.0), 3.0)
    step = error * settings.rate * _OUTPUT_PACE
    turn = spot.filled.bit_count()
    hidden, output = load(spot.hidden, 0), load(weights.output, 0)
    dark = filled_like(hidden, 0)
    slope = where_above(hidden, dark, output, dark)
    store(weights.output, 0, output + hidden * step)
    store(weights.biases, turn, load(weights.biases, turn) + slope * (step * 10))
    weights.bases[turn] += step * 10
    # Early positions have many features, which would overshoot together.
    stride = error * settings.rate * 100 / max(100, spot.ends[settings.line_count - 1])
    nudge = slope * (error * settings.rate * _DENSE_PACE)
    for side in range(3 if settings.line_count > 10 else 2):
        for lane in range(WIDTH):
            row = load(weights.dense, side * WIDTH + lane)
            spot.slopes[side, lane] = total(row * slope)
            store(weights.dense, side * WIDTH + lane, row + nudge * spot.pools[side, lane])
        direct = load(weights.direct, side)
        store(spot.slopes, side, (load(spot.slopes, side) + direct) * stride)
        store(weights.direct, side, direct + load(spot.pools, side) * step)

    zero = load(weights.embeddings, 0)
    start = 0
    for index in range(settings.line_count):
        change = where_above(load(spot.vectors, index), zero, load(spot.slopes, spot.sides >> 2 * index & 3), zero)
        for at in range(start, spot.ends[index]):
            feature = spot.features[at]
            tally.uses[feature] += 1
            own = vocabulary.rows[feature]
            store(weights.embeddings, own, load(weights.embeddings, own) + change * vocabulary.paces[own])
        start = spot.ends[index]
