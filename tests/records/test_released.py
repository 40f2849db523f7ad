"""What players already hold must open whole in every later release. Add to released/; never change it."""

import json
from pathlib import Path

import pytest

from game.engine.marks import HINTED
from game.records.friends import Friends, latest_deals
from game.records.play import BOOKS
from game.records.sharing import read_link
from tests.support.memory import Memory, Tab

RELEASED = Path(__file__).with_name("released")


def from_storage():
    return Tab(Memory(json.loads((RELEASED / "storage-1.json").read_text())), day=3)


def from_backup():
    tab = Tab(day=3)
    tab.restore((RELEASED / "backup-1.txt").read_text())
    tab.settings.refresh()
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_format_1_opens_whole(opened):
    tab = opened()
    tallies = [(tab.tally(book).games, tab.tally(book).points) for book in BOOKS]
    assert tallies == [
        (1, 0),
        (1, 9),
        (2, 29),
        (0, 0),
        (0, 0),
        (1, 162),
        (1, 8),
    ]
    assert (tab.tally("daily").streaks(3), tab.tally("ultra").best) == ((1, 1), None)
    assert tab.play("daily/1", 0).lost == {0: 1043}
    assert [len(each.cells) for mode in ("pro", "daily") for each in tab.play(mode, 0).game.rounds] == [25, 6, 4]
    assert [Friends(tab.shelf, deal).others()[0].name for deal in latest_deals(tab.shelf)] == ["player é"]
    assert (tab.settings["deck"], tab.settings["name"]) == ("four", "player-1")
    assert tab.warnings == []


def test_a_version_1_link_opens():
    game, marks, name = read_link("#challenge=PS11KX7yEbsQojD0e8DAdEUt4q65ucEWemc&from=player%20%C3%A9")
    assert (game.rules.name, game.total, marks, name) == ("free", 10, HINTED, "player é")
