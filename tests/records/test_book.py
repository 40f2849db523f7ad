from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.marks import ABANDONED, CHALLENGE, HINTED, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.records import history
from game.records.book import Book
from game.records.play import deal_name
from game.records.shelf import PREFIX
from game.records.weekly import best_since
from tests.support.memory import NEW_YEAR, Tab, played


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 300)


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

    tab.storage.remove(PREFIX + "tally:free")
    assert tab.tally("free").line() == tally.line()
    book = Book(tab.shelf, "free")
    for skip in (0, 7):
        assert [entry.deal for entry in book.history.newest_first(skip)] == list(map(deal_name, games))[::-1][skip:]
    assert all(tab.saves.past(deal_name(game)).game.round.grid == game.round.grid for game in games)


def test_clearing_a_best_keeps_the_games_and_lets_a_lower_score_be_best():
    tab = Tab()
    low, high = sorted((played(CLASSIC, n) for n in (1, 2)), key=lambda game: game.total)
    tab.add(high)
    Book(tab.shelf, "classic").clear_best(NEW_YEAR)
    assert (tab.tally("classic").best, tab.tally("classic").games) == (None, 1)
    tab.add(low)
    assert tab.tally("classic").best.total == low.total
    assert [entry.total for entry in best_since(tab.shelf, "classic", NEW_YEAR)] == [high.total, low.total]
    assert best_since(tab.shelf, "classic", NEW_YEAR + 2) == []


def test_a_challenge_stays_out_of_its_modes_records():
    tab = Tab()
    tab.add(played(CLASSIC, 1), CHALLENGE)
    assert (tab.tally("classic").games, tab.tally("challenge").games, tab.tally("challenge").best) == (0, 1, None)


def test_a_review_is_kept_with_its_game_in_the_save_and_in_history():
    tab = Tab()
    play = tab.play("classic", 30)
    tab.saves.note_review(play, 0, 123)
    play = tab.play("classic")
    tab.saves.note_review(play, 9, 456)
    assert tab.saves.load("classic").lost == tab.saves.past(play.deal).lost == {0: 123, 9: 456}
    assert tab.tally("classic").games == 1
