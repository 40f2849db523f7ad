"""The benchmark's slow measures, compiled: luck and play-outs."""

from functools import cache
from typing import Any

import numpy as np

from game.coach.features import TARGETS
from game.coach.outlook import Outlook
from game.coach.search import REACH, Coach
from game.coach.shape import HANDS
from game.engine.cards import DECK
from game.engine.grid import ALL_CELLS
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.seen import Seen
from game.tools.train.export import restore
from game.tools.train.layout import STATE, blank, settings_for
from game.tools.train.network import entry
from game.tools.train.selfplay import CELL, HERE, STATES, advance, begin, shuffle, value_cells

_UNFORCED: Any = np.int64(0)  # for a plain 0, Numba would compile `value_cells` all over again


def lucks(coach: Coach, played: Round) -> list[float]:
    """The values of `bench.luck`, in a hundredth of the time."""
    found: list[float] = _lucks(np.array(played.deal), np.array(played.moves), *_arguments(coach)).tolist()
    return found


def play_outs(coach: Coach, seen: Seen, cell: int, games: int, seed: int) -> Outlook:
    """How often each line ends as each hand when the value network plays on. Equal seeds give equal cards."""
    placed = {card: each for each, card in enumerate(seen.grid) if card is not None}
    placed |= dict.fromkeys(seen.waste(), PILE) | {seen.card: cell}
    shown = [*placed, *([] if seen.on_deck is None else [seen.on_deck])]
    deck = np.array(shown + [card for card in DECK if card not in shown])
    shares: Outlook = (
        _count_hands(deck, np.array([*placed.values()]), games, seed, *_arguments(coach)) / games
    ).tolist()
    return shares


@cache
def _arguments(coach: Coach) -> tuple[Any, ...]:
    model = restore(coach.weights)
    return blank(STATE, STATES), model.weights, model.vocabulary, settings_for(coach.rules, reach=REACH * coach.scale)


@entry
def _lucks(deal: Any, cells: Any, states: Any, model: Any, words: Any, tuning: Any) -> Any:
    weights, vocabulary, settings = model[0], words[0], tuning[0]
    values, found = np.zeros(TARGETS), np.zeros(len(cells))
    here = begin(states, weights, vocabulary, settings)
    for shown in range(len(cells)):
        turn = max(0, shown - settings.on_deck)
        if turn:
            advance(states, deal[turn - 1], cells[turn - 1], weights, vocabulary, settings)
        unseen = here.unseen & ~(1 << deal[turn]) if shown > turn else here.unseen
        for card in range(52):
            if unseen >> card & 1:
                in_hand, on_deck = (deal[turn], card) if shown > turn else (card, -1)
                value = value_cells(states, in_hand, on_deck, _UNFORCED, values, weights, vocabulary, settings)
                found[shown] += value * ((card == deal[shown]) - 1 / unseen.bit_count())
    return found


@entry
def _count_hands(deck: Any, cells: Any, games: int, seed: int, states: Any, model: Any, words: Any, tuning: Any) -> Any:
    """The deck starts with the cards on `cells`, then the one on deck."""
    weights, vocabulary, settings = model[0], words[0], tuning[0]
    np.random.seed(seed)
    values, counts = np.zeros(TARGETS), np.zeros((settings.line_count, HANDS))
    here = begin(states, weights, vocabulary, settings)
    for turn, cell in enumerate(cells):
        advance(states, deck[turn], cell, weights, vocabulary, settings)
    states[0] = here
    for _ in range(games):
        shuffle(deck, len(cells) + settings.on_deck, 25 + settings.discards)
        states[HERE] = states[0]
        turn = len(cells)
        while here.filled != ALL_CELLS:
            on_deck = deck[turn + 1] if settings.on_deck and turn < 24 else -1
            value_cells(states, deck[turn], on_deck, _UNFORCED, values, weights, vocabulary, settings)
            states[HERE] = states[CELL + np.argmax(values)]
            turn += 1
        for index in range(settings.line_count):
            counts[index, here.lines[index].hand] += 1
    return counts
