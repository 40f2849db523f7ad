"""How true the outlook and the reasons are: chances against outcomes, and blamed hands against paired play-outs."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.coach.outlook import Outlook
from game.coach.search import Coach
from game.coach.shape import HANDS
from game.coach.verdicts import Verdicts
from game.engine.round import Round
from game.engine.seen import Seen

LEAST_MISTAKE = 2.0  # points
PLAY_OUTS = 1500
RIGHT_SHARE = 0.7  # of what the worst hand loses

# How often each line ends as each hand from a cell. Equal seeds give equal cards.
PlayOuts = Callable[[Coach, Seen, int, int, int], Outlook]


class Tenth(NamedTuple):
    """Sums over the predicted chances that fall in one tenth."""

    predictions: int
    predicted: float
    happened: float


class Blame(NamedTuple):
    right: bool
    error: float  # the points that the reason gives its hand, less what the play-outs do
    tenths: list[Tenth]


def tenths_of(pairs: Iterable[tuple[Outlook, Outlook]]) -> list[Tenth]:
    """From outlooks and what came of them. Impossible and certain hands are left out, since they flatter."""
    sums = [[0.0, 0.0, 0.0] for _ in range(10)]
    for outlook, outcome in pairs:
        for chances, shares in zip(outlook, outcome):
            for chance, share in zip(chances, shares):
                if 0 < chance < 1:
                    tenth = sums[int(10 * chance)]
                    tenth[0] += 1
                    tenth[1] += chance
                    tenth[2] += share
    return [Tenth(int(count), predicted, happened) for count, predicted, happened in sums]


def own_tenths(coach: Coach, played: Round) -> list[Tenth]:
    """For a round of the coach's own: the outlook after each card against the hands that it ended with."""
    outcome = [[float(hand == made) for hand in range(HANDS)] for made in played.hands]
    return tenths_of(
        (coach.outlook(played.rewind(turn).seen(), cell), outcome) for turn, cell in enumerate(played.moves)
    )


def blames(verdicts: Verdicts, played: Round, play_outs: PlayOuts, seed: int) -> list[Blame]:
    found = []
    for turn, cell in enumerate(played.moves):
        seen = played.rewind(turn).seen()
        verdict = verdicts.verdict(seen, cell)
        if verdict["lost"] >= LEAST_MISTAKE:
            cells, reason = (cell, verdict["best"]), verdict["reason"]
            mine, theirs = outcomes = [
                play_outs(verdicts.coach, seen, each, PLAY_OUTS, 25 * seed + turn) for each in cells
            ]
            losses = [
                points * sum(better[hand] - worse[hand] for worse, better in zip(mine, theirs))
                for hand, points in enumerate(seen.rules.scoring.points)
            ]
            blamed = losses[reason["hand"]]
            tenths = tenths_of(zip([verdicts.outlook(seen, each) for each in cells], outcomes))
            found.append(Blame(blamed >= RIGHT_SHARE * max(losses), reason["points"] - blamed, tenths))
    return found
