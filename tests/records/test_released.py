"""What players already hold must open whole in every later release. Add to released/; never change it."""

import json
from pathlib import Path

import pytest

from game.engine.marks import HINTED
from game.records.friends.deals import latest_deals
from game.records.friends.links import read_link
from game.records.friends.party import latest_parties
from game.records.friends.people import People
from game.records.friends.results import Friends
from game.records.learning.leaks import LeakReport
from game.records.learning.schedule import Schedule
from tests.support.memory import Memory, Tab

RELEASED = Path(__file__).with_name("released")


def from_storage():
    stored = json.loads((RELEASED / "storage-1.json").read_text())
    return Tab(Memory({key.removeprefix("poker-squares:"): text for key, text in stored.items()}), day=3, address="")


def from_storage_without_tallies():
    items = from_storage().storage.items
    return Tab(Memory({key: text for key, text in items.items() if "tally" not in key}), day=3, address="")


def from_backup(text=None):
    tab = Tab(day=3)
    tab.restore(text or (RELEASED / "backup-1.txt").read_text())
    return tab


def through_a_new_backup():
    return from_backup(from_storage().backup())


def with_its_own_backup_imported():
    tab = from_storage()
    report = tab.restore((RELEASED / "backup-1.txt").read_text())
    assert (report.added, report.resumed, report.set_aside) == (0, 0, [])
    return tab


@pytest.mark.parametrize(
    "opened",
    [from_storage, from_storage_without_tallies, from_backup, through_a_new_backup, with_its_own_backup_imported],
)
def test_format_1_opens_whole(opened):
    tab = opened().wait(10_000)
    books = ("free", "free-english", "daily", "classic", "pro", "ultra", "challenge")
    tallies = [(tab.tally(book).games, tab.tally(book).points) for book in books]
    assert tallies == [(1, 0), (1, 9), (2, 29), (0, 0), (0, 0), (1, 162), (1, 8)]
    assert (tab.tally("daily").streaks(3), tab.tally("ultra").best) == ((1, 1), None)
    assert tab.play("daily/1", 0).lost == {0: 1043}
    assert [len(each.moves) for mode in ("pro", "daily") for each in tab.play(mode, 0).game.rounds] == [25, 6, 4]
    assert [Friends(tab.store, deal).others()[0].name for deal in latest_deals(tab.store, 9)] == ["player é"]
    assert (tab.settings["deck"], tab.settings["name"]) == ("four", "player-1")
    assert tab.view.warnings == ()
    assert tab.play("ultra").game.total == tab.tally("ultra").best.total
    assert tab.play("daily") and tab.tally("daily").streaks(3) == (2, 2)


def test_a_version_1_link_opens():
    [player] = read_link("#challenge=PS11KX7yEbsQojD0e8DAdEUt4q65ucEWemc&from=player%20%C3%A9")[1]
    assert (player.game.rules.name, player.game.total, player.marks, player.name) == ("free", 10, HINTED, "player é")


def test_a_version_1_match_link_opens():
    [player] = read_link((RELEASED / "match-code-1.txt").read_text())[1]
    assert (player.game.id, player.game.total, player.marks) == ("ultra/7902699be42c8a8e/10", 177, 2)


def test_format_2_opens_whole():
    tab = Tab(day=3)
    report = tab.restore((RELEASED / "backup-2.txt").read_text())
    assert (report.added, report.resumed, [entry.total for entry in report.set_aside]) == (7, 2, [10])
    assert (tab.tally("standard").points, tab.tally("ultra").points, tab.tally("ultra").best) == (6, 162, None)
    [player] = read_link("#challenge=PS20ZD0D619EMGsMF6WafO0G00VTfaWfKernABHgcOHNf")[1]
    assert (player.game.id, player.game.total) == ("standard/6b86b273ff34fce1/1", 17)


def test_format_2_with_piles_swaps_tables_and_lists_opens_whole():
    tab = from_backup((RELEASED / "backup-2-lists.txt").read_text())
    assert [tab.tally(book).points for book in ("waste", "reserve-2", "shuffle", "challenge")] == [16, 10, 6, 14]
    [friend] = Friends(tab.store, tab.play("table/Q3JQ-PD82", 0).id).others()
    assert (friend.name, People(tab.store).name_on(friend)) == ("player é", "player-2")
    assert [len(seat.game.round.moves) for seat in latest_parties(tab.store)[0][1].seats] == [3, 2]
    assert len(tab.play("replay/standard/6b86b273ff34fce1/1", 0).game.round.moves) == 3
    assert (LeakReport(tab.store).leaks[0].habit, LeakReport(tab.store).leaks[0].points) == ("missed-fit", 40.2)
    assert len({each.drill().line() for each in Schedule(tab.store).all()}) == 6


def test_a_link_that_carries_a_table_opens():
    link = "PS21XD0B6106DP98QXhO0G2000000000000000n0B9eQT4v6g6Zlp04xa5kO0G00omMFqHXKVmdmW6n0CdqvI4JnZnjmDp04CGTVw6lda"
    players = [(each.name, each.id, each.game.total) for each in read_link(link)[1]]
    assert players == [("player-1", "xa5k", 14), ("player é", "CGTV", 8)]
