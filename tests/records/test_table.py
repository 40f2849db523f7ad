import pytest

from game.engine.errors import FormatError, IllegalMoveError
from game.engine.marks import HINTED, LATE
from game.engine.rules import FREE, FREE_ENGLISH, MODES
from game.records.shelf import CANNOT_SAVE, NEWER, PREFIX, UNREADABLE
from tests.support.memory import Memory, Tab


def test_every_mode_keeps_its_own_game():
    tab = Tab()
    lines = {mode: tab.play(mode, 3 + n).line() for n, mode in enumerate(MODES)}
    later = Tab(tab.storage)
    assert {mode: later.play(mode, 0).line() for mode in MODES} == lines


def test_a_stale_tab_catches_up_and_is_no_undo():
    first = Tab()
    first.play("free", 2)
    second = Tab(first.storage)
    second.table.sit("free")
    first.table.place(10)
    for move in (lambda: second.table.place(11), first.table.redeal):
        with pytest.raises(IllegalMoveError, match="another tab"):
            move()
        second.table.place(second.table.play.game.round.legal_cells()[0])
    assert Tab(first.storage).play("free", 0).game.round.cells == (0, 1, 10, 2, 3)


def test_a_game_counts_once_however_often_it_is_seen():
    tab = Tab()
    for place in ("free", "daily", "free", "daily"):
        Tab(tab.storage).play(place)
    tab.table.sit("free")
    tab.table.redeal()
    assert (tab.tally("free").games, tab.tally("daily").games) == (1, 1)


def test_only_a_game_that_was_begun_counts_as_abandoned():
    tab = Tab()
    for cards in (0, 1):
        tab.play("free", cards)
        tab.table.redeal()
    tally = tab.tally("free")
    assert (tally.games, tally.wins, tally.finished, tally.best) == (1, 0, 0, None)


def test_english_scoring_begins_with_the_next_deal():
    tab = Tab()
    tab.play("free", 1)
    tab.settings.choose("scoring", "english")
    assert tab.play("free").game.rules is FREE
    tab.table.redeal()
    assert tab.play("free").game.rules is FREE_ENGLISH
    assert (tab.tally("free").games, tab.tally("free-english").games) == (1, 1)


def test_a_hinted_game_counts_but_is_no_best():
    tab = Tab()
    tab.table.sit("free")
    tab.table.take_hint()
    assert tab.play("free").marks == HINTED
    assert (tab.tally("free").games, tab.tally("free").best) == (1, None)


def test_a_daily_begun_before_midnight_counts_for_its_own_day():
    tab = Tab(day=5)
    tab.play("daily", 3)
    tab.day = 6
    play = tab.play("daily")
    assert (play.game.seed, play.marks) == ("5", 0)
    assert tab.play("daily").game.seed == "6"
    assert tab.tally("daily").streaks(6) == (2, 2)


def test_past_dailies_are_late_and_future_ones_closed():
    tab = Tab(day=5)
    assert tab.play("daily/4").marks == LATE
    assert tab.tally("daily").streaks(5) == (0, 0)
    for place in ("daily/6", "game/daily/6/1", "daily/0", "daily/-1", "game/daily/04/1", "daily/x", "game/x/y", "x"):
        with pytest.raises(FormatError):
            tab.table.sit(place)
    assert tab.table.play.game.seed == "4"


def test_practice_touches_nothing():
    tab = Tab()
    game = tab.play("daily").game
    before = dict(tab.storage.items)
    tab.table.practise(game, 10)
    assert tab.play("practice").game.finished
    assert tab.storage.items == before


@pytest.mark.parametrize(
    ("spoil", "warning"), [(lambda line: line[:-9], UNREADABLE), (lambda line: "2" + line[1:], NEWER)]
)
def test_a_save_that_cannot_be_read_is_kept_and_play_is_still_saved(spoil, warning):
    storage, key = Memory(), PREFIX + "save:free"
    Tab(storage).play("free", 5)
    spoiled = storage.items[key] = spoil(storage.items[key])
    tab = Tab(storage)
    line = tab.play("free", 2).line()
    assert set(tab.warnings) == {warning}
    assert Tab(storage).play("free", 0).line() == line
    assert storage.items[key] == spoiled


def test_with_every_key_spoiled_nothing_is_overwritten():
    tab = Tab()
    tab.play("free")
    tab.settings.choose("theme", "dark")
    spoiled = dict.fromkeys(tab.storage.items, "?")
    tab = Tab(Memory(spoiled))
    tab.play("free")
    tab.settings.choose("theme", "dark")
    assert tab.tally("free").games == 1
    assert spoiled.items() <= tab.storage.items.items()


def test_full_storage_loses_no_result_and_saves_again_when_there_is_room():
    tab = Tab(Memory(room=0))
    tab.play("daily")
    assert set(tab.warnings) == {CANNOT_SAVE}
    assert Tab().restore(tab.backup()).added == 1
    tab.storage.room = None
    tab.play("free", 1)
    assert Tab(tab.storage).tally("daily").games == 1
