from random import Random

import pytest

from game.coach.solver import solve
from game.coach.solver_cores import Cores, grid_with
from game.engine.deal import deal
from game.engine.grid import COLUMNS, ROWS
from game.engine.hands import hand_of
from game.engine.round import Round
from game.engine.rules import SHUFFLE
from game.engine.scoring import AMERICAN, ENGLISH
from tests.coach.rounds import grid_from

# The best that the long search in tests/benchmarks/solver.py finds, with `--seed tune`.
LONG_SEARCH = [172, 187, 229, 220, 262, 180, 195, 185, 240, 289, 295, 205]


@pytest.mark.parametrize(("number", "best"), list(enumerate(LONG_SEARCH)))
def test_it_proves_what_a_long_search_finds(number, best):
    cards = deal(f"tune/{number}")
    grid, score, proved = solve(AMERICAN, cards)
    assert proved and sorted(grid) == sorted(cards) and Round(SHUFFLE, tuple(grid)).score == score == best


def test_the_order_of_the_cards_and_the_names_of_the_suits_change_no_score():
    for number in range(7, 12):
        cards = [card ^ 1 + number % 3 for card in reversed(deal(f"tune/{number}"))]
        assert solve(AMERICAN, cards).score == LONG_SEARCH[number]


def test_a_search_cut_short_claims_no_proof_and_loses_nothing():
    best = solve(AMERICAN, deal("tune/1"))
    assert solve(AMERICAN, best.grid, steps=50) == (best.grid, best.score, False)
    assert solve(AMERICAN, best.grid) == best


@pytest.mark.parametrize("scoring", [AMERICAN, ENGLISH], ids=lambda scoring: scoring.name)
def test_the_cores_rule_out_no_real_grid(scoring):
    """The proof rests on this: each line is worth its core, and no table forbids two cores that a grid has."""
    random, grid = Random(1), solve(AMERICAN, deal("tune/3")).grid
    cores = Cores(scoring, grid)
    for _ in range(30):
        sides = []
        for side in (ROWS, COLUMNS):
            lines = [[grid[cell] for cell in line] for line in side]
            found = [max(at for at, core in enumerate(cores.cards) if set(core) <= set(line)) for line in lines]
            assert [cores.points[core] for core in found] == [scoring.points[hand_of(line)] for line in lines]
            sides.append([core for core in found if core])
        for side, other in (sides, sides[::-1]):
            for core in side:
                assert all(cores.beside[core] & cores.bits[each] for each in side if each != core)
                assert all(cores.across[core] & cores.bits[each] for each in other)
        assert grid_with(grid, *[[cores.cards[core] for core in side] for side in sides])
        a, b = random.sample(range(25), 2)
        grid[a], grid[b] = grid[b], grid[a]


def test_no_two_cores_of_a_clique_can_lie_parallel():
    cores = Cores(AMERICAN, deal("tune/3"))
    for outside in set(cores.outside_clique):
        clique = cores.all & ~outside
        assert not any(beside & clique for beside, bit in zip(cores.beside, cores.bits) if bit & clique)
    assert not any(outside & bit for outside, bit in zip(cores.outside_clique, cores.bits))


def test_four_of_a_kind_has_only_one_kicker_to_lend():
    cards = grid_from("Ac Ad Ah As 2c 4c 6c 8c Tc 2d 4d 6d 8d Td 3h 5h 7h 9h Jh 3s 5s 7s 9s Js Ks")
    aces, clubs, diamonds = tuple(cards[:4]), tuple(cards[4:9]), tuple(cards[9:14])
    assert grid_with(cards, [aces], [clubs]) and not grid_with(cards, [aces], [clubs, diamonds])
