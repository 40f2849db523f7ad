"""The outlook's network in Numba: working out a position's chances, and learning from their errors."""

import numpy as np

from game.coach.features import SIDES, distinct_cells, line_lead, outlook_features
from game.coach.lines import FINISHED
from game.coach.possible import possible_hands
from game.coach.shape import BIAS_ROWS, FIRST_ROWS, HAND_ROWS, HANDS, PLAN_ROWS, POOL_ROWS, SECOND_ROWS, WIDTH
from game.tools.train.layout import NO_ROW, Record
from game.tools.train.network import kernel
from game.tools.train.vectors import filled_like, load, positive_lanes, store, total, where_above

_MOMENTUM = 0.8
_FORGETTING = 0.002  # of a row's mean squared slope, at each step
_FLOOR = 0.1  # under the root of that mean, so that a rare row takes no great strides
# Learning rates beside the layers'. A pool is five times the size of a line's vector, and a feature is seldom met.
_POOL_PACE = 0.2
_FEATURE_PACE = 3.0
_LARGEST_SCORE = np.float32(40)  # its exponential fits a float32


@kernel
def _through(outlook: Record, first_row: int, inputs: Record, index: int) -> Record:
    """A vector that has been through ReLU, times a layer."""
    result = load(outlook.weights, NO_ROW)
    lanes = positive_lanes(load(inputs, index))
    while lanes:
        lane = lanes.bit_length() - 1
        lanes ^= 1 << lane
        result = result + load(outlook.weights, first_row + lane) * inputs[index, lane]
    return result


@kernel
def _add_slope(outlook: Record, row: int, slope: Record) -> None:
    store(outlook.slopes, row, load(outlook.slopes, row) + slope)


@kernel
def _back(outlook: Record, first_row: int, inputs: Record, index: int, slope: Record, input_slopes: Record) -> None:
    """`_through`, backwards. It adds to the same row of `input_slopes`."""
    lanes = positive_lanes(load(inputs, index))
    while lanes:
        lane = lanes.bit_length() - 1
        lanes ^= 1 << lane
        _add_slope(outlook, first_row + lane, slope * inputs[index, lane])
        input_slopes[index, lane] += total(load(outlook.weights, first_row + lane) * slope)


@kernel
def forecast(placed: Record, plan: Record, out: Record, outlook: Record, settings: Record) -> None:
    """Fill `out.chances`. `plan` is `placed` with the card on deck in its best cell, or the same if there is none."""
    zero = load(outlook.weights, NO_ROW)
    for side in range(SIDES):
        store(out.pools, side, zero)
    turn, on_deck = placed.filled.bit_count(), placed.unseen ^ plan.unseen
    cells = distinct_cells(settings.line_count, settings.placement, placed.filled)
    out.unfinished = start = 0
    for index in range(settings.line_count):
        line, side = placed.lines[index], plan.sides >> 2 * index & 3
        out.possible[index] = out.planned[index] = 1 << line.hand
        if line.kind != FINISHED:
            out.unfinished |= 1 << index
            out.possible[index] = possible_hands(placed.cards[index], placed.unseen, on_deck, 25 - turn)
            out.planned[index] = out.possible[index]
            if on_deck:
                out.planned[index] = possible_hands(plan.cards[index], plan.unseen, 0, 24 - turn)
            lead = line_lead(index, cells, placed.guesses) if on_deck else 0.0
            extras = outlook_features(line, plan.lines[index], side, turn, out.possible[index], lead, on_deck != 0)
            first = _through(outlook, FIRST_ROWS + side * WIDTH, plan.vectors, index)
            for at, feature in enumerate(extras):
                out.extras[index, at] = feature
                first = first + load(outlook.weights, outlook.rows[feature])
            for at in range(start, plan.ends[index]):
                first = first + load(outlook.weights, outlook.rows[plan.features[at]])
            first = where_above(first, zero, first, zero)
            store(out.firsts, index, first)
            store(out.pools, side, load(out.pools, side) + first)
        start = plan.ends[index]

    shared = zero
    for side in range(SIDES):
        shared = shared + _through(outlook, POOL_ROWS + side * WIDTH, out.pools, side)
    for index in range(settings.line_count):
        side = plan.sides >> 2 * index & 3
        units = zero
        if out.unfinished >> index & 1:
            second = shared + load(outlook.weights, BIAS_ROWS + side * 16 + plan.lines[index].kind)
            second = second + _through(outlook, SECOND_ROWS + side * WIDTH, out.firsts, index)
            second = where_above(second, zero, second, zero)
            store(out.seconds, index, second)
            units = load(out.firsts, index) + second
        _set_chances(out, index, side, units, outlook)


@kernel
def _odds(outlook: Record, units: Record, row: int) -> float:
    odds: float = np.exp(min(max(total(units * load(outlook.weights, row)), -_LARGEST_SCORE), _LARGEST_SCORE))
    return odds


