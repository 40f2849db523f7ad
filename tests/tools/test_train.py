"""Everything that needs Numba is in this one file, so that it is compiled once."""

import re
from hashlib import sha256
from pathlib import Path
from statistics import fmean

import numba
import numpy as np
import pytest

from game.coach.features import TARGETS
from game.coach.position import position_seen
from game.coach.review import MOST_TURNS
from game.coach.search import REACH, Coach
from game.engine.rules import DAILY, FREE, PRO, ULTRA, WASTE
from game.tools.bench import luck
from game.tools.bench.outlooks import blames
from game.tools.bench.players import at_random, chase_pairs, suits_in_columns
from game.tools.cli import main
from game.tools.coaches import load_coach, weights_file
from game.tools.paths import PACKAGE
from game.tools.train import measures, outlook_run, value_run
from game.tools.train.checkpoints import read_checkpoint
from game.tools.train.export import restore, restore_outlook
from game.tools.train.layout import FORECAST, STATE, blank, settings_for
from game.tools.train.network import entry
from game.tools.train.outlook import forecast
from game.tools.train.outlook_games import train_outlook
from game.tools.train.selfplay import CELL, PLAN, STATES, advance, begin, train_games, value_cells
from tests.coach.rounds import TRAINED, played, verdicts_for, wasteful

SOURCES = ("engine", "coach", "tools/train")


@entry
def compiled(deal, cells, states, forecasts, model, words, outlooks, tuning):
    """The value of each position of a round. It leaves each move's outlook in `forecasts`."""
    weights, vocabulary, settings = model[0], words[0], tuning[0]
    here = begin(states, weights, vocabulary, settings)
    values = [here.value]
    for turn, cell in enumerate(cells):
        on_deck = deal[turn + 1] if settings.on_deck and turn < 24 else -1
        value_cells(states, deal[turn], on_deck, 1 << cell, np.zeros(TARGETS), weights, vocabulary, settings)
        plan = states[(PLAN if on_deck >= 0 else CELL) + cell]
        forecast(states[CELL + cell], plan, forecasts[turn], outlooks[0], settings)
        advance(states, deal[turn], cell, weights, vocabulary, settings)
        values.append(here.value)
    return values


@pytest.fixture(scope="module", autouse=True)
def _compiled_once_for_these_sources(pytestconfig):
    """Numba's own cache misses a change to a function that is called, so its folder is named for all the sources."""
    paths = [Path(__file__), *(path for name in SOURCES for path in sorted((PACKAGE / name).glob("*.py")))]
    name = sha256(b"".join(map(Path.read_bytes, paths))).hexdigest()[:16]
    if hasattr(pytestconfig, "cache"):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(numba.config, "CACHE_DIR", str(pytestconfig.cache.mkdir("numba") / name))
            for each in compiled, train_games, train_outlook, measures._lucks, measures._count_hands:
                each.enable_caching()


@pytest.mark.parametrize("rules", TRAINED, ids=lambda rules: rules.name)
def test_trainer_and_player_give_the_same_values_and_outlooks(rules):
    coach, forecasts = load_coach(rules), blank(FORECAST, MOST_TURNS)
    model, outlook = restore(coach.weights), restore_outlook(coach.weights.outlook)
    settings = settings_for(rules, reach=REACH * coach.scale)
    memory = blank(STATE, STATES), forecasts, model.weights, model.vocabulary, outlook, settings
    for seed, player in enumerate([at_random, chase_pairs, suits_in_columns]):
        whole = played(rules, seed, player=wasteful(player))
        seens = [whole.rewind(turn).seen() for turn in range(len(whole.moves))]
        values = [coach.network.appraise(position_seen(seen)).value for seen in seens] + [whole.score]
        assert compiled(np.array(whole.deal), np.array(whole.moves), *memory) == pytest.approx(values, abs=0.001)
        outlooks = list(map(coach.outlook, seens[:-3], whole.moves))
        assert np.abs(forecasts["chances"][: len(outlooks), : len(rules.lines), :10] - outlooks).max() < 0.002


@pytest.mark.parametrize("rules", [DAILY, FREE, ULTRA, WASTE], ids=lambda rules: rules.name)
def test_play_outs_end_as_the_exact_outlook_says(rules):
    coach, before = load_coach(rules), played(rules, 1, 22 + rules.piles, suits_in_columns)
    seen, cell = before.seen(), before.legal_cells()[0]
    assert np.abs(np.array(measures.play_outs(coach, seen, cell, 4000, 1)) - coach.outlook(seen, cell)).max() < 0.04


def test_the_blamed_hand_is_the_one_that_play_outs_lose():
    found = blames(verdicts_for(PRO), played(PRO, 1, player=chase_pairs), measures.play_outs, 1)
    assert len(found) > 5 and fmean(each.right for each in found) >= 0.8
    assert fmean(abs(each.error) for each in found) < 1.5


