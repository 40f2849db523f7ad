import textwrap

import pytest

from game.engine.errors import FormatError
from game.engine.marks import ABANDONED, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.records.backup.reading import MAX_SIZE
from game.records.friends.results import Friends
from game.records.history.mode_records import BOOKS
from game.records.play import Play
from game.records.store.checks import checked_line, line_text
from game.words.errors import error_words
from tests.support.memory import NEW_YEAR, Memory, Tab, link_to, played


def everything(tab):
    return sorted(Tab(tab.storage).backup().split("\n")[:-2]), [tab.tally(book).line().split("]]")[0] for book in BOOKS]


@pytest.fixture(scope="module")
def regular():
    tab = Tab(day=9)
    for n in range(1, 8):
        tab.add(played(DAILY, n), LATE * (n == 3), NEW_YEAR + n, {0: 10 * n})
        tab.add(played(FREE, n), time=NEW_YEAR + n)
    tab.add(played(FREE, "left", 4), ABANDONED, NEW_YEAR + 9)
    tab.add(played(CLASSIC, 1), lost=dict.fromkeys(range(10), 1234))
    tab.clear_best("classic")
    tab.play("pro", 40)
    tab.play("daily", 3)
    tab.play(link_to(played(FREE, "sent"), "Zoë <b>"), 2)
    tab.visit(link_to(played(CLASSIC, "sent"), "Ünï code " * 3))
    tab.settings.choose("theme", "dark")
    tab.settings.choose("name", "Ünï çödé ÜÜÜÜÜÜÜÜ")
    return tab


def test_a_backup_restores_everything_and_a_second_import_changes_nothing(regular):
    fresh = Tab()
    report = fresh.restore(regular.backup())
    assert (report.added, report.resumed) == (16, 3)
    assert everything(fresh) == everything(regular)
    assert fresh.tally("daily").streaks(8) == (4, 4)
    assert fresh.tally("classic").best is None
    assert Friends(fresh.store, played(FREE, "sent").id).others()[0].name == "Zoë <b>"

    before = dict(fresh.storage.items)
    report = fresh.restore(regular.backup())
    assert (report.added, report.known, report.resumed) == (0, 19, 0)
    assert fresh.storage.items == before


def test_values_that_cannot_be_read_travel_in_every_later_backup(regular):
    unreadable = {"save:ultra": "3 from the future é\n" * 9, "history:pro:0": "?", "drill:7": "kept", "settings": "{"}
    first = Tab(Memory(regular.storage.items | unreadable))
    first.storage.items["history:free:0"] += "\n2 a damaged line"
    second, third = Tab(), Tab()
    assert second.restore(first.backup()).unreadable == third.restore(second.backup()).unreadable == 5
    kept = [text for key, text in third.storage.items.items() if key.startswith("kept:")]
    assert {f"{key} {text}" for key, text in unreadable.items()} | {"history:free:0 2 a damaged line"} == set(kept)
    assert first.restore(third.backup()).unreadable == 0


def mailed(text, wrap, quote="> "):
    lines = [quote + part for line in text.split("\n") for part in wrap(line)]
    greeting = "Subject: Poker Squares backup 3\r\n\r\nHi,\r\n\r\ngame on! On Monday, you wrote:\r\n"
    return greeting + "\r\n".join(lines) + "\r\n\r\nend of message\r\n-- \r\nSent from a phone"


def cut_every(width):
    return lambda line: [line[at : at + width] for at in range(0, len(line), width)]


@pytest.mark.parametrize("piece", [7, 8_000])
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \t\n\n  ").replace(" ", "\xa0 "),
        str.strip,
        lambda text: "Here it is: " + text,
        lambda text: mailed(text, lambda line: textwrap.wrap(line, 72, break_long_words=False, break_on_hyphens=False)),
        lambda text: mailed(text, lambda line: textwrap.wrap(line, 60), quote=">> > "),
        *[lambda text, width=width: mailed(text, cut_every(width), quote="") for width in (39, 41, 64, 76, 80)],
    ],
)
def test_a_resaved_or_mailed_backup_reads_like_a_clean_one(regular, resave, piece):
    fresh = Tab()
    fresh.restore(resave(regular.backup()), piece)
    assert everything(fresh) == everything(regular)


def inflated(text):
    """A game line that claims more points, with its check made good."""
    line = Play(played(FREE, 1), time=NEW_YEAR + 1).line()
    fields = line_text(line).split(" ")
    return text.replace(line, checked_line(" ".join([*fields[:3], "500", *fields[4:]])))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "nothing in it"),
        (lambda text: '{"games": []}', "not a Poker Squares backup"),
        (lambda text: "\x89PNG" + "\0" * 100_000, "not a Poker Squares backup"),
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text[: text.rindex("end ")], "cut off"),
        (lambda text: text.replace("backup 2", "backup 3"), "newer release"),
        (lambda text: text.replace("setting theme dark\n", ""), "some are missing"),
        (lambda text: text.replace("daily/5/1", "daily/8/1"), "of this backup is damaged. It has been changed"),
        (lambda text: text + text, "two backups"),
        (inflated, "not 500"),
        (lambda text: text + ("x" * 999 + "\n") * (MAX_SIZE // 1000), "too large"),
    ],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(regular, spoil, cause):
    tab = Tab()
    tab.play("free")
    before = dict(tab.storage.items)
    with pytest.raises(FormatError) as refusal:
        tab.restore(spoil(regular.backup()))
    assert cause in error_words(refusal.value)
    assert tab.storage.items == before
