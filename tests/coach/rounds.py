"""Seeded rounds for the coach's tests."""

from itertools import combinations
from random import Random

from game.coach.position import legal_targets
from game.coach.verdicts import Verdicts
from game.engine.cards import DECK, parse_card
from game.engine.deal import deal
from game.engine.hands import hand_of
from game.engine.moves import PILE
from game.engine.round import Round
from game.engine.seen import Seen
from game.tools.bench.players import at_random
from game.tools.coaches import COACHED, load_coach

TRAINED = [rules for rules in COACHED.values() if rules.coach == rules.name]


def played(rules, seed, placed=25, player=at_random):
    random = Random(seed)
    round_ = Round(rules, deal(f"test/{seed}", rules.cards))
    while round_.filled.bit_count() < placed:
        round_ = round_.place(player(load_coach(rules), round_.seen(), random))
    return round_


def wasteful(player):
    """The same player, who also throws away every fourth card for as long as the rules allow."""

    def choose(coach, seen, random):
        drawn = 25 - seen.grid.count(None) + len(seen.waste())
        return PILE if PILE in legal_targets(seen) and drawn % 4 == 3 else player(coach, seen, random)

    return choose


def seen_from(rules, grid, card, on_deck=None, waste=""):
    piles = (tuple(grid_from(waste)),) * rules.piles
    return Seen(rules, grid_from(grid), parse_card(card), parse_card(on_deck) if on_deck else None, piles)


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
    spare = [card for card in DECK if card not in (*round_.deal[: round_.drawn], *cards)]
    if len(cards) < 3:
        return None
    return {hand_of([*cards, *filling]) for filling in combinations(spare, 5 - len(cards))}
