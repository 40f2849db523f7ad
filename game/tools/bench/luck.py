"""Each card's luck: the value of its best placement, less the mean of that over every card that could have come.

These terms average zero for any player who cannot see ahead, whatever the values, so subtracting them from a score
leaves its mean alone and takes away nearly all its spread.
"""

from math import fsum

from game.coach.network import Appraisal
from game.coach.position import cards_in, position_of
from game.coach.search import REACH, Coach
from game.engine.round import Round


def lucks(coach: Coach, played: Round) -> list[float]:
    """By the card's place in the deal. A card on deck brings its luck when it is shown."""
    found = []
    for shown, card in enumerate(played.deal):
        turn = max(0, shown - played.rules.on_deck)
        starts: list[Appraisal] = [coach.network.appraise(position_of(played.rules, played.rewind(turn).grid))]
        if shown > turn:
            starts = coach.follow(starts, played.deal[turn], 2 * REACH)
        values = {each: coach.follow(starts, each, REACH)[0].value for each in cards_in(starts[0].position.unseen)}
        found.append(values[card] - fsum(values.values()) / len(values))
    return found
