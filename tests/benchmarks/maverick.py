"""`python -m tests.benchmarks.maverick [DEALS]`: how many deals can be solved, and the time on the page's Python."""

import sys
from statistics import median

from game.engine.deal import deal
from game.engine.maverick import solution, solvable_seed
from tests.support.interpreters import answers

TIMED = """
import js
from game.engine.deal import deal
from game.engine.maverick import solution, solvable_seed

def check(first):
    seeds = iter(range(first, first + 99))
    start = js.performance.now()
    solvable_seed(lambda: str(next(seeds)))
    middle = js.performance.now()
    solution(deal(str(first)))
    return [middle - start, js.performance.now() - middle]
"""


def main(deals):
    solved = sum(bool(solution(deal(str(seed)))) for seed in range(deals))
    kept = sum(solvable_seed(map(str, range(seed, seed + 99)).__next__) == str(seed) for seed in range(deals))
    print(f"of {deals:,} deals, {solved / deals:.2%} can be solved and {kept / deals:.2%} are dealt")
    times = answers("micropython", TIMED, list(range(2000)))
    for name, each in zip(("solvable_seed", "solution"), map(sorted, zip(*times))):
        print(f"{name} on MicroPython: median {median(each):.1f} ms, 99% {each[-20]:.1f}, worst {each[-1]:.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
