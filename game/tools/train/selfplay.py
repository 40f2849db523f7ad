"""Training games in Numba: Q(λ) on the value of the position just after a placement.

Where a card is on deck, the position valued has that card in its best cell too. The next turn may move it.
"""

from typing import Any

import numpy as np

from game.coach.features import LINES_THROUGH, distinct_cells
from game.coach.lines import EFFECTS
from game.engine.grid import legal_mask
from game.tools.train.hunches import correct, guess, guess_luck
from game.tools.train.layout import Record
from game.tools.train.network import appraise, clear, draw, entry, kernel, learn, place

# The spots that a worker needs: the positions of a game, then room to work in.
_HERE, _DRAWN, _DRAWN_NEXT, _TRIED = range(26, 30)
_CELL = 30  # one for the card in hand in each cell
_PLAN = 55  # one for the best cell of the card on deck after each of those
SPOTS = 80
_NO_VALUE = -1e9
_NO_CARD = 52


@kernel
def _shortlist(spot: Record, cells: int, floor: float) -> int:
    chosen = 0
    for cell in range(25):
        if cells >> cell & 1 and spot.guesses[cell] >= floor:
            chosen |= 1 << cell
    return chosen


@kernel
def _best_guess(spot: Record, cells: int) -> float:
    best = _NO_VALUE
    for cell in range(25):
        if cells >> cell & 1:
            best = max(best, spot.guesses[cell])
    return best


@kernel
def weigh(
    spots: Any, card: int, on_deck: int, forced: int, values: Any, weights: Record, vocabulary: Record, settings: Record
) -> float:
    """Value the promising cells for the card in hand, and the `forced` ones, from spots[_HERE]. Gives the best."""
    here, drawn = spots[_HERE], spots[_DRAWN]
    guess(here, card, weights, settings)
    distinct = distinct_cells(settings.line_count, settings.placement, here.filled)
    reach = settings.reach * (2 if on_deck >= 0 else 1)
    cells = _shortlist(here, distinct, _best_guess(here, distinct) - reach) | forced
    draw(here, card, drawn, settings)
    best = hope = _NO_VALUE
    for cell in range(25):
        values[cell] = _NO_VALUE
        if cells >> cell & 1:
            spot = spots[_CELL + cell]
            place(drawn, card, cell, spot, settings)
            appraise(spot, weights, vocabulary, settings)
            if settings.hunch_rate:
                correct(here, cell, spot.value, min(1.0, 3 / cells.bit_count()), weights, settings)
            if on_deck < 0:
                values[cell] = spot.value
                best = max(best, spot.value)
            else:
                guess(spot, on_deck, weights, settings)
                hope = max(hope, _best_guess(spot, legal_mask(settings.placement, spot.filled)))
    if on_deck < 0:
        return best

    drawn, tried = spots[_DRAWN_NEXT], spots[_TRIED]
    for cell in range(25):
        if cells >> cell & 1:
            spot = spots[_CELL + cell]
            distinct = distinct_cells(settings.line_count, settings.placement, spot.filled)
            top = _best_guess(spot, distinct) if forced >> cell & 1 else hope
            seconds = _shortlist(spot, distinct, top - settings.reach)
            if seconds:
                draw(spot, on_deck, drawn, settings)
            for second in range(25):
                if seconds >> second & 1:
                    place(drawn, on_deck, second, tried, settings)
                    appraise(tried, weights, vocabulary, settings)
                    if tried.value > values[cell]:
                        values[cell] = tried.value
                        spots[_PLAN + cell] = tried
            best = max(best, values[cell])
    return best


