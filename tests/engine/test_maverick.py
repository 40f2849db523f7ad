from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.engine.cards import DECK, parse_card
from game.engine.deal import deal
from game.engine.hands import STRAIGHT, hand_of
from game.engine.maverick import solution, solvable_seed
from game.engine.round import Round
from game.engine.rules import MAVERICK
from tests.support.interpreters import answers

CHECK = """
from game.engine.deal import deal
from game.engine.maverick import solution, solvable_seed

def check(first):
    seeds = iter(range(first, first + 99))
    return [solution(deal(str(first))), solvable_seed(lambda: str(next(seeds)))]
"""


def can_be_solved(cards):
    """Brute force, which shares only `hand_of` with the search: cover the cards with sets of five."""
    hands = [sum(1 << card for card in five) for five in combinations(cards, 5) if hand_of(five) >= STRAIGHT]

    def cover(left, hands):
        lowest = left & -left
        return not left or any(
            cover(left ^ hand, [other for other in hands if not other & hand]) for hand in hands if hand & lowest
        )

    return cover(sum(1 << card for card in cards), hands)


def solves(grid, cards):
    return sorted(grid) == sorted(cards) and all(
        hand_of(grid[start : start + 5]) >= STRAIGHT for start in range(0, len(grid), 5)
    )


@cache
def unsolved_seeds():
    return [seed for seed in map(str, range(1000)) if not solution(deal(seed))]


def test_solutions_win_and_about_one_deal_in_fifty_has_none():
    for seed in map(str, range(200)):
        if seed not in unsolved_seeds():
            grid = solution(deal(seed))
            assert solves(grid, deal(seed)) and Round(MAVERICK, tuple(grid)).score == MAVERICK.win
    assert 10 < len(unsolved_seeds()) < 30


def test_brute_force_solves_no_deal_that_the_search_refuses():
    assert not any(can_be_solved(deal(seed)) for seed in unsolved_seeds()[:3])


def test_the_search_agrees_with_brute_force_on_three_rows():
    """With fewer cards, brute force is quick and both answers are common."""
    random, solved = Random(1), 0
    for _ in range(120):
        cards = tuple(random.sample(DECK[: random.choice((24, 32, 40, 52))], 15))
        grid = solution(cards)
        assert solves(grid, cards) if grid else not can_be_solved(cards)
        solved += bool(grid)
    assert 20 < solved < 100


@pytest.mark.parametrize(
    ("hand", "good"),
    [("Ac 2d 3h 4s 5c", True), ("Tc Jd Qh Ks Ac", True), ("Qc Kd Ah 2s 3c", False), ("7c 7d 7h 7s 2c", True)],
)
def test_an_ace_is_high_or_low_and_four_of_a_kind_takes_any_fifth(hand, good):
    assert bool(solution(tuple(map(parse_card, hand.split())))) == good


def test_a_deal_with_no_solution_is_passed_over():
    seeds = iter([*unsolved_seeds(), "0"])
    assert solvable_seed(lambda: next(seeds)) == "0"


def test_the_page_finds_the_same_rows_and_seeds():
    cases = [*range(40), *map(int, unsolved_seeds()[:5])]
    assert answers("micropython", CHECK, cases) == answers("cpython", CHECK, cases)
