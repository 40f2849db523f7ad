"""Whether habits are found, and what the lessons are worth. Run: python -m tests.benchmarks.learning"""

import argparse
from collections import Counter
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.coach.verdicts import MARGIN, Verdicts, tenths
from game.engine.deal import deal
from game.engine.hands import FLUSH, FOUR_OF_A_KIND, FULL_HOUSE, ROYAL_FLUSH, STRAIGHT, STRAIGHT_FLUSH
from game.engine.round import Round
from game.engine.rules import CLASSIC, DAILY, PRO, ULTRA
from game.tools.coaches import load_coach
from game.tools.drills.lessons import best_play
from game.tools.thumb import RULES, all_but, cells_left, rules_of_thumb
from tests.support.planted import PLANTED, planted_choice

SEED = "learning"  # nothing was tuned on these deals
REPORTS = 50
ROUNDS_A_REPORT = 10
THUMB_ROUNDS = 20_000
COACH_ROUNDS = 400

FLUSHES = (FLUSH, STRAIGHT_FLUSH, ROYAL_FLUSH)
ROWS, DIAGONALS = range(5), range(10, 12)
INNER_CELLS = (6, 7, 8, 11, 12, 13, 16, 17, 18)


def played(rules, seed, choose):
    round_ = Round(rules, deal(seed))
    while not round_.finished:
        round_ = round_.place(choose(round_.seen()))
    return round_


def mean(numbers):
    listed = list(numbers)
    return f"{fmean(listed):.2f} ± {stdev(listed) / sqrt(len(listed)):.2f}"


def planted_report(habit, seed):
    """The points lost to each habit over a report's rounds, by a player who has this one."""
    verdicts, random, lost = Verdicts(load_coach(DAILY)), Random(seed), Counter()

    def choose(seen):
        values = verdicts.values(seen)
        cell = planted_choice(habit, seen, values, random)
        if tenths(max(values.values()) - values[cell]) >= tenths(MARGIN):
            verdict = verdicts.verdict(seen, cell)
            lost[verdict["habit"]] += verdict["lost"]
        return cell

    for number in range(ROUNDS_A_REPORT):
        played(DAILY, f"{seed}/{number}", choose)
    return lost


def habits():
    yield (
        f"Planted habits: {REPORTS} reports of {ROUNDS_A_REPORT} rounds",
        "named first, then points a round: all, its own",
    )
    for habit in PLANTED:
        reports = [planted_report(habit, f"{SEED}/{habit}/{number}") for number in range(REPORTS)]
        named = sum(report.most_common(1)[0][0] == habit for report in reports)
        lost, rounds = sum(reports, Counter()), REPORTS * ROUNDS_A_REPORT
        yield f"  {habit}", f"{named / REPORTS:4.0%}{lost.total() / rounds:7.1f}{lost[habit] / rounds:7.1f}"


def thumb():
    def scores(names):
        choose = lambda seen: cells_left(seen, names)[0]  # noqa: E731
        return [played(DAILY, f"{SEED}/thumb/{number}", choose).score for number in range(THUMB_ROUNDS)]

    whole = scores(RULES)
    yield f"Rules of thumb: {THUMB_ROUNDS:,} rounds", mean(whole)
    for name in RULES:
        yield f"  lost without {name}", mean(one - other for one, other in zip(whole, scores(all_but(name))))


def modes():
    def rounds(rules, player):
        choose = partial(player, load_coach(rules), random=None)
        return [played(rules, f"{SEED}/{rules.name}/{number}", choose) for number in range(COACH_ROUNDS)]

    def points(round_, lines):
        return sum(round_.rules.scoring.points[round_.hands[line]] for line in lines)

    def made(round_, hands, lines=range(12)):
        return sum(round_.hands[line] in hands for line in lines)

    measures = {
        CLASSIC: {
            "points on diagonals": lambda each: points(each, DIAGONALS),
            "straights on diagonals": lambda each: made(each, [STRAIGHT], DIAGONALS),
            "flushes on diagonals": lambda each: made(each, FLUSHES, DIAGONALS),
        },
        PRO: {
            "points in rows": lambda each: points(each, ROWS),
            "flushes in rows": lambda each: made(each, FLUSHES, ROWS),
            "full houses and fours of a kind": lambda each: made(each, [FULL_HOUSE, FOUR_OF_A_KIND]),
        },
        ULTRA: {
            "first card off the edge": lambda each: each.moves[0] in INNER_CELLS,
            "legal cells for card 10": lambda each: len(each.rewind(9).legal_cells()),
            "flushes": lambda each: made(each, FLUSHES),
        },
    }
    for rules, figures in measures.items():
        both = rounds(rules, best_play), rounds(rules, rules_of_thumb)
        yield f"{rules.name}: {COACH_ROUNDS} rounds", f"{'the coach':<18}rules of thumb"
        for name, figure in {"score": lambda each: each.score, **figures}.items():
            yield f"  {name}", "".join(f"{mean(map(figure, each)):<18}" for each in both).rstrip()


PARTS = {"habits": habits, "thumb": thumb, "modes": modes}


def run(parts=PARTS):
    for part in parts:
        for what, figure in PARTS[part]():
            print(f"{what:<44}{figure}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.learning", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
    run(parser.parse_args().only or PARTS)
