"""Drills for tests: the stock's, and some from careless play under every coach."""

import json
from functools import cache

from game.engine.drills import drill_of, parse_drill
from game.engine.habits import HABITS
from game.tools.drills import STOCK
from tests.coach.rounds import TRAINED, played, verdicts_for


@cache
def stock():
    groups = {}
    for group, line in map(str.split, STOCK.read_text().splitlines()):
        groups.setdefault(group, []).append(parse_drill(line))
    return groups


@cache
def own_drills():
    """Each with the verdict that it came from, as the worker sends it."""
    found = []
    for seed, rules in enumerate(rules for rules in TRAINED if not rules.piles):
        whole, verdicts = played(rules, seed), verdicts_for(rules)
        for turn in range(2, 24, 3):
            seen = whole.rewind(turn).seen()
            verdict = json.loads(json.dumps({**verdicts.verdict(seen, whole.moves[turn]), "habit": HABITS[turn % 6]}))
            if drill := drill_of(seen, verdict):
                found.append((drill, verdict))
    return found
