"""What an import does when both devices have played."""

import pytest

from game.engine.codes import Player
from game.engine.errors import FormatError
from game.engine.marks import CHALLENGE, LATE
from game.engine.rules import DAILY, FREE
from game.records.friends.results import MAX_FRIENDS, Friends, result_of
from game.records.history.pages import History
from game.session.records import import_backup
from game.session.routes import aside_address
from tests.support.backups import backup_of
from tests.support.memory import NEW_YEAR, Memory, Tab, link_to, played


def cards(play):
    return sum(len(each.moves) for each in play.game.rounds)


@pytest.fixture
def pair():
    """Two devices with the same Pro match, 30 cards in."""
    first, second = Tab(), Tab()
    first.play("pro", 30)
    second.restore(first.backup())
    return first, second


def test_a_match_being_played_here_survives_its_abandonment_there(pair):
    there, here = pair
    live = here.play("pro", 9)
    here.restore(there.abandon().backup())
    assert here.play("pro", 0).line() == live.line()
    assert here.tally("pro").games == 0


def test_a_match_played_further_there_comes_back_though_it_was_abandoned_here(pair):
    here, there = pair
    there.play("pro", 9)
    assert here.abandon().restore(there.backup()).resumed == 1
    assert (cards(here.wait(9_000).play("pro", 0)), here.tally("pro").games) == (39, 0)


def test_of_two_ways_that_a_match_went_on_the_longer_counts_and_the_other_is_set_aside(pair):
    here, there = pair
    mine, theirs = here.play("pro", 1, pick=-1), there.play("pro", 9)
    [aside] = here.restore(there.backup()).set_aside
    assert (here.play("pro", 0).line(), aside.line) == (theirs.line(), mine.line())
    here.visit(aside_address(aside))
    assert (here.view.round.grid, here.view.legal) == (mine.game.round.grid, 0)
    assert [entry.line for entry in Tab().restore(here.backup()).set_aside] == [aside.line]


def test_two_devices_merge_into_the_same_history_in_order_of_time():
    phone, desk, games = Tab(), Tab(), [played(FREE, n) for n in range(400)]
    for n, game in enumerate(games):
        for tab in ([phone], [desk], [phone, desk])[n % 3]:
            tab.add(game, time=NEW_YEAR + n)
    phone.restore(desk.backup())
    desk.restore(phone.backup())
    for tab in (phone, desk):
        assert [entry.id for entry in History(tab.store, "free").newest_first()] == [game.id for game in games][::-1]
        assert (tab.tally("free").games, tab.tally("free").points) == (400, sum(game.total for game in games))


@pytest.mark.parametrize(("here", "there", "kept"), [(0, 0, "here"), (0, LATE, "here"), (LATE, 0, "there")])
def test_a_daily_played_on_both_devices_counts_once(here, there, kept):
    games = {name: played(DAILY, name, seed="1") for name in ("here", "there")}
    ours, theirs = Tab(), Tab()
    ours.add(games["here"], here)
    theirs.add(games["there"], there)
    assert len(ours.restore(theirs.backup()).set_aside) == 1
    assert (ours.tally("daily").games, ours.tally("daily").points) == (1, games[kept].total)
    assert ours.tally("daily").streaks(1) == (1, 1)


@pytest.mark.parametrize("label", [1, "other cells"])
@pytest.mark.parametrize("marks", [(0, CHALLENGE), (CHALLENGE, 0)])
def test_a_deal_played_freely_and_as_a_challenge_counts_once(label, marks):
    ours, theirs = Tab(), Tab()
    ours.add(played(FREE, 1), marks[0])
    theirs.add(played(FREE, label, seed=played(FREE, 1).seed), marks[1])
    ours.restore(theirs.backup())
    assert (ours.tally("free").games, ours.tally("challenge").games) == (1, 0)


def test_clearing_a_best_on_one_device_leaves_the_others_alone():
    low, high = sorted((played(FREE, n) for n in (1, 2)), key=lambda game: game.total)
    clearer, other = Tab(day=9), Tab()
    clearer.add(high)
    other.add(low)
    clearer.clear_best("free")
    other.restore(clearer.backup())
    clearer.restore(other.backup())
    assert [tab.tally("free").best.total for tab in (clearer, other)] == [low.total] * 2
    assert other.restore(backup_of([f"cleared free {NEW_YEAR + 999_999}"], version=1)).added == 0
    assert other.tally("free").best.total == low.total


def test_games_in_progress_on_both_devices_both_survive():
    ours, theirs = Tab(), Tab()
    mine, other = ours.play("free", 3), theirs.play("free", 5)
    assert ours.restore(theirs.backup()).waiting == 1
    assert ours.play("free", 0).line() == mine.line()
    assert ours.play("game/" + other.id, 0).line() == other.line()


def test_an_old_backup_is_no_undo_and_a_newer_one_moves_the_game_on():
    ours, theirs = Tab(), Tab()
    ours.play("daily", 3)
    early = ours.backup()
    theirs.restore(early)
    for more, placed in ((4, 7), (25, 25)):
        theirs.play("daily", more)
        for backup in (theirs.backup(), early):
            ours.restore(backup)
            assert cards(ours.play("daily", 0)) == placed
    assert ours.tally("daily").games == 1


def test_a_full_table_of_friends_costs_only_what_does_not_fit():
    ours, theirs, seed = Tab(), Tab(), played(FREE, 1).seed
    for n in range(MAX_FRIENDS + 2):
        (ours if n < MAX_FRIENDS else theirs).visit(link_to(played(FREE, n, seed=seed)))
    theirs.play("daily")
    report = ours.restore(theirs.backup())
    assert (report.added, report.left_out) == (1, {played(FREE, 1).id: 2})


def test_nothing_but_the_code_is_kept_of_a_friends_result():
    game, tab = played(FREE, 1), Tab()
    result = result_of(Player(game), NEW_YEAR)
    code, result.code = result.code, result.code + '"><img/src=x>'
    tab.restore(backup_of(["friend " + result.line()]))
    assert [each.code for each in Friends(tab.store, game.id).results] == [code]


def test_an_import_that_does_not_fit_changes_nothing():
    tab, other = Tab(), Tab()
    tab.play("free")
    for n in range(30):
        other.add(played(FREE, n))
    for spare in (0, 300, 1500):
        full = Tab(Memory(tab.storage.items, room=tab.storage.used() + spare), address="free")
        with pytest.raises(FormatError, match="no-room"):
            full.restore(other.backup())
        assert full.storage.items == tab.storage.items


def test_a_game_finished_in_the_middle_of_an_import_is_kept_with_it():
    tab, other, reports = Tab(address="free"), Tab(), []
    other.add(played(FREE, 1))
    text = other.backup()

    def pieces():
        if not tab.table.play.over:
            Tab(tab.storage).play("free")
            tab.session.catch_up()
        return [text]

    import_backup(tab.session, pieces, reports.append, pytest.fail)
    assert tab.wait().tally("free").games == 2
    assert [report.added for report in reports] == [1]
