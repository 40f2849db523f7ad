"""Kills, crashes in mid-write, and tabs that write at once."""

import pytest
from playwright.sync_api import expect

from game.engine.rules import FREE
from tests.support.memory import NEW_YEAR, Tab, played
from tests.support.player import FILL_STORAGE, MAKE_ROOM
from tests.support.profile import Profile

# The page stops for good at its third write to history.
DIE_IN_MID_WRITE = """() => {
    const write = Storage.prototype.setItem;
    let pages = 0;
    Storage.prototype.setItem = function (key, text) {
        if (key.includes("history") && ++pages == 3) for (console.log("dying"); ; );
        write.call(this, key, text);
    };
}"""


@pytest.fixture
def profile(playwright, pages, tmp_path):
    with Profile(playwright, tmp_path, pages.url) as opened:
        yield opened


@pytest.fixture(scope="module")
def long_backup():
    tab = Tab()
    for n in range(900):
        tab.add(played(FREE, n), time=NEW_YEAR + n)
    return tab.backup().encode()


def games(player, book="Free play"):
    return player.act("records").press(book).figure("Games")


def test_what_was_done_a_second_ago_outlives_a_kill(profile, long_backup):
    player = profile.start().open("pro").fill(7)
    match, daily = player.state()["grid"], player.mode("daily").fill().state()["grid"]
    player.act("records").act("backup").upload(long_backup).sees("Imported 900")

    player = profile.kill().start().open("daily")
    assert (player.state()["grid"], player.mode("pro").state()["grid"]) == (daily, match)
    expect(games(player)).to_have_text("900")
    player.act("backup").press("Erase everything")
    with player.page.expect_event("load"):
        player.press("Erase everything")
    player.ready()

    player = profile.kill().start().open("daily")
    assert player.placed() == 0
    expect(games(player)).to_have_text("0")


@pytest.mark.parametrize("is_heard", [True, False], ids=["journalled as it goes", "too late for that"])
def test_so_does_a_move_made_as_its_tab_goes(profile, is_heard):
    player = profile.start().open("pro").fill(3)
    player.page.wait_for_timeout(300)
    if not is_heard:
        player.page.evaluate("void (IDBObjectStore.prototype.put = () => {})")
    with player.page.expect_event("load"):
        player.page.evaluate("(document.querySelector('[data-legal]').click(), location.reload())")
    assert profile.kill().start().open("pro").placed() == 4


def test_a_change_back_to_an_earlier_text_stands_though_the_journal_never_hears_of_it(player):
    player.mode("shuffle").click(player.cell(0)).click(player.cell(1))
    swapped = player.journalled("save:shuffle").storage()["poker-squares:save:shuffle"]
    player.act("undo").journalled("save:shuffle").page.evaluate("void (IDBObjectStore.prototype.put = () => {})")
    with player.page.expect_event("load"):
        player.page.evaluate("(text) => (shim.storage.set('save:shuffle', text), location.reload())", swapped)
    assert player.ready().journalled("save:shuffle").storage()["poker-squares:save:shuffle"] == swapped
    assert not [key for key in player.storage() if "replaced" in key]
    player.store({"poker-squares:replaced:settings": "as another tab leaves it"})
    assert b"\nkept " not in player.act("records").act("backup").download()


def test_moves_that_a_full_storage_cannot_take_back_wait_in_the_journal(player):
    early = player.mode("pro").fill(1).storage()["poker-squares:save:pro"]
    player.fill(20).journalled("save:pro")
    player.mode("free").store({"poker-squares:save:pro": early}).page.evaluate(FILL_STORAGE)  # as a kill might leave it
    player.reload().act("help").close().page.wait_for_timeout(200)
    player.page.evaluate(MAKE_ROOM)
    assert player.reload().mode("pro").placed() == 21


def test_a_crash_in_the_middle_of_an_import_leaves_all_of_it(profile, long_backup):
    player = profile.start().open().fill().counted("free").act("records").act("backup")
    player.page.evaluate(DIE_IN_MID_WRITE)
    with player.page.expect_console_message(lambda message: message.text == "dying"):
        player.upload(long_backup)
    player = profile.kill(browser_too=False).open()
    expect(games(player)).to_have_text("901")
    assert sum(text.count("\n") + 1 for key, text in player.storage().items() if "history" in key) == 901


def test_two_tabs_that_finish_at_once_lose_nothing(device):
    tabs = [device(at="2027-02-01T12:00:00Z").open()]
    tabs.append(tabs[0].another_tab().open())
    at_the_signal = """() => void (new BroadcastChannel("go").onmessage = ({target}) =>
        (target.close(), document.querySelector("[data-legal]").click()))"""
    for day in range(1, 17, 2):
        for n, tab in enumerate(tabs):
            tab.open(f"daily/{day + n}").sees(f"Daily #{day + n}").fill(24).page.evaluate(at_the_signal)
        tabs[0].page.evaluate("new BroadcastChannel('go').postMessage(0)")
        for tab in tabs:
            tab.sees("win", "#result")
    expect(games(tabs[0].counted("daily", 16), "Daily")).to_have_text("16")
