"""The benchmark's figures, as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean, median, stdev

from game.engine.grades import GRADES, grade
from game.engine.rules import Rules
from game.tools.bench.outlooks import LEAST_MISTAKE, Tenth
from game.tools.bench.trials import CHECKED_CARDS, Result

HEADING = f"{'Rules':<13}{'Player':<13}{'Games':>7}{'Raw mean':>17}{'Luck removed':>17}{'s a game':>10}"


def strength(rules: Rules, player: str, results: Sequence[Result]) -> str:
    raw = _mean(each.score for each in results)
    steady = _mean(each.score - sum(each.lucks) for each in results) if results[0].lucks else "-"
    seconds = fmean(each.seconds for each in results)
    return f"{rules.name:<13}{player:<13}{len(results):>7}{raw:>17}{steady:>17}{seconds:>10.3f}"


def predictions(rules: Rules, results: Sequence[Result]) -> Iterator[str]:
    yield f"  {fmean(each.positions for each in results):.0f} positions a game"
    for card in CHECKED_CARDS:
        # Only luck that comes after the prediction may be taken off the score.
        errors = (each.predictions[card - 1] - each.score + sum(each.lucks[card + rules.on_deck :]) for each in results)
        yield f"  predicted at card {card}, less achieved: {_mean(errors)}"


def reviews(rules: Rules, results: Sequence[Result]) -> Iterator[str]:
    lost = [each.lost for each in results]
    counts = Counter(grade(rules, each) for each in lost)
    shares = ", ".join(f"{letter} {counts[letter] / len(lost):.0%}" for letter in GRADES if counts[letter])
    yield f"  points lost: {_mean(lost)}; median grade {grade(rules, median(lost))} ({shares})"
    yield f"  the review's mean luck: {_mean(each.review_luck - sum(each.lucks) for each in results)}"


def calibration(against: str, tallies: Iterable[list[Tenth]]) -> Iterator[str]:
    sums = [Tenth(*map(sum, zip(*tenth))) for tenth in zip(*tallies)]
    rates = [(each.predicted / each.predictions, each.happened / each.predictions) for each in sums if each.predictions]
    yield f"  chances by tenth: {' '.join(f'{predicted:.3f}' for predicted, _ in rates)}"
    yield f"  {against + ':':<17} {' '.join(f'{happened:.3f}' for _, happened in rates)}"
    yield f"  largest gap: {max(abs(predicted - happened) for predicted, happened in rates):.3f}"


def reasons(results: Sequence[Result]) -> Iterator[str]:
    blames = [blame for each in results for blame in each.blames]
    mistakes = f"mistakes of {LEAST_MISTAKE:.0f} points or more"
    if not blames:
        yield f"  no {mistakes}"
        return
    right, error = sum(each.right for each in blames), fmean(abs(each.error) for each in blames)
    yield f"  the blamed hand is right for {right} of {len(blames)} {mistakes} ({right / len(blames):.1%})"
    yield f"  its points are off by {error:.2f} on average"
    yield from calibration("in play-outs", (each.tenths for each in blames))


def _mean(numbers: Iterable[float]) -> str:
    listed = list(numbers)
    return f"{fmean(listed):.2f} ± {stdev(listed) / sqrt(len(listed)):.2f}"
