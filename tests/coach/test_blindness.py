"""The coach and the benchmark's players cannot look ahead, since nothing that they are handed leads to the deal."""

import subprocess
import sys

import pytest

from game.coach.review import play, review
from game.coach.search import Coach
from game.engine.deal import deal
from game.engine.round import Round
from game.engine.rules import FREE, PRO
from game.engine.seen import Seen
from game.tools.bench.players import at_random
from game.tools.bench.trials import Trial, run_trial
from game.tools.coaches import WEIGHTS
from game.tools.paths import ROOT
from tests.coach.rounds import verdicts_for


def check_handed(handed, cards):
    """Each thing is a Seen that holds a start of the deal and no more."""
    assert len(handed) >= 25
    for seen in handed:
        assert type(seen) is Seen
        rules, grid, card, on_deck, piles = vars(seen).values()
        placed = [each for each in grid if each is not None]
        assert (sorted(placed), card, piles) == (sorted(cards[: len(placed)]), cards[len(placed)], ())
        assert on_deck == (cards[len(placed) + 1] if rules.on_deck and len(placed) < 24 else None)


def test_the_coach_is_handed_only_what_is_seen(monkeypatch):
    handed = []
    for name in "values", "outlook":
        method = getattr(Coach, name)
        monkeypatch.setattr(
            Coach, name, lambda self, seen, *cell, method=method: handed.append(seen) or method(self, seen, *cell)
        )
    verdicts, cards = verdicts_for(PRO), deal("blind")
    play(verdicts, cards)
    review(verdicts, Round(PRO, cards, tuple(range(25))))
    check_handed(handed, cards)


@pytest.mark.parametrize("rules", [FREE, PRO], ids=lambda rules: rules.name)
def test_a_benchmark_player_is_handed_only_what_is_seen(rules):
    handed = []

    def player(coach, seen, random):
        handed.append(seen)
        return at_random(coach, seen, random)

    run_trial(Trial(rules.name, WEIGHTS, "blind", player, None, False, False, None), 0)
    check_handed(handed, deal("blind/0"))


def loaded_by(module):
    code = f"import sys, {module}; print(*sys.modules)"
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, cwd=ROOT
    ).stdout.split()


def test_the_coach_knows_neither_rounds_nor_words():
    assert not {"game.engine.round", "game.engine.deal"} & set(loaded_by("game.coach.verdicts"))
    assert not {"game.words", "numpy"} & set(loaded_by("game.coach.service"))
