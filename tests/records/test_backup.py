import pytest

from game.engine.errors import FormatError
from game.engine.marks import ABANDONED, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.records.backup import MAX_SIZE
from game.records.book import Book
from game.records.challenges import accept
from game.records.friends import Friends
from game.records.play import BOOKS, Play, deal_name
from game.records.seal import seal, unseal
from tests.support.memory import NEW_YEAR, Memory, Tab, played


def everything(tab):
    return sorted(Tab(tab.storage).backup().split("\n")[:-2]), [tab.tally(book).line().split("]]")[0] for book in BOOKS]


@pytest.fixture
def regular():
    tab = Tab(day=9)
    for n in range(1, 8):
        tab.add(played(DAILY, n), LATE * (n == 3), NEW_YEAR + n, {0: 10 * n})
        tab.add(played(FREE, n), time=NEW_YEAR + n)
    tab.add(played(FREE, "left", 4), ABANDONED, NEW_YEAR + 9)
    tab.add(played(CLASSIC, 1))
    Book(tab.shelf, "classic").clear_best(NEW_YEAR + 5)
    tab.play("pro", 40)
    tab.play("daily", 3)
    tab.play(accept(tab.saves, played(FREE, "sent"), 0, "Zoë <b>", NEW_YEAR), 2)
    tab.settings.choose("theme", "dark")
    tab.settings.choose("name", "Ünï code")
    return tab


def test_a_backup_restores_everything_and_a_second_import_changes_nothing(regular):
    fresh = Tab()
    merge = fresh.restore(regular.backup())
    assert (merge.added, merge.resumed) == (16, 3)
    assert everything(fresh) == everything(regular)
    assert fresh.tally("daily").streaks(8) == (4, 4)
    assert fresh.tally("classic").best is None
    assert Friends(fresh.shelf, deal_name(played(FREE, "sent"))).others()[0].name == "Zoë <b>"

    before = dict(fresh.storage.items)
    merge = fresh.restore(regular.backup())
    assert (merge.added, merge.known, merge.resumed) == (0, 16, 0)
    assert fresh.storage.items == before


def test_two_devices_merge_into_the_same_history_in_order_of_time():
    phone, desk = Tab(), Tab()
    for n in range(400):
        for tab in ([phone], [desk], [phone, desk])[n % 3]:
            tab.add(played(FREE, n), time=NEW_YEAR + n)
    phone.restore(desk.backup())
    desk.restore(phone.backup())
    for tab in (phone, desk):
        assert [entry.time - NEW_YEAR for entry in Book(tab.shelf, "free").history.newest_first()] == [*range(400)][
            ::-1
        ]
        assert (tab.tally("free").games, tab.tally("free").points) == (
            400,
            sum(played(FREE, n).total for n in range(400)),
        )


@pytest.mark.parametrize(("here", "there", "kept"), [(0, 0, "here"), (0, LATE, "here"), (LATE, 0, "there")])
def test_a_daily_played_on_both_devices_counts_once(here, there, kept):
    games = {name: played(DAILY, name, seed="1") for name in ("here", "there")}
    ours, theirs = Tab(), Tab()
    ours.add(games["here"], here)
    theirs.add(games["there"], there)
    assert ours.restore(theirs.backup()).differing == 1
    assert (ours.tally("daily").games, ours.tally("daily").points) == (1, games[kept].total)
    assert ours.tally("daily").streaks(1) == (1, 1)


def test_games_in_progress_on_both_devices_both_survive():
    ours, theirs = Tab(), Tab()
    mine, other = ours.play("free", 3), theirs.play("free", 5)
    ours.restore(theirs.backup())
    assert ours.play("free", 0).line() == mine.line()
    assert ours.play("game/" + other.deal, 0).line() == other.line()


def test_an_old_backup_is_no_undo_and_a_newer_one_moves_the_game_on():
    ours, theirs = Tab(), Tab()
    ours.play("daily", 3)
    early = ours.backup()
    theirs.restore(early)
    theirs.play("daily", 4)
    for backup in (theirs.backup(), early):
        ours.restore(backup)
        assert len(ours.play("daily", 0).game.round.cells) == 7
    theirs.play("daily")
    for backup in (theirs.backup(), early):
        ours.restore(backup)
        assert ours.play("daily", 0).game.finished
    assert ours.tally("daily").games == 1


@pytest.mark.parametrize("piece", [1, 7, 8_000])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \t\n\n  ").replace(" ", "\xa0 "),
        str.strip,
    ],
)
def test_a_resaved_file_reads_like_a_clean_one(regular, resave, piece):
    fresh = Tab()
    fresh.restore(resave(regular.backup()), piece)
    assert everything(fresh) == everything(regular)


def inflated(text):
    """A game line that claims more points, with its check made good."""
    line = Play(played(FREE, 1), time=NEW_YEAR + 1).line()
    fields = unseal(line).split(" ")
    return text.replace(line, seal(" ".join([*fields[:3], "500", *fields[4:]])))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: '{"games": []}', "not a Poker Squares backup"),
        (lambda text: "\x89PNG" + "\0" * 100_000, "not a Poker Squares backup"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text[: text.rindex("end ")], "cut off"),
        (lambda text: text.replace("backup 1", "backup 2"), "newer release"),
        (lambda text: text.replace("setting theme dark\n", ""), "some are missing"),
        (lambda text: text.replace("daily/5/1", "daily/8/1"), r"Line \d+ .* changed"),
        (lambda text: text + text, "after the backup's last line"),
        (inflated, "not 500"),
        (lambda text: text + (" " * 999 + "\n") * (MAX_SIZE // 1000), "too large"),
    ],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(regular, spoil, cause):
    tab = Tab()
    tab.play("free")
    before = dict(tab.storage.items)
    with pytest.raises(FormatError, match=cause):
        tab.restore(spoil(regular.backup()))
    assert tab.storage.items == before


def test_an_import_that_does_not_fit_changes_nothing(regular):
    tab = Tab()
    tab.play("free")
    for spare in (0, 300, 1500):
        storage = Memory(tab.storage.items, room=tab.storage.used() + spare)
        with pytest.raises(FormatError, match="no room"):
            Tab(storage).restore(regular.backup())
        assert storage.items == tab.storage.items
