"""Everything that needs Numba is in this one file, so that it is compiled once."""

import re
from statistics import fmean

import numpy as np
import pytest

from game.coach.position import position_of
from game.coach.review import review
from game.coach.search import Coach
from game.engine.rules import ALL_RULES, DAILY, FREE, PRO, ULTRA
from game.tools.bench import luck
from game.tools.bench.players import at_random, chase_pairs, suits_in_columns
from game.tools.cli import main
from game.tools.coaches import load_coach
from game.tools.train import course, yardstick
from game.tools.train.export import restore
from game.tools.train.layout import SPOT, blank, settings_for
from game.tools.train.network import entry
from game.tools.train.selfplay import SPOTS, advance, begin
from tests.coach.rounds import played


@entry
def compiled_values(deal, cells, spots, model, words, tuning):
    here = begin(spots, model[0], words[0], tuning[0])
    values = [here.value]
    for turn in range(25):
        advance(spots, deal[turn], cells[turn], model[0], words[0], tuning[0])
        values.append(here.value)
    return values


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.name)
def test_trainer_and_player_give_the_same_values(rules):
    network = load_coach(rules).network
    model = restore(network.weights)
    memory = blank(SPOT, SPOTS), model.weights, model.vocabulary, settings_for(rules)
    for seed, player in enumerate([at_random, chase_pairs, suits_in_columns] * 3):
        whole = played(rules, seed, player=player)
        values = [network.appraise(position_of(rules, whole.rewind(turn).grid)).value for turn in range(26)]
        assert compiled_values(np.array(whole.deal), np.array(whole.cells), *memory) == pytest.approx(values, abs=0.001)
        assert values[-1] == whole.score


@pytest.mark.parametrize("rules", [DAILY, FREE, ULTRA], ids=lambda rules: rules.name)
def test_compiled_luck_is_the_same_luck(rules):
    coach, whole = load_coach(rules), played(rules, 1, player=suits_in_columns)
    assert yardstick.lucks(coach, whole) == pytest.approx(luck.lucks(coach, whole), abs=0.001)


@pytest.mark.parametrize("rules", [DAILY, FREE, PRO], ids=lambda rules: rules.name)
def test_luck_averages_zero_for_weak_players(rules):
    """The measured luck has a mean of zero by construction, so taking it off spares thousands of rounds."""
    coach = load_coach(rules)
    players = [at_random, chase_pairs, suits_in_columns] * 6
    rounds = [played(rules, seed, player=player) for seed, player in enumerate(players)]
    lucks = [review(coach, each)["luck"] - sum(yardstick.lucks(coach, each)) for each in rounds]
    assert fmean(lucks) == pytest.approx(0, abs=2)


def train(folder, *options):
    return main(["train", "daily", "--out", str(folder), *options])


def test_a_short_run_learns(tmp_path, capsys):
    assert train(tmp_path, "--games", "3000") == 0
    means = [float(mean) for mean in re.findall(r"^ +[\d,]+ +([\d.]+)$", capsys.readouterr().out, re.MULTILINE)]
    assert means[0] < 60 and means[-1] > 100
    coach = Coach(DAILY, (tmp_path / "daily.bin").read_bytes())

    def greedy(_, before, random):
        values = coach.advise(before)
        return max(values, key=values.get)

    assert fmean(played(DAILY, seed, player=greedy).score for seed in range(8)) > 85


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    whole, broken, other = (tmp_path / name for name in ("whole", "broken", "other"))
    batches = course._batches

    def interrupted(*arguments, **options):
        yield from [next(batches(*arguments, **options))]
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(course, "_batches", interrupted)
        assert train(broken, "--games", "500") == 130
    assert not (broken / "daily.bin").exists()
    assert train(broken, "--games", "500") == train(whole, "--games", "500") == 0
    assert train(other, "--games", "500", "--seed", "2") == 0
    assert (
        (broken / "daily.bin").read_bytes() == (whole / "daily.bin").read_bytes() != (other / "daily.bin").read_bytes()
    )


def test_a_foreign_or_damaged_checkpoint_is_refused(tmp_path, capsys):
    assert train(tmp_path, "--games", "10") == 0
    assert train(tmp_path, "--games", "20") == 1
    assert "other options" in capsys.readouterr().err
    (tmp_path / "daily.npz").write_bytes((tmp_path / "daily.npz").read_bytes()[:999])
    assert train(tmp_path, "--games", "10") == 1
    assert "not a checkpoint" in capsys.readouterr().err