@pytest.mark.parametrize("rules", [DAILY, FREE, ULTRA, WASTE], ids=lambda rules: rules.name)
def test_compiled_luck_is_the_same_luck(rules):
    coach, whole = load_coach(rules), played(rules, 1, player=wasteful(suits_in_columns))
    assert measures.lucks(coach, whole) == pytest.approx(luck.lucks(coach, whole), abs=0.001)


@pytest.mark.parametrize("rules", [DAILY, FREE, PRO, WASTE], ids=lambda rules: rules.name)
def test_luck_averages_zero_for_weak_players(rules):
    """The measured luck has a mean of zero by construction, so taking it off spares thousands of rounds."""
    coach = load_coach(rules)
    players = [at_random, wasteful(chase_pairs), suits_in_columns] * 3
    rounds = [played(rules, seed, player=player) for seed, player in enumerate(players)]

    def review_luck(whole):
        """As a review finds it, but without the cost of its reasons."""
        values = [coach.values(whole.rewind(turn).seen()) for turn in range(len(whole.moves))]
        return whole.score - coach.par + sum(max(each.values()) - each[move] for each, move in zip(values, whole.moves))

    lucks = [review_luck(each) - sum(measures.lucks(coach, each)) for each in rounds]
    assert fmean(lucks) == pytest.approx(0, abs=2)


def train(folder, *options):
    return main(["train", "daily", "--out", str(folder), *options])


def test_a_short_run_learns(tmp_path, capsys):
    assert train(tmp_path, "--games", "2000") == 0
    text = capsys.readouterr().out
    means = [float(mean) for mean in re.findall(r"^ +[\d,]+ +([\d.]+)$", text, re.MULTILINE)]
    assert float(re.search(r"within about ([\d.]+)", text)[1]) < 5
    assert means[0] < 60 and means[-1] > 100
    coach = Coach(DAILY, (tmp_path / "daily.bin").read_bytes())

    def greedy(_, seen, random):
        values = coach.values(seen)
        return max(values, key=values.get)

    assert fmean(played(DAILY, seed, player=greedy).score for seed in range(8)) > 85


def test_a_run_may_start_from_another_games_weights_and_learns_to_discard(tmp_path, capsys):
    start = "--start", str(weights_file(DAILY)), "--outlook-games", "10"

    def last_mean(seed):
        assert main(["train", "waste", "--out", str(tmp_path / seed), "--games", "4000", "--seed", seed, *start]) == 0
        return float(re.findall(r"^ +[\d,]+ +([\d.]+)$", capsys.readouterr().out, re.MULTILINE)[-1])

    # About one run in eight is slow to learn, and which depends on how the processor rounds.
    assert any(last_mean(seed) > 145 for seed in "1234")


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    whole, broken, other = (tmp_path / name for name in ("whole", "broken", "other"))
    batches = value_run._batches

    def interrupted(*arguments, **options):
        yield from [next(batches(*arguments, **options))]
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(value_run, "_batches", interrupted)
        assert train(broken, "--games", "500") == 130
    assert not (broken / "daily.bin").exists()
    assert train(broken, "--games", "500") == train(whole, "--games", "500") == 0
    assert train(other, "--games", "500", "--seed", "2") == 0
    assert (
        (broken / "daily.bin").read_bytes() == (whole / "daily.bin").read_bytes() != (other / "daily.bin").read_bytes()
    )


def test_a_new_outlook_keeps_the_values_and_its_settled_rows_and_resumes(tmp_path, monkeypatch):
    options = "--values", str(weights_file(DAILY)), "--games", "80"
    save = outlook_run.save_checkpoint

    def interrupted(path, run, arrays):
        save(path, run, arrays)
        if arrays["settled"].any():
            raise KeyboardInterrupt

    monkeypatch.setattr(outlook_run, "_LEAST_BATCH", 20)
    with monkeypatch.context() as patch:
        patch.setattr(outlook_run, "save_checkpoint", interrupted)
        assert train(tmp_path / "broken", *options) == 130
    midway = read_checkpoint(tmp_path / "broken" / "daily.outlook.npz")
    assert train(tmp_path / "broken", *options) == train(tmp_path / "whole", *options) == 0
    moved = (read_checkpoint(tmp_path / "broken" / "daily.outlook.npz")["weights"] != midway["weights"]).any(axis=-1)
    assert moved.any() and not moved[midway["settled"] > 0].any()
    broken, whole = (load_coach(DAILY, tmp_path / name).weights for name in ("broken", "whole"))
    assert broken == whole != load_coach(DAILY).weights
    assert whole._replace(outlook=None) == load_coach(DAILY).weights._replace(outlook=None)


def test_a_foreign_or_damaged_checkpoint_is_refused(tmp_path, capsys):
    assert train(tmp_path, "--games", "10") == 0
    assert train(tmp_path, "--games", "20") == 1
    assert "other options" in capsys.readouterr().err
    (tmp_path / "daily.npz").write_bytes((tmp_path / "daily.npz").read_bytes()[:999])
    assert train(tmp_path, "--games", "10") == 1
    assert "not a checkpoint" in capsys.readouterr().err
