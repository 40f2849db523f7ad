"""Two tabs of one browser, and storage that is full."""

import pytest

from game.engine.rules import FREE
from game.records.friends.results import Friends
from game.records.history.pages import ASIDE, History
from game.records.play import Play
from game.records.store.store import CANNOT_SAVE
from game.session.controls import tap
from tests.support.memory import NEW_YEAR, Memory, Tab, link_to, played

LONG = 10_000


def test_a_stale_tab_catches_up_and_is_no_undo():
    first = Tab()
    first.play("free", 2)
    second = Tab(first.storage, address="free")
    tap(first.session, 10)
    tap(second.session, 11)
    assert "another tab" in second.toast()
    tap(second.session, 2)
    assert "another tab" in first.abandon().toast()
    assert Tab(first.storage).play("free", 0).game.round.moves == (0, 1, 10, 2)


def test_full_storage_loses_no_result_and_saves_again_when_there_is_room():
    tab = Tab(Memory(room=0))
    tab.play("daily")
    assert tab.view.warnings == (CANNOT_SAVE,)
    assert Tab().restore(tab.backup()).added == 1
    tab.storage.room = None
    tab.play("free", 1)
    assert Tab(tab.wait(LONG).storage).tally("daily").games == 1


@pytest.mark.parametrize("mode", ["free", "standard"])
def test_what_one_tab_could_not_save_never_overwrites_what_another_did(mode):
    first = Tab()
    first.play("free")
    first.act("next").wait(LONG)
    first.storage.room = first.storage.used()
    unsaved = first.play("free", pick=1)
    first.storage.room = None
    second = Tab(first.storage, address="")
    for _ in range(5):
        second.play(mode)
        second.act("next")
    first.play("pro", 1)
    first.wait(LONG)

    later = Tab(first.storage)
    kept = [entry.moves for book in ("free", ASIDE) for entry in History(later.store, book).containing(unsaved.id)]
    assert unsaved.line().split()[5] in kept
    assert later.tally("free").games + later.tally("standard").games == (6 if mode == "free" else 7)


def test_friends_results_that_could_not_be_saved_join_those_that_were():
    seed, first = played(FREE, 1).seed, Tab(Memory(room=0))
    links = [link_to(played(FREE, n, seed=seed)) for n in range(2)]
    first.visit(links[0]).storage.room = None
    Tab(first.storage, address=links[1])
    first.session.storage_changed()
    assert len(Friends(Tab(first.wait(LONG).storage).store, played(FREE, 1).id).results) == 2


def test_erased_games_are_not_written_back():
    first = Tab(Memory(room=0))
    first.play("daily")
    first.visit(link_to(played(FREE, 1)))
    first.storage.room = None
    Tab(first.storage).erase()
    tap(first.session, 0)
    first.wait(LONG).play("free", 1)
    assert sorted(first.wait(LONG).storage.items) == ["erased", "save:free", "settings"]


@pytest.mark.parametrize("tally_from", [0, 1])
def test_two_tabs_that_finish_at_once_both_count(tally_from):
    storage = Memory()
    tabs = [Tab(storage, day=9, address=f"daily/{day}") for day in (3, 4)]
    Tab(storage, day=9).play("daily/1")
    # Neither sees the other's writes, and the later write of each key stands.
    before, written = dict(storage.items), []
    for tab in tabs:
        storage.items = dict(before)
        tab.play(tab.address)
        written.append(storage.items)
    storage.items = written[0] | written[1] | {"tally:daily": written[tally_from]["tally:daily"]}
    for tab in tabs * 2:
        tab.wait(LONG)
    totals = [entry.total for entry in History(tabs[0].store, "daily").newest_first()]
    assert (tabs[0].tally("daily").games, tabs[0].tally("daily").points) == (3, sum(totals))
    assert tabs[0].saves.slots() == []


def test_a_game_that_a_tab_of_an_older_release_played_on_a_spare_key_is_taken_in():
    tab, stray = Tab(), Play(played(FREE, 1, 7), time=NEW_YEAR)
    own = tab.play("free", 2)
    tab.storage.items["save:free~"] = "1" + stray.line()[1:]
    later = Tab(tab.storage, address="free").wait(LONG)
    assert (later.table.play.line(), later.saves.at(stray.id).line()) == (own.line(), stray.line())
