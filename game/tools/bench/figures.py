"""The benchmark's figures, as the data that `--json` prints and `report.py` words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any

from game.engine.codes import replay_code
from game.engine.game import replay
from game.engine.grades import GRADES, grade
from game.engine.rules import RULES_BY_NAME, Rules
from game.tools.bench.bots import StoppedError, question_for
from game.tools.bench.outlooks import Tenth
from game.tools.bench.trials import CHECKED_CARDS, Result, Trial, seed_of
from game.tools.coaches import COACHED

Figures = dict[str, Any]


def strength(results: Sequence[Result]) -> Figures:
    return {
        "games": len(results),
        "raw": _mean(each.score for each in results),
        "luck_removed": _mean(each.skill for each in results) if results[0].lucks else None,
        "seconds": round(fmean(each.played.seconds for each in results), 5),
    }


def differences(players: dict[str, list[Result]]) -> list[Figures]:
    """For each two players, the better one's lead, deal by deal. What luck they share then cancels."""
    ranked = sorted(players, key=lambda name: -fmean(each.skill for each in players[name]))
    return [
        {"better": one, "worse": other, **_mean(a.skill - b.skill for a, b in zip(players[one], players[other]))}
        for one, other in combinations(ranked, 2)
    ]


def worst_round(trial: Trial, results: Sequence[Result], site: str) -> Figures:
    worst, rules = min(results, key=lambda each: each.score), RULES_BY_NAME[trial.rules]
    if rules.dated:  # only a date can seed those, but another game has the same rules
        rules = next(each for each in COACHED.values() if each.coach == rules.coach and not each.dated)
    code = replay_code(replay(rules, seed_of(trial, worst.played.number), 1, [worst.played.moves]))
    return {**_deal(trial, worst.played.number), "score": worst.score, "link": f"{site}#review={code}"}


def fault(trial: Trial, stop: StoppedError) -> Figures:
    if not stop.before:
        return {"cause": stop.cause, **dict.fromkeys(("deal", "seed", "move", "question"))}
    move, question = len(stop.before.moves) + 1, question_for(stop.before.seen())
    return {"cause": stop.cause, **_deal(trial, stop.number), "move": move, "question": question}


def predictions(rules: Rules, results: Sequence[Result]) -> Figures:
    # Only luck that comes after a prediction may be taken off the score.
    misses = {
        card: _mean(
            each.played.predictions[card - 1] - each.score + sum(each.lucks[card + rules.on_deck :]) for each in results
        )
        for card in CHECKED_CARDS
    }
    return {"positions": round(fmean(each.played.positions for each in results)), "misses": misses}


def reviews(rules: Rules, results: Sequence[Result]) -> Figures:
    lost = [each.lost for each in results]
    counts = Counter(grade(rules, each) for each in lost)
    return {
        "lost": _mean(lost),
        "median_grade": grade(rules, median(lost)),
        "grades": {letter: counts[letter] / len(lost) for letter in GRADES if counts[letter]},
        "luck": _mean(each.review_luck - sum(each.lucks) for each in results),
    }


def calibration(tallies: Iterable[list[Tenth]]) -> list[Figures]:
    sums = [Tenth(*map(sum, zip(*tenth))) for tenth in zip(*tallies)]
    return [
        {"predicted": each.predicted / each.predictions, "happened": each.happened / each.predictions}
        for each in sums
        if each.predictions
    ]


def reasons(results: Sequence[Result]) -> Figures:
    blames = [blame for each in results for blame in each.blames]
    return {
        "mistakes": len(blames),
        "right": sum(each.right for each in blames),
        "points_off": fmean(abs(each.error) for each in blames) if blames else None,
        "outlook": calibration(each.tenths for each in blames),
    }


def _deal(trial: Trial, number: int) -> Figures:
    return {"deal": number + 1, "seed": seed_of(trial, number)}


def _mean(numbers: Iterable[float]) -> Figures:
    """With its standard error."""
    listed = list(numbers)
    return {"mean": round(fmean(listed), 6), "error": round(stdev(listed) / sqrt(len(listed)), 6)}
