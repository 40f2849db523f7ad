"""The outlook's training games in Numba: Q(λ) on each line's chances, under the finished value network's play."""

from typing import Any

import numpy as np

from game.coach.features import TARGETS
from game.coach.lines import EFFECTS, effects
from game.coach.review import MOST_TURNS
from game.coach.shape import HANDS
from game.tools.train.guesses import guess
from game.tools.train.layout import STAGES, Record
from game.tools.train.network import entry, kernel
from game.tools.train.outlook import add_slopes, forecast, step
from game.tools.train.selfplay import CELL, HERE, PLAN, begin, explore, pick_weakness, shuffle, value_cells, weak_choice
from game.tools.train.vectors import load, store, total

_BEST, _WORK = MOST_TURNS, MOST_TURNS + 1
FORECASTS = MOST_TURNS + 2  # one for each turn, then those two
_GAMES_A_STEP = 8
_LUCK_RATE = 0.01
_VALUE_PULL = 0.003  # halves the gap to the value network, and makes the hands' shares a little truer too
_LARGEST_GAP = 5.0


@kernel
def _note_errors(plan: Record, card: int, out: Record, best: Record, outlook: Record, settings: Record) -> None:
    """Set `out.errors` to how the chances move when the next card goes in its best cell, less that card's luck.

    Luck is guessed from what the card does for the line. The guess averages zero over the unseen cards, so it takes
    noise away and adds no bias.
    """
    stage, unseen = plan.filled.bit_count() // 4, plan.unseen.bit_count()
    for index in range(settings.line_count):
        chances = load(out.chances, index)
        error = load(best.chances, index) - chances
        if out.unfinished >> index & 1:
            line = plan.lines[index]
            first = (((plan.sides >> 2 * index & 3) * 16 + line.kind) * STAGES + stage) * EFFECTS
            sets = effects(line)
            for learning in (False, True):
                rest = plan.unseen
                for effect in range(EFFECTS - 1, 0, -1):
                    cards = sets[effect] & rest
                    if cards:
                        rest ^= cards
                        surprise = (cards >> card & 1) - cards.bit_count() / unseen
                        row = 2 * (first + effect)
                        fixed, scaled = load(outlook.luck, row), load(outlook.luck, row + 1)
                        if learning:
                            change = error * (surprise * _LUCK_RATE)
                            store(outlook.luck, row, fixed + change)
                            store(outlook.luck, row + 1, scaled + change * chances * 4)
                        else:
                            error = error - (fixed + scaled * chances) * surprise
        store(out.errors, index, error)


@kernel
def _pull_to_value(plan: Record, out: Record, work: Record, settings: Record) -> float:
    """Add to the errors the slope of the squared gap between the value and the outlook's points. Gives the gap."""
    gap: float = plan.value
    for hand in range(HANDS):
        work.chances[0, hand] = settings.points[hand]
    points = load(work.chances, 0)
    for index in range(settings.line_count):
        gap -= total(load(out.chances, index) * points)
    pull = _VALUE_PULL * min(max(gap, -_LARGEST_GAP), _LARGEST_GAP)
    for index in range(settings.line_count):
        chances = load(out.chances, index)
        store(out.errors, index, load(out.errors, index) + chances * (points - total(chances * points)) * pull)
    return gap


@entry
def train_outlook(
    games: int, seed: int, states: Any, forecasts: Any, model: Any, words: Any, outlooks: Any, tuning: Any
) -> float:
    """Play and learn. Gives the typical gap between the outlook's points and the value network's."""
    weights, vocabulary, outlook, settings = model[0], words[0], outlooks[0], tuning[0]
    np.random.seed(seed)
    deck = np.arange(52)
    values, traces, preferences = np.zeros(TARGETS), np.zeros(MOST_TURNS), np.zeros((4, EFFECTS))
    ahead = settings.on_deck
    plans = PLAN if ahead else CELL
    work = forecasts[_WORK]
    gaps, positions = 0.0, 0
    for game in range(games):
        shuffle(deck, 0, 25 + settings.discards)
        weakness = pick_weakness(preferences, settings)
        temperature = settings.temperature * np.random.random() ** 3 + 1e-9
        here = begin(states, weights, vocabulary, settings)
        turns = 0
        while here.filled.bit_count() < 25 - ahead:
            turn, card, forced = turns, deck[turns], 0
            turns += 1
            if np.random.random() < weakness:
                guess(here, card, weights, settings)
                forced = 1 << weak_choice(here, preferences, settings)
            most = value_cells(
                states, card, deck[turn + 1] if ahead else -1, forced, values, weights, vocabulary, settings
            )
            choice = forced.bit_length() - 1 if forced else explore(values, preferences, temperature)
            best = choice if values[choice] == most else np.argmax(values)
            reached = forecasts[turn]
            forecast(states[CELL + choice], states[plans + choice], reached, outlook, settings)
            if turn:
                if best != choice:
                    reached = forecasts[_BEST]
                    forecast(states[CELL + best], states[plans + best], reached, outlook, settings)
                _note_errors(states[turn - 1], deck[turn + ahead], forecasts[turn - 1], reached, outlook, settings)
                traces[turn - 1] = settings.trace if best == choice else 0.0
            states[turn] = states[plans + choice]
            states[HERE] = states[CELL + choice]
        positions += turns - 1
        for turn in range(turns - 2, -1, -1):
            out = forecasts[turn]
            for index in range(settings.line_count):
                error = load(out.errors, index)
                if turn < turns - 2:
                    error = error + load(work.errors, index) * traces[turn]
                store(work.errors, index, error)
                store(out.errors, index, error)
            gaps += _pull_to_value(states[turn], out, work, settings) ** 2
            add_slopes(states[turn], out, outlook, settings)
        if game % _GAMES_A_STEP == _GAMES_A_STEP - 1:
            step(outlook, settings)
    return float(np.sqrt(gaps / positions))
