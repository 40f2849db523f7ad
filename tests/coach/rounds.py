"""Seeded rounds for the coach's tests."""

from itertools import combinations
from random import Random

from game.coach.verdicts import Verdicts
from game.engine.cards import DECK, parse_card
from game.engine.deal import deal
from game.engine.hands import hand_of
from game.engine.round import Round
from game.engine.seen import Seen
from game.tools.bench.players import at_random
from game.tools.coaches import COACHED, load_coach

TRAINED = [rules for rules in COACHED.values() if rules.coach == rules.name]


def played(rules, seed, placed=25, player=at_random):
    random = Random(seed)
    round_ = Round(rules, deal(f"test/{seed}"))
    for _ in range(placed):
        round_ = round_.place(player(load_coach(rules), round_.seen(), random))
    return round_


def seen_from(rules, grid, card, on_deck=None):
    return Seen(rules, grid_from(grid), parse_card(card), parse_card(on_deck) if on_deck else None)


def verdicts_for(rules):
    return Verdicts(load_coach(rules))


def grid_from(text):
    return [None if name == ".." else parse_card(name) for name in text.split()]


def endings(round_, line, extra=()):
    """The hands that a line can end as, by trying every filling. None where that would take long."""
    cards = [card for cell in round_.rules.lines[line] if (card := round_.grid[cell]) is not None] + [*extra]
    to_come = round_.grid.count(None) - len(extra)
    if round_.rules.on_deck and round_.card not in (None, *cards) and len(cards) + to_come == 5:
        cards.append(round_.card)  # it was on deck for the move before
    spare = [card for card in DECK if card not in round_.grid and card not in cards]
    if len(cards) < 3:
        return None
    return {hand_of([*cards, *filling]) for filling in combinations(spare, 5 - len(cards))}
