"""Guesses in Numba: quick estimates of what a card is worth in each cell, read off the lines' vectors.

They shortlist the cells worth valuing, and they say how lucky a card was, which takes most of the noise out of
the training targets.
"""

from game.coach.features import LINES_THROUGH, TARGETS
from game.coach.lines import EFFECTS, FINISHED, effects
from game.coach.shape import UNIT, guess_row
from game.tools.train.layout import Record
from game.tools.train.network import kernel, legal_targets
from game.tools.train.vectors import filled_like, load, store, total, where_above, where_set

_LEAVING_PACE = 0.2


@kernel
def guess(state: Record, card: int, weights: Record, settings: Record) -> None:
    """Fill `state.guesses` with the likely value of the card in each cell."""
    common = state.value
    for cell in range(TARGETS):
        state.guesses[cell] = 0.0
    for index in range(settings.line_count):
        line = state.lines[index]
        if line.kind != FINISHED:
            effect = 0
            for number, cards in enumerate(effects(line)):
                if cards >> card & 1:
                    effect = number
            row = guess_row(state.sides >> 2 * index & 3, line.kind, effect)
            state.effects[index] = row
            vector = load(state.vectors, index)
            common += UNIT * total(vector * load(weights.guess_rows, row))
            joining = UNIT * total(vector * load(weights.guess_rows, row + 1))
            for cell in range(25):
                state.guesses[cell] += joining * (LINES_THROUGH[cell] >> index & 1)
    for cell in range(TARGETS):
        state.guesses[cell] += common


@kernel
def correct(state: Record, cell: int, value: float, share: float, weights: Record, settings: Record) -> None:
    """Learn from the true value of the card last guessed at, in one cell. `share` shortens the step."""
    # One divisor for all the lines: with one each, the steps follow no gradient and slowly diverge.
    size = 1.0
    for index in range(settings.line_count):
        vector = load(state.vectors, index)
        size += total(vector * vector) * (_LEAVING_PACE + (LINES_THROUGH[cell] >> index & 1))
    step = share * settings.guess_rate * (value - state.guesses[cell]) / (UNIT * size)
    for index in range(settings.line_count):
        if state.lines[index].kind != FINISHED:
            change = load(state.vectors, index) * step
            row = state.effects[index]
            store(weights.guess_rows, row, load(weights.guess_rows, row) + change * _LEAVING_PACE)
            if LINES_THROUGH[cell] >> index & 1:
                store(weights.guess_rows, row + 1, load(weights.guess_rows, row + 1) + change)


@kernel
def guess_luck(state: Record, card: int, scratch: Record, weights: Record, settings: Record) -> float:
    """The card's best guess less the mean of every unseen card's. Each lane of a vector here is a card."""
    common = zero = load(weights.embeddings, 0)
    for index in range(settings.line_count):
        line = state.lines[index]
        leaving = joining = zero
        if line.kind != FINISHED:
            vector = load(state.vectors, index)
            sets = effects(line)
            for effect in range(EFFECTS):
                if sets[effect]:
                    row = guess_row(state.sides >> 2 * index & 3, line.kind, effect)
                    left = filled_like(zero, total(vector * load(weights.guess_rows, row)))
                    joined = filled_like(zero, total(vector * load(weights.guess_rows, row + 1)))
                    leaving = where_set(sets[effect], left, leaving)
                    joining = where_set(sets[effect], joined, joining)
        common = common + leaving
        store(scratch.vectors, index, joining)
    best = filled_like(zero, -1000)
    cells = legal_targets(state, settings)
    while cells:
        cell = cells.bit_length() - 1
        cells ^= 1 << cell
        gain = common
        through = LINES_THROUGH[cell] & (1 << settings.line_count) - 1
        while through:
            index = through.bit_length() - 1
            through ^= 1 << index
            gain = gain + load(scratch.vectors, index)
        best = where_above(gain, best, gain, best)
    store(scratch.vectors, 0, best)
    luck: float = scratch.vectors[0, card] - total(where_set(state.unseen, best, zero)) / state.unseen.bit_count()
    return UNIT * luck
