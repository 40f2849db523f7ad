"""The benchmark's measure of luck, compiled. It gives the values of `bench.luck` in a hundredth of the time."""

from functools import cache
from typing import Any

import numpy as np

from game.coach.search import REACH, Coach
from game.engine.round import Round
from game.tools.train.export import restore
from game.tools.train.layout import SPOT, blank, settings_for
from game.tools.train.network import entry
from game.tools.train.selfplay import SPOTS, advance, begin, weigh


def lucks(coach: Coach, played: Round) -> list[float]:
    found: list[float] = _measure(np.array(played.deal), np.array(played.cells), *_arguments(coach)).tolist()
    return found


@cache
def _arguments(coach: Coach) -> tuple[Any, ...]:
    model = restore(coach.network.weights)
    return blank(SPOT, SPOTS), model.weights, model.vocabulary, settings_for(coach.rules, reach=REACH * coach.scale)


@entry
def _measure(deal: Any, cells: Any, spots: Any, model: Any, words: Any, tuning: Any) -> Any:
    weights, vocabulary, settings = model[0], words[0], tuning[0]
    values, found = np.zeros(25), np.zeros(25)
    here = begin(spots, weights, vocabulary, settings)
    for shown in range(25):
        turn = max(0, shown - settings.on_deck)
        if turn:
            advance(spots, deal[turn - 1], cells[turn - 1], weights, vocabulary, settings)
        unseen = here.unseen & ~(1 << deal[turn]) if shown > turn else here.unseen
        for card in range(52):
            if unseen >> card & 1:
                in_hand, on_deck = (deal[turn], card) if shown > turn else (card, -1)
                value = weigh(spots, in_hand, on_deck, 0, values, weights, vocabulary, settings)
                found[shown] += value * ((card == deal[shown]) - 1 / unseen.bit_count())
    return found