@kernel
def _whim(here: Record, tastes: Any, settings: Record) -> int:
    """The cell that a weak player picks, who likes each effect of a card on a row, column or diagonal by taste."""
    legal = legal_mask(settings.placement, here.filled)
    choice, most = 0, _NO_VALUE
    for cell in range(25):
        if legal >> cell & 1:
            liking = (
                np.random.random() + tastes[3, 0] * cell + tastes[3, 1] * (cell % 5) + tastes[3, 2] * here.guesses[cell]
            )
            for index in range(settings.line_count):
                if LINES_THROUGH[cell] >> index & 1 and here.cards[index]:
                    liking += tastes[index // 5, here.effects[index] // 2 % EFFECTS]
            if liking > most:
                choice, most = cell, liking
    return choice


@kernel
def _pick_tastes(tastes: Any) -> None:
    """From random play, through chasers of pairs, suits or runs, to a careless copy of the coach.

    Rows 0 to 2 hold the liking for each effect on a row, a column and a diagonal. Row 3 holds the likings for
    reading order, for the left, and for the coach's hunch.
    """
    keenness = 8 * np.random.random() ** 2
    for way in range(3):
        suits, ranks, runs = np.random.random(), np.random.random(), np.random.random() ** 3
        suits = keenness * max(0.0, 3 * suits - 1)
        ranks = keenness * max(0.0, 3 * ranks - 0.7)
        tastes[way, 0] = keenness * (0.2 - np.random.random())
        tastes[way, 1] = tastes[way, 0] + keenness * runs * 2
        tastes[way, 2] = tastes[way, 3] = tastes[way, 4] = tastes[way, 0] + suits
        tastes[way, 5] = tastes[way, 6] = tastes[way, 0] + ranks
    tastes[3, 0] = -np.random.random() if np.random.random() < 0.2 else 0.0
    tastes[3, 1] = -3 * np.random.random() if np.random.random() < 0.1 else 0.0
    tastes[3, 2] = np.random.random() ** 2 if np.random.random() < 0.3 else 0.0


@kernel
def _explore(values: Any, best: float, temperature: float) -> int:
    """A softmax choice, made by adding Gumbel noise, so that the runners-up are learnt as well as the best."""
    choice, most = -1, _NO_VALUE
    for cell in range(25):
        if values[cell] > best - 8 * temperature - 1e-9:
            liking = values[cell] - temperature * np.log(1e-12 - np.log(np.random.random() + 1e-300))
            if liking > most:
                choice, most = cell, liking
    return choice


@kernel
def _any_cell(cells: int) -> int:
    for _ in range(int(np.random.random() * cells.bit_count())):
        cells &= cells - 1
    return cells & -cells


@kernel
def begin(spots: Any, weights: Record, vocabulary: Record, settings: Record) -> Record:
    """Empty the position that `weigh` starts from, and give it."""
    here = spots[_HERE]
    clear(here)
    draw(here, _NO_CARD, here, settings)
    appraise(here, weights, vocabulary, settings)
    return here


@kernel
def advance(spots: Any, card: int, cell: int, weights: Record, vocabulary: Record, settings: Record) -> None:
    draw(spots[_HERE], card, spots[_DRAWN], settings)
    place(spots[_DRAWN], card, cell, spots[_HERE], settings)
    appraise(spots[_HERE], weights, vocabulary, settings)


@entry
def train_games(
    games: int, seed: int, spots: Any, model: Any, words: Any, tallies: Any, tuning: Any
) -> tuple[float, int]:
    """Play and learn.

    Gives the total score, less luck and exploring, of the games with no weak player, and how many.
    """
    weights, vocabulary, tally, settings = model[0], words[0], tallies[0], tuning[0]
    np.random.seed(seed)
    deck = np.arange(52)
    values, targets, traces = np.zeros(25), np.zeros(26), np.zeros(26)
    tastes = np.zeros((4, EFFECTS))
    ahead = settings.on_deck
    turns = 25 - ahead
    total = 0.0
    strong = 0
    for _ in range(games):
        for turn in range(25):
            other = turn + int(np.random.random() * (52 - turn))
            deck[turn], deck[other] = deck[other], deck[turn]
        weakness = min(1.0, 2 * np.random.random()) if np.random.random() < settings.weak_share else 0.0
        _pick_tastes(tastes)
        spots[0] = here = begin(spots, weights, vocabulary, settings)
        outcome = here.value
        for turn in range(turns):
            card = deck[turn]
            luck = guess_luck(spots[turn], deck[turn + ahead if turn else 0], spots[_TRIED], weights, settings)
            weak = np.random.random() < weakness
            forced = 0
            if weak:
                guess(here, card, weights, settings)
                forced = 1 << _whim(here, tastes, settings)
            elif np.random.random() < 0.1:  # or a cell that the hunches wrongly scorn would never be put right
                forced = _any_cell(legal_mask(settings.placement, here.filled))
            best = weigh(spots, card, deck[turn + 1] if ahead else -1, forced, values, weights, vocabulary, settings)
            choice = forced.bit_length() - 1
            if not weak:
                choice = _explore(values, best, settings.temperature)
            targets[turn] = best - luck
            traces[turn] = settings.trace if values[choice] > best - 1 else 0.0
            spots[turn + 1] = spots[(_PLAN if ahead else _CELL) + choice]
            spots[_HERE] = spots[_CELL + choice]
        surprise = 0.0
        for turn in range(turns - 1, -1, -1):
            target = targets[turn] + traces[turn] * surprise
            surprise = target - spots[turn].value
            miss = targets[turn] - spots[turn].value
            outcome += miss
            tally.misses[spots[turn].filled.bit_count()] += miss
            learn(spots[turn], target, weights, vocabulary, tally, settings)
        if not weakness:
            total += outcome
            strong += 1
    return total, strong
