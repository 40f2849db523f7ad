"""Seeded rounds for the coach's tests."""

from random import Random

from game.engine.cards import parse_card
from game.engine.deal import deal
from game.engine.round import Round
from game.tools.bench.players import at_random
from game.tools.coaches import load_coach


def played(rules, seed, placed=25, player=at_random):
    random = Random(seed)
    round_ = Round(rules, deal(f"test/{seed}"))
    for _ in range(placed):
        round_ = round_.place(player(load_coach(rules), round_, random))
    return round_


def grid_from(text):
    return [None if name == ".." else parse_card(name) for name in text.split()]
