"""Training games in Numba: Q(λ) on the value of the position just after a move.

Where a card is on deck, the position valued has that card in its best cell too. The next turn may move it.
"""

from typing import Any

import numpy as np

from game.coach.features import LINES_THROUGH, TARGETS, distinct_cells, waste_mask
from game.coach.lines import EFFECTS
from game.coach.review import MOST_TURNS
from game.engine.grid import legal_mask
from game.engine.moves import PILE
from game.tools.train.guesses import correct, guess, guess_luck
from game.tools.train.layout import Record
from game.tools.train.network import appraise, clear, draw, entry, kernel, learn, legal_targets, place

# The states that a worker needs: the positions of a game, then room to work in.
HERE, _DRAWN, _DRAWN_NEXT, _TRIED = range(MOST_TURNS + 1, MOST_TURNS + 5)
CELL = _TRIED + 1  # one for the card in hand in each cell
PLAN = CELL + TARGETS  # one for the best cell of the card on deck after each of those
STATES = PLAN + 25
_NO_VALUE = -1e9
_NO_CARD = 52


@kernel
def _shortlist(state: Record, cells: int, floor: float) -> int:
    chosen = 0
    for cell in range(25):
        if cells >> cell & 1 and state.guesses[cell] >= floor:
            chosen |= 1 << cell
    return chosen


@kernel
def _best_guess(state: Record, cells: int) -> float:
    best = _NO_VALUE
    for cell in range(25):
        if cells >> cell & 1:
            best = max(best, state.guesses[cell])
    return best


@kernel
def value_cells(
    states: Any,
    card: int,
    on_deck: int,
    forced: int,
    values: Any,
    weights: Record,
    vocabulary: Record,
    settings: Record,
) -> float:
    """Value the card in the promising cells, the `forced` ones and the waste, from states[HERE]. Gives the best."""
    here, drawn = states[HERE], states[_DRAWN]
    guess(here, card, weights, settings)
    distinct = distinct_cells(settings.line_count, settings.placement, here.filled)
    reach = settings.reach * (2 if on_deck >= 0 else 1)
    cells = _shortlist(here, distinct, _best_guess(here, distinct) - reach) | forced
    cells |= waste_mask(settings.discards, here.filled, here.unseen)
    draw(here, card, drawn, settings)
    best = hope = _NO_VALUE
    for cell in range(TARGETS):
        values[cell] = _NO_VALUE
        if cells >> cell & 1:
            state = states[CELL + cell]
            place(drawn, card, cell, state, settings)
            appraise(state, weights, vocabulary, settings)
            if settings.guess_rate:
                correct(here, cell, state.value, min(1.0, 3 / cells.bit_count()), weights, settings)
            if on_deck < 0:
                values[cell] = state.value
                best = max(best, state.value)
            else:
                guess(state, on_deck, weights, settings)
                hope = max(hope, _best_guess(state, legal_mask(settings.placement, state.filled)))
    if on_deck < 0:
        return best

    drawn, tried = states[_DRAWN_NEXT], states[_TRIED]
    for cell in range(25):
        if cells >> cell & 1:
            state = states[CELL + cell]
            distinct = distinct_cells(settings.line_count, settings.placement, state.filled)
            top = _best_guess(state, distinct) if forced >> cell & 1 else hope
            seconds = _shortlist(state, distinct, top - settings.reach)
            if seconds:
                draw(state, on_deck, drawn, settings)
            for second in range(25):
                if seconds >> second & 1:
                    place(drawn, on_deck, second, tried, settings)
                    appraise(tried, weights, vocabulary, settings)
                    if tried.value > values[cell]:
                        values[cell] = tried.value
                        states[PLAN + cell] = tried
            best = max(best, values[cell])
    return best