@kernel
def _set_chances(out: Record, index: int, side: int, units: Record, outlook: Record) -> None:
    planned, others = out.planned[index], out.possible[index] ^ out.planned[index]
    within = without = 0.0
    for hand in range(HANDS):
        odds = _odds(outlook, units, HAND_ROWS + side * HANDS + hand) if (planned | others) >> hand & 1 else 0.0
        out.chances[index, hand] = odds
        within += odds * (planned >> hand & 1)
        without += odds * (others >> hand & 1)
    if not others:
        store(out.chances, index, load(out.chances, index) * (1 / within))
        return
    odds = _odds(outlook, units, PLAN_ROWS + side)
    for hand in range(HANDS):
        out.chances[index, hand] *= (odds / within if planned >> hand & 1 else 1 / without) / (1 + odds)


@kernel
def _split_errors(out: Record, index: int) -> float:
    """Take out of a line's errors the part that lies between the planned hands and the others, and give it."""
    planned, others = out.planned[index], out.possible[index] ^ out.planned[index]
    between = 0.0
    for group, sign in ((planned, 0.5), (others, -0.5)):
        error, share = 0.0, 1e-30
        for hand in range(HANDS):
            if group >> hand & 1:
                error += out.errors[index, hand]
                share += out.chances[index, hand]
        for hand in range(HANDS):
            if group >> hand & 1:
                out.errors[index, hand] -= error * out.chances[index, hand] / share
        between += sign * error
    return between


@kernel
def add_slopes(plan: Record, out: Record, outlook: Record, settings: Record) -> None:
    """Add up how each weight bears on `out.errors`, which hold how far each hand's score should rise."""
    shared = zero = load(outlook.weights, NO_ROW)
    for index in range(settings.line_count):
        if out.unfinished >> index & 1:
            side = plan.sides >> 2 * index & 3
            second = load(out.seconds, index)
            units, slope = load(out.firsts, index) + second, zero
            if out.planned[index] != out.possible[index]:
                between = _split_errors(out, index)
                slope = load(outlook.weights, PLAN_ROWS + side) * between
                _add_slope(outlook, PLAN_ROWS + side, units * between)
            for hand in range(HANDS):
                if out.possible[index] >> hand & 1:
                    row = HAND_ROWS + side * HANDS + hand
                    slope = slope + load(outlook.weights, row) * out.errors[index, hand]
                    _add_slope(outlook, row, units * out.errors[index, hand])
            store(out.slopes, index, slope)
            slope = where_above(second, zero, slope, zero)
            shared = shared + slope
            _add_slope(outlook, BIAS_ROWS + side * 16 + plan.lines[index].kind, slope)
            _back(outlook, SECOND_ROWS + side * WIDTH, out.firsts, index, slope, out.slopes)
    for side in range(SIDES):
        store(out.pool_slopes, side, zero)
        _back(outlook, POOL_ROWS + side * WIDTH, out.pools, side, shared, out.pool_slopes)

    start = 0
    for index in range(settings.line_count):
        if out.unfinished >> index & 1:
            side = plan.sides >> 2 * index & 3
            slope = load(out.slopes, index) + load(out.pool_slopes, side)
            slope = where_above(load(out.firsts, index), zero, slope, zero)
            lanes = positive_lanes(load(plan.vectors, index))
            while lanes:
                lane = lanes.bit_length() - 1
                lanes ^= 1 << lane
                _add_slope(outlook, FIRST_ROWS + side * WIDTH + lane, slope * plan.vectors[index, lane])
            for at in range(start - 3, plan.ends[index]):
                feature = out.extras[index, at - start + 3] if at < start else plan.features[at]
                if settings.rate:
                    _add_slope(outlook, outlook.rows[feature], slope)
                else:  # a trial run, to find the features that deserve rows
                    outlook.uses[feature] += 1
        start = plan.ends[index]


@kernel
def step(outlook: Record, settings: Record) -> None:
    """Adam, with one mean squared slope for a whole row."""
    for row in range(len(outlook.squares)):
        slope = load(outlook.slopes, row)
        store(outlook.slopes, row, filled_like(slope, 0))
        if row != NO_ROW and not outlook.settled[row]:
            square = total(slope * slope) / WIDTH
            outlook.squares[row] += _FORGETTING * (square - outlook.squares[row])
            if square:
                momentum = load(outlook.momenta, row) * _MOMENTUM + slope * (1 - _MOMENTUM)
                store(outlook.momenta, row, momentum)
                pace = _FEATURE_PACE if row > NO_ROW else _POOL_PACE if POOL_ROWS <= row < BIAS_ROWS else 1.0
                pace *= settings.rate / (np.sqrt(outlook.squares[row]) + _FLOOR)
                store(outlook.weights, row, load(outlook.weights, row) + momentum * pace)
