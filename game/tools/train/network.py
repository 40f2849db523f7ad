"""The value network in Numba: valuing a position, and one step of learning."""

from collections.abc import Callable
from inspect import isfunction
from typing import Any, cast

from numba import njit
from numba.extending import register_jitable

from game.coach import features, lines, possible, shape
from game.coach.features import LINES_THROUGH, list_features, waste_mask
from game.coach.lines import ALL_CARDS, FINISHED, describe
from game.coach.shape import UNIT, WIDTH
from game.engine.grid import ALL_CELLS, legal_mask
from game.tools.train.layout import Record
from game.tools.train.vectors import filled_like, load, put, store, total, where_above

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
_SHARED = (features, lines, possible, shape)
for shared in {each for module in _SHARED for each in vars(module).values() if isfunction(each)}:
    if shared.__module__.startswith("game."):
        register_jitable(forceinline=True, **_OPTIONS)(shared)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only compiled code calls."""
    return cast(Function, njit(**_OPTIONS)(function))


def entry[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that Python calls, from any thread."""
    return cast(Function, njit(nogil=True, error_model="numpy", fastmath=True)(function))


@kernel
def clear(state: Record) -> None:
    state.filled = 0
    state.unseen = ALL_CARDS
    for index in range(12):
        state.cards[index] = 0


@kernel
def legal_targets(state: Record, settings: Record) -> int:
    return legal_mask(settings.placement, state.filled) | waste_mask(settings.discards, state.filled, state.unseen)


@kernel
def draw(source: Record, card: int, state: Record, settings: Record) -> None:
    """Make `state` the source's grid with one more card out of the deck, but not yet placed."""
    state.filled = source.filled
    state.unseen = source.unseen & ~(1 << card)
    for index in range(settings.line_count):
        state.cards[index] = source.cards[index]
        put(state.lines[index], describe(source.cards[index], state.unseen))


@kernel
def place(drawn: Record, card: int, cell: int, state: Record, settings: Record) -> None:
    state.filled = (drawn.filled | 1 << cell) & ALL_CELLS
    state.unseen = drawn.unseen
    for index in range(settings.line_count):
        if LINES_THROUGH[cell] >> index & 1:
            state.cards[index] = drawn.cards[index] | 1 << card
            put(state.lines[index], describe(state.cards[index], state.unseen))
        else:
            state.cards[index] = drawn.cards[index]
            state.lines[index] = drawn.lines[index]


@kernel
def appraise(state: Record, weights: Record, vocabulary: Record, settings: Record) -> None:
    in_play = state.lines[: settings.line_count]
    state.sides = list_features(
        in_play, settings.placement, settings.discards, state.filled, state.unseen, state.features, state.ends
    )
    state.points = 0.0
    for line in in_play:
        if line.kind == FINISHED:
            state.points += settings.points[line.hand]
    forward(state, weights, vocabulary, settings)


@kernel
def forward(state: Record, weights: Record, vocabulary: Record, settings: Record) -> None:
    if state.filled == ALL_CELLS:
        state.value = state.points
        return
    zero = load(weights.embeddings, 0)
    for side in range(3):
        store(state.pools, side, zero)
    start = 0
    for index in range(settings.line_count):
        vector = zero
        for at in range(start, state.ends[index]):
            vector = vector + load(weights.embeddings, vocabulary.rows[state.features[at]])
        start = state.ends[index]
        vector = where_above(vector, zero, vector, zero)
        store(state.vectors, index, vector)
        side = state.sides >> 2 * index & 3
        store(state.pools, side, load(state.pools, side) + vector)
    direct = zero
    for side in range(3):
        direct = direct + load(state.pools, side) * load(weights.direct, side)

    turn = state.filled.bit_count()
    hidden = load(weights.biases, turn)
    # Two running sums, since one would wait on itself.
    no_units = other = filled_like(hidden, 0)
    for lane in range(WIDTH):
        hidden = hidden + load(weights.dense, lane) * state.pools[0, lane]
        other = other + load(weights.dense, WIDTH + lane) * state.pools[1, lane]
    if settings.line_count > 10:
        for lane in range(0, WIDTH, 2):
            hidden = hidden + load(weights.dense, 2 * WIDTH + lane) * state.pools[2, lane]
            other = other + load(weights.dense, 2 * WIDTH + lane + 1) * state.pools[2, lane + 1]
    hidden = hidden + other
    hidden = where_above(hidden, no_units, hidden, no_units)
    store(state.hidden, 0, hidden)
    state.value = state.points + UNIT * (weights.bases[turn] + total(direct) + total(hidden * load(weights.output, 0)))


@kernel
def learn(state: Record, target: float, weights: Record, vocabulary: Record, tally: Record, settings: Record) -> None:
    """Move the position's value towards the target."""
    forward(state, weights, vocabulary, settings)
    error = min(max((target - state.value) / UNIT, -3.0), 3.0)
    step = error * settings.rate * _OUTPUT_PACE
    turn = state.filled.bit_count()
    hidden, output = load(state.hidden, 0), load(weights.output, 0)
    no_units = filled_like(hidden, 0)
    slope = where_above(hidden, no_units, output, no_units)
    store(weights.output, 0, output + hidden * step)
    store(weights.biases, turn, load(weights.biases, turn) + slope * (step * 10))
    weights.bases[turn] += step * 10
    # Early positions have many features, which would overshoot together.
    stride = error * settings.rate * 100 / max(100, state.ends[settings.line_count - 1])
    nudge = slope * (error * settings.rate * _DENSE_PACE)
    for side in range(3 if settings.line_count > 10 else 2):
        for lane in range(WIDTH):
            row = load(weights.dense, side * WIDTH + lane)
            state.slopes[side, lane] = total(row * slope)
            store(weights.dense, side * WIDTH + lane, row + nudge * state.pools[side, lane])
        direct = load(weights.direct, side)
        store(state.slopes, side, (load(state.slopes, side) + direct) * stride)
        store(weights.direct, side, direct + load(state.pools, side) * step)

    zero = load(weights.embeddings, 0)
    start = 0
    for index in range(settings.line_count):
        change = where_above(load(state.vectors, index), zero, load(state.slopes, state.sides >> 2 * index & 3), zero)
        for at in range(start, state.ends[index]):
            feature = state.features[at]
            tally.uses[feature] += 1
            own = vocabulary.rows[feature]
            store(weights.embeddings, own, load(weights.embeddings, own) + change * vocabulary.paces[own])
        start = state.ends[index]