@kernel
def weak_choice(here: Record, preferences: Any, settings: Record) -> int:
    """The cell that a weak player picks, by a liking for each effect of a card on a row, column or diagonal."""
    legal = legal_targets(here, settings)
    choice, most = 0, _NO_VALUE
    for cell in range(TARGETS):
        if legal >> cell & 1:
            liking = (
                np.random.random()
                + preferences[3, 0] * cell
                + preferences[3, 1] * (cell % 5)
                + preferences[3, 2] * here.guesses[cell]
            )
            if cell == PILE:
                liking += preferences[3, 3]
            for index in range(settings.line_count):
                if LINES_THROUGH[cell] >> index & 1 and here.cards[index]:
                    liking += preferences[index // 5, here.effects[index] // 2 % EFFECTS]
            if liking > most:
                choice, most = cell, liking
    return choice


@kernel
def _pick_preferences(preferences: Any) -> None:
    """From random play, through chasers of pairs, suits or runs, to a careless copy of the coach.

    Rows 0 to 2 hold the liking for each effect on a row, a column and a diagonal. Row 3 holds the likings for
    reading order, for the left, and for the coach's guess.
    """
    keenness = 8 * np.random.random() ** 2
    for way in range(3):
        suits, ranks, runs = np.random.random(), np.random.random(), np.random.random() ** 3
        suits = keenness * max(0.0, 3 * suits - 1)
        ranks = keenness * max(0.0, 3 * ranks - 0.7)
        preferences[way, 0] = keenness * (0.2 - np.random.random())
        preferences[way, 1] = preferences[way, 0] + keenness * runs * 2
        preferences[way, 2] = preferences[way, 3] = preferences[way, 4] = preferences[way, 0] + suits
        preferences[way, 5] = preferences[way, 6] = preferences[way, 0] + ranks
    preferences[3, 0] = -np.random.random() if np.random.random() < 0.2 else 0.0
    preferences[3, 1] = -3 * np.random.random() if np.random.random() < 0.1 else 0.0
    preferences[3, 2] = np.random.random() ** 2 if np.random.random() < 0.3 else 0.0


@kernel
def explore(values: Any, preferences: Any, temperature: float) -> int:
    """A softmax choice, made by adding Gumbel noise, so that the runners-up are learnt as well as the best."""
    best = discard = values[PILE] + preferences[3, 3]
    for cell in range(25):
        best = max(best, values[cell])
    choice, most = -1, _NO_VALUE
    for cell in range(TARGETS):
        value = discard if cell == PILE else values[cell]
        if value > best - 8 * temperature - 1e-9:
            liking = value - temperature * np.log(1e-12 - np.log(np.random.random() + 1e-300))
            if liking > most:
                choice, most = cell, liking
    return choice


@kernel
def _any_cell(cells: int) -> int:
    for _ in range(int(np.random.random() * cells.bit_count())):
        cells &= cells - 1
    return cells & -cells


@kernel
def begin(states: Any, weights: Record, vocabulary: Record, settings: Record) -> Record:
    """Empty the position that `value_cells` starts from, and give it."""
    here = states[HERE]
    clear(here)
    draw(here, _NO_CARD, here, settings)
    appraise(here, weights, vocabulary, settings)
    return here


@kernel
def advance(states: Any, card: int, cell: int, weights: Record, vocabulary: Record, settings: Record) -> None:
    draw(states[HERE], card, states[_DRAWN], settings)
    place(states[_DRAWN], card, cell, states[HERE], settings)
    appraise(states[HERE], weights, vocabulary, settings)


@kernel
def shuffle(deck: Any, first: int, last: int) -> None:
    """Fill these places of the deck at random from the cards at `first` and beyond."""
    for turn in range(first, last):
        other = turn + int(np.random.random() * (52 - turn))
        deck[turn], deck[other] = deck[other], deck[turn]


@kernel
def pick_weakness(preferences: Any, settings: Record) -> float:
    """The share of a game's moves that a weak player makes, whose preferences are picked too."""
    weakness = min(1.0, 2 * np.random.random()) if np.random.random() < settings.weak_share else 0.0
    _pick_preferences(preferences)
    # People hoard their discards or squander them, however well they place cards. This is the liking for the waste.
    preferences[3, 3] = 0.0
    if settings.discards and (weakness or np.random.random() < settings.weak_share):
        preferences[3, 3] = 6 * np.random.random() if np.random.random() < 0.35 else -30 * np.random.random() ** 2
    return weakness


@entry
def train_games(
    games: int, seed: int, states: Any, model: Any, words: Any, tallies: Any, tuning: Any
) -> tuple[float, int]:
    """Play and learn.

    Gives the total score, less luck and exploring, of the games with no weak player, and how many.
    """
    weights, vocabulary, tally, settings = model[0], words[0], tallies[0], tuning[0]
    np.random.seed(seed)
    deck = np.arange(52)
    values, targets, traces = np.zeros(TARGETS), np.zeros(MOST_TURNS), np.zeros(MOST_TURNS)
    preferences = np.zeros((4, EFFECTS))
    ahead = settings.on_deck
    total = 0.0
    strong = 0
    for _ in range(games):
        shuffle(deck, 0, 25 + settings.discards)
        weakness = pick_weakness(preferences, settings)
        states[0] = here = begin(states, weights, vocabulary, settings)
        outcome = here.value
        turns = 0
        while here.filled.bit_count() < 25 - ahead:
            turn, card = turns, deck[turns]
            turns += 1
            luck = guess_luck(states[turn], deck[turn + ahead if turn else 0], states[_TRIED], weights, settings)
            weak = np.random.random() < weakness
            forced = 0
            if weak:
                guess(here, card, weights, settings)
                forced = 1 << weak_choice(here, preferences, settings)
            elif np.random.random() < 0.1:  # or a cell that the guesses wrongly rule out would never be put right
                forced = _any_cell(legal_mask(settings.placement, here.filled))
            best = value_cells(
                states, card, deck[turn + 1] if ahead else -1, forced, values, weights, vocabulary, settings
            )
            choice = forced.bit_length() - 1
            if not weak:
                choice = explore(values, preferences, settings.temperature)
            targets[turn] = best - luck
            traces[turn] = settings.trace if values[choice] > best - 1 else 0.0
            states[turn + 1] = states[(PLAN if ahead else CELL) + choice]
            states[HERE] = states[CELL + choice]
        surprise = 0.0
        for turn in range(turns - 1, -1, -1):
            target = targets[turn] + traces[turn] * surprise
            surprise = target - states[turn].value
            miss = targets[turn] - states[turn].value
            outcome += miss
            tally.misses[states[turn].filled.bit_count()] += miss
            learn(states[turn], target, weights, vocabulary, tally, settings)
        if not weakness:
            total += outcome
            strong += 1
    return total, strong
