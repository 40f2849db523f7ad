"""`python -m tests.benchmarks.solver`: the solver against a far longer search of another kind, compiled by numba.

The reference is parallel tempering on the grid. It shares only the ranking of hands with the solver.
"""

import argparse
from itertools import combinations
from math import exp
from statistics import mean, median
from time import process_time

import numba
import numpy as np

from game.coach.hindsight import arrangement
from game.engine.deal import deal
from game.engine.grid import BESIDE, CELLS, LEFTMOST
from game.engine.hands import hand_of
from game.engine.round import Round
from game.engine.rules import RULES_BY_NAME

HEATS = np.geomspace(1.0, 9.0, 8)  # in American points
PENALTY = 12  # for each stranded card in Ultra


@numba.njit
def stranded(grid):
    """How many cards, the first aside, have no earlier card beside them."""
    count = -1
    for cell in range(25):
        card, column = grid[cell], cell % 5
        count += not (
            (cell >= 5 and grid[cell - 5] < card)
            or (cell < 20 and grid[cell + 5] < card)
            or (column > 0 and grid[cell - 1] < card)
            or (column < 4 and grid[cell + 1] < card)
        )
    return count


@numba.njit(inline="always")
def judge(grid, points, lines, placement):
    """A grid's score less its penalties, and whether it is legal. Where rows fill from the left, they are sorted."""
    if placement == LEFTMOST:
        for cell in range(25):
            at = cell
            while at % 5 and grid[at - 1] > grid[at]:
                grid[at - 1], grid[at] = grid[at], grid[at - 1]
                at -= 1
    faults = stranded(grid) if placement == BESIDE else 0
    score = -PENALTY * faults
    for at in range(len(lines)):
        score += points[
            grid[lines[at, 0]] + grid[lines[at, 1]] + grid[lines[at, 2]] + grid[lines[at, 3]] + grid[lines[at, 4]]
        ]
    return score, not faults


@numba.njit
def temper(points, lines, placement, heats, steps):
    """The best score met. A card is the bit of its place in the deal, and `points` is indexed by a line's sum."""
    np.random.seed(0)
    grids = [1 << np.random.permutation(25) for _ in heats]
    scores = [judge(grid, points, lines, placement)[0] for grid in grids]
    best = 0
    for _ in range(steps // (500 * len(heats))):
        for rung, heat in enumerate(heats):
            grid, score = grids[rung], scores[rung]
            trial = grid.copy()
            for pick in np.random.randint(0, 625, 500):
                a, b = divmod(pick, 25)
                for cell in range(25):
                    trial[cell] = grid[cell]
                trial[a], trial[b] = grid[b], grid[a]
                made, legal = judge(trial, points, lines, placement)
                gain = made - score
                if gain >= 0 or (gain > -12 * heat and np.random.random() < exp(gain / heat)):
                    for cell in range(25):
                        grid[cell] = trial[cell]
                    score = made
                    if legal:
                        best = max(best, score)
            scores[rung] = score
        for cold in range(len(heats) - 1):
            hot = cold + 1
            if np.random.random() < exp((scores[hot] - scores[cold]) * (1 / heats[cold] - 1 / heats[hot])):
                grids[cold], grids[hot] = grids[hot], grids[cold]
                scores[cold], scores[hot] = scores[hot], scores[cold]
    return best


def reference(rules, cards, steps):
    points = np.zeros(1 << 25, np.int8)
    for five in combinations(CELLS, 5):
        points[sum(1 << at for at in five)] = rules.scoring.points[hand_of([cards[at] for at in five])]
    return temper(points, np.array(rules.lines), rules.placement, HEATS * rules.win / 6 / len(rules.lines), steps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    names = ["daily", "free-english", "classic", "classic-round-english", "pro", "ultra"]
    parser.add_argument("--rules", choices=names, default="daily")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", default="solver")
    parser.add_argument("--steps", type=int, default=20_000_000, help="of the reference, or 0 for none")
    options = parser.parse_args()
    rules = RULES_BY_NAME[options.rules]
    found, times, leads = [], [], []
    for number in range(options.deals):
        cards = deal(f"{options.seed}/{number}")
        start = process_time()
        found.append(arrangement(rules, [Round(rules, cards, CELLS)]))
        times.append(process_time() - start)
        if options.steps:
            leads.append(found[-1].score - reference(rules, cards, options.steps))
            assert leads[-1] >= 0 or not found[-1].proved, f"deal {number} has a false proof"
    scores = [each.score for each in found]
    print(f"{len(found)} deals: {sum(each.proved for each in found)} proved; mean score {mean(scores):.1f}", end="")
    print(f", from {min(scores)} to {max(scores)}; {mean(score >= 200 for score in scores):.1%} reach 200")
    print(f"CPU seconds: median {median(times):.3f}, mean {mean(times):.3f}, worst {max(times):.3f}")
    if leads:
        print(f"against the reference: {leads.count(0)} equal, {sum(lead > 0 for lead in leads)} better,", end=" ")
        print(f"worse by {sorted(-lead for lead in leads if lead < 0) or 'none'}")


if __name__ == "__main__":
    main()
