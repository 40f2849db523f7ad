"""How high a match can plausibly go, from the scores of single rounds."""

from collections import Counter
from collections.abc import Sequence

ONE_IN = 1_000_000


def match_limit(scores: Sequence[int], rounds: int, one_in: int = ONE_IN) -> int:
    """The least total that at most one match in so many reaches, if each round is a draw from these scores."""
    counts = Counter(scores)
    totals = Counter({0: 1})
    for _ in range(rounds):
        longer: Counter[int] = Counter()
        for total, ways in totals.items():
            for score, count in counts.items():
                longer[total + score] += ways * count
        totals = longer
    limit, reaching = max(totals), 0
    while (reaching := reaching + totals[limit]) * one_in <= len(scores) ** rounds:
        limit -= 1
    return limit + 1
