"""The outlook: each line's chance of ending as each hand, if the coach plays on."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul

from game.coach.features import distinct_cells, line_lead, outlook_features
from game.coach.lines import FINISHED
from game.coach.network import Appraisal, Network, pools_of
from game.coach.possible import possible_hands
from game.coach.shape import BIAS_ROWS, FIRST_ROWS, HAND_ROWS, HANDS, PLAN_ROWS, POOL_ROWS, SECOND_ROWS, WIDTH
from game.coach.vectors import Rows, pack, relu, times, unpack
from game.coach.weights import ONE, ONE_BITS, Table
from game.engine.grid import CELLS

Outlook = list[list[float]]  # by line and hand

_LOW_BITS = pack([(1 << 32 - ONE_BITS) - 1] * WIDTH)


class OutlookNetwork:
    """Two layers on top of the value network's vectors. The second also takes the first's sum over each side."""

    def __init__(self, network: Network, table: Table) -> None:
        self._network = network
        self._rows = Rows(table)
        self._layer = lru_cache(None)(self._rows.layer)
        self._numbers = lru_cache(None)(self._rows.numbers)

    def outlook(self, placed: Appraisal, plan: Appraisal) -> Outlook:
        """`plan` is `placed` with the card on deck in its best cell, or the same if there is none."""
        position = placed.position
        on_deck, to_come = position.unseen ^ plan.position.unseen, 25 - position.filled.bit_count()
        possible = [possible_hands(cards, position.unseen, on_deck, to_come) for cards in position.cards]
        firsts = self._first_layer(placed, plan, possible)
        pools = enumerate(pools_of(firsts, plan.sides))
        shared = sum([times(pool, self._layer(POOL_ROWS + side * WIDTH, WIDTH)) for side, pool in pools if pool])
        outlook = []
        for index, (hands, first) in enumerate(zip(possible, firsts)):
            if not hands & hands - 1:
                outlook.append([float(hands >> hand & 1) for hand in range(HANDS)])
                continue
            side = plan.sides >> 2 * index & 3
            (bias,) = self._layer(BIAS_ROWS + side * 16 + plan.position.lines[index].kind, 1)
            second = _units(shared + times(first, self._layer(SECOND_ROWS + side * WIDTH, WIDTH)), bias)
            planned = hands
            if on_deck:
                planned = possible_hands(plan.position.cards[index], plan.position.unseen, 0, to_come - 1)
            outlook.append(self._chances(unpack(first + second), side, planned, hands ^ planned))
        return outlook

    def _chances(self, units: Sequence[int], side: int, planned: int, others: int) -> list[float]:
        """The `others` need the card on deck to go elsewhere than planned, and share the chance that it does."""
        chances = [0.0] * HANDS
        groups = [(planned, 1.0)]
        if others:
            on_plan = self._odds(units, PLAN_ROWS + side)
            groups = [(planned, on_plan / (on_plan + 1)), (others, 1 / (on_plan + 1))]
        first_row = HAND_ROWS + side * HANDS
        for group, share in groups:
            odds = {hand: self._odds(units, first_row + hand) for hand in range(HANDS) if group >> hand & 1}
            whole = sum(odds.values())
            for hand, each in odds.items():
                chances[hand] = share * each / whole
        return chances

    def _odds(self, units: Sequence[int], row: int) -> float:
        return exp(sum(map(mul, units, self._numbers(row))) / ONE**2)

    def _first_layer(self, placed: Appraisal, plan: Appraisal, possible: list[int]) -> list[int]:
        network, position = self._network, placed.position
        on_deck, turn = position.unseen ^ plan.position.unseen, position.filled.bit_count()
        cells = distinct_cells(len(possible), network.rules.placement, position.filled)
        guesses = network.guess(placed, on_deck.bit_length() - 1, CELLS) if on_deck else []
        _, features = network.features(plan.position)
        firsts = [0] * len(possible)
        for index, (line, planned) in enumerate(zip(position.lines, plan.position.lines)):
            if line.kind != FINISHED:
                side = plan.sides >> 2 * index & 3
                lead = line_lead(index, cells, guesses) if on_deck else 0.0
                extras = outlook_features(line, planned, side, turn, possible[index], lead, on_deck != 0)
                own = sum(map(self._rows.__getitem__, [*extras, *features[index]]))
                firsts[index] = _units(times(plan.vectors[index], self._layer(FIRST_ROWS + side * WIDTH, WIDTH)), own)
        return firsts


def percentages(chances: list[float]) -> list[int]:
    """Whole numbers that add up to 100. Those that lose most by rounding down are rounded up."""
    whole = [int(100 * chance) for chance in chances]
    for hand in sorted(range(HANDS), key=lambda hand: whole[hand] - 100 * chances[hand])[: 100 - sum(whole)]:
        whole[hand] += 1
    return whole


def _units(product: int, bias: int) -> int:
    """A product of weights has ONE in it twice, which is taken out again here."""
    return relu(product + (bias << ONE_BITS)) >> ONE_BITS & _LOW_BITS
