"""Finished games to submit."""

from functools import cache
from random import Random

from game.engine.codes import replay_code
from game.engine.game import replay
from game.engine.grid import CELLS, cells_in, legal_mask
from game.engine.rules import CLASSIC, DAILY


@cache
def played(deal, rules=CLASSIC, way=0):
    """Deal number `deal`, played at random. Each `way` places its cards differently."""
    random = Random(f"{deal}/{way}")
    seed = str(deal) if rules is DAILY else f"{deal:08x}" * 2
    return replay(rules, seed, rules.rounds, [_cells(rules, random) for _ in range(rules.rounds)])


def code_of(deal, rules=CLASSIC, way=0):
    return replay_code(played(deal, rules, way))


def _cells(rules, random):
    cells, filled = [], 0
    for _ in CELLS:
        cells.append(random.choice(cells_in(legal_mask(rules.placement, filled))))
        filled |= 1 << cells[-1]
    return tuple(cells)
