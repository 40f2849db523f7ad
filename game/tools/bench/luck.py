"""Each card's luck: the value of its best placement, less the mean of that over every card that could have come.

These terms average zero for any player who cannot see ahead, whatever the values, so subtracting them from a score
leaves its mean alone and takes away nearly all its spread.
"""

from collections.abc import Callable
from math import fsum

from game.coach.network import Appraisal
from game.coach.position import cards_in, position_seen
from game.coach.search import REACH, Coach
from game.engine.round import Round


def lucks(coach: Coach, played: Round) -> list[float]:
    """By the card's place in the deal. A card on deck brings its luck when it is shown."""

    def values(starts: list[Appraisal], cards: list[int]) -> list[float]:
        return [coach.follow(starts, card, REACH)[0].value for card in cards]

    return _lucks(coach, played, values, 2 * REACH)


def quick_lucks(coach: Coach, played: Round) -> list[float]:
    """The same from the network's guesses, in a thirtieth of the time. They leave 5 points of spread, not 1."""

    def values(starts: list[Appraisal], cards: list[int]) -> list[float]:
        start = starts[0]
        targets = coach.cells(start.position) + coach.waste(start.position)
        return [max(coach.network.guess(start, card, targets)) for card in cards]

    return _lucks(coach, played, values, 0)


def _lucks(
    coach: Coach, played: Round, values: Callable[[list[Appraisal], list[int]], list[float]], reach: float
) -> list[float]:
    """`reach` picks the cells for the card in hand that the card on deck may follow."""
    found = []
    before = played.rewind(0)
    for shown, card in enumerate(played.deal[: played.drawn]):
        if shown > played.rules.on_deck:
            before = before.place(played.moves[before.drawn])
        starts = [coach.network.appraise(position_seen(before.seen()))]
        if shown > before.drawn:
            starts = coach.follow(starts, played.deal[before.drawn], reach)
        cards = cards_in(starts[0].position.unseen)
        worths = values(starts, cards)
        found.append(worths[cards.index(card)] - fsum(worths) / len(worths))
    return found
