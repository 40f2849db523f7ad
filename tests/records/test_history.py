from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.marks import ABANDONED, CHALLENGE, HINTED, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.records.counting import note_review
from game.records.history import pages
from game.records.history.high_scores import WorldCopy, best_between
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import History, past_play
from tests.support.memory import NEW_YEAR, Tab, played

WEEK = 7 * 86_400


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(pages, "PAGE_SIZE", 300)


@pytest.mark.parametrize(
    ("days", "today", "streaks"),
    [
        ((3, 4, 5), 5, (3, 3)),
        ((3, 4, 5), 6, (3, 3)),
        ((3, 4, 5), 7, (0, 3)),
        ((1, 2, 3, 5), 5, (1, 3)),
        ((5, 3, 4), 5, (3, 3)),
        ((), 1, (0, 0)),
        ((1,), -3, (0, 1)),
    ],
)
def test_streaks(days, today, streaks):
    tab = Tab()
    for day in days:
        tab.add(played(DAILY, day))
    assert tab.tally("daily").streaks(today) == streaks


def test_a_late_daily_does_not_mend_a_gap():
    tab = Tab()
    for day, marks in ((1, 0), (3, 0), (2, LATE)):
        tab.add(played(DAILY, day), marks)
    assert tab.tally("daily").streaks(3) == (1, 1)


@settings(max_examples=25)
@given(st.lists(st.sampled_from([0, 0, HINTED, ABANDONED]), max_size=40))
def test_the_tally_is_what_counting_the_games_gives_and_can_be_lost(marks):
    tab = Tab()
    games = [played(FREE, n, 7 if mark == ABANDONED else 25) for n, mark in enumerate(marks)]
    for game, mark in zip(games, marks):
        tab.add(game, mark)
    tally, finished = tab.tally("free"), [game for game in games if game.finished]
    assert (tally.games, tally.finished) == (len(games), len(finished))
    assert tally.points == sum(game.total for game in finished)
    assert Counter(dict(enumerate(tally.hands))) == Counter(hand for game in finished for hand in game.round.hands)
    assert Counter(dict(enumerate(tally.spread))) == Counter(game.total // 10 for game in finished)
    clean = [game.total for game, mark in zip(games, marks) if not mark]
    assert (tally.best and tally.best.total) == max(clean, default=None)

    tab.storage.remove("tally:free")
    assert tab.tally("free").line() == tally.line()
    for skip in (0, 7):
        listed = [entry.id for entry in History(tab.store, "free").newest_first(skip)]
        assert listed == [game.id for game in games][::-1][skip:]
    assert all(past_play(tab.store, game.id).game.round.grid == game.round.grid for game in games)


def test_a_lost_tally_is_counted_again_a_little_at_a_time_in_the_background():
    tab = Tab()
    for n in range(90):
        tab.add(played(FREE, n))
    tab.storage.remove("tally:free")
    partial = ModeRecords(tab.store, "free").tally()
    assert not partial.complete and partial.games < 30
    assert ModeRecords(Tab(tab.storage, address="").wait().store, "free").tally().games == 90


@pytest.mark.parametrize("high_at", [NEW_YEAR, NEW_YEAR + 520 * WEEK], ids=["right clock", "dated 2037"])
def test_clearing_a_best_keeps_the_games_and_lets_a_lower_score_be_best(high_at):
    tab = Tab()
    low, high = sorted((played(CLASSIC, n) for n in (1, 2)), key=lambda game: game.total)
    tab.add(high, time=high_at)
    tab.clear_best("classic")
    assert (tab.tally("classic").best, tab.tally("classic").games) == (None, 1)
    tab.add(low, time=NEW_YEAR)
    tab.storage.remove("tally:classic")
    assert (tab.tally("classic").best.total, tab.tally("classic").best.time) == (low.total, NEW_YEAR)
    week = [entry.total for entry in best_between(tab.store, "classic", NEW_YEAR, NEW_YEAR + WEEK)]
    assert week == [high.total] * (high_at == NEW_YEAR) + [low.total]


def test_abandoning_last_weeks_match_leaves_this_weeks_list():
    tab = Tab()
    tab.add(played(CLASSIC, 1), time=NEW_YEAR + WEEK)
    tab.add(played(CLASSIC, 2, 30), ABANDONED, NEW_YEAR)
    assert len(best_between(tab.store, "classic", NEW_YEAR + WEEK, NEW_YEAR + 2 * WEEK)) == 1


def test_a_site_never_shows_a_siblings_world_list():
    store = Tab().store
    WorldCopy(store, "a/one").replace('{"version": 1, "weeks": {"7": {"pro": [{"login": "x", "score": 5}]}}}', 9)
    assert [len(WorldCopy(store, name).scores(7, "pro")) for name in ("a/one", "a/two")] == [1, 0]


def test_a_challenge_stays_out_of_its_modes_records():
    tab = Tab()
    tab.add(played(CLASSIC, 1), CHALLENGE)
    assert (tab.tally("classic").games, tab.tally("challenge").games, tab.tally("challenge").best) == (0, 1, None)


def test_a_review_is_kept_with_its_game_in_the_save_and_in_history():
    tab = Tab()
    note_review(tab.saves, tab.play("classic", 30), 0, 123)
    play = tab.play("classic")
    note_review(tab.saves, play, 9, 456)
    assert tab.saves.at("classic").lost == past_play(tab.store, play.id).lost == {0: 123, 9: 456}
    assert tab.tally("classic").games == 1
