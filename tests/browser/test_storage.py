import re

import pytest
from playwright.sync_api import expect

from game.engine.rules import rules_for

BLOCKED = """for (const name of ['localStorage', 'caches', 'indexedDB'])
    Object.defineProperty(window, name, {get() { throw new DOMException('denied', 'SecurityError') }})"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }"
PERSIST = "if (navigator.storage) navigator.storage.persist = async () => { window.asked = true }"


def test_each_kind_of_game_survives_a_reload(player):
    for mode in ("free", "daily", "pro", "shuffle"):
        player.mode(mode)
        if rules_for(mode).swaps:
            player.cell(9).dispatch_event("click")
        before = player.fill(1 if rules_for(mode).swaps else 2).state() | {"cursor": None}
        assert player.reload().state() | {"cursor": None} == before


def test_two_tabs_show_one_game(player):
    other = player.another_tab().open()
    for n, tab in enumerate([player, other] * 2):
        tab.cell(n).click()
        for each in (player, other):
            expect(each.page.locator("[data-cell][data-card]")).to_have_count(n + 1)
    player.fill().counted("free")
    expect(other.reload().act("records").figure("Games")).to_have_text("1")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_says_so_and_can_be_backed_up(device, script):
    player = device(script).open().sees("cannot save").fill(3).mode("daily").fill().mode("free")
    assert player.placed() == 3
    backup = player.act("backup").download()
    player.upload(backup).sees("Nothing was changed")
    device().open().act("records").act("backup").upload(backup).sees("Imported 1 game and 1 game in progress")


@pytest.mark.parametrize(
    ("spoiled", "told"), [("{oops\0\ud800", "could not be read"), ("3 from the future", "newer release")]
)
def test_a_save_that_cannot_be_read_is_kept(player, spoiled, told):
    # With the game closed, or it might come upon the spoiled values first.
    player.fill().counted("free").page.goto(player.url + "notices.txt")
    spoil = f"for (const key of Object.keys(localStorage)) if (!/:replaced:/.test(key)) localStorage[key] = {spoiled!a}"
    player.page.evaluate(spoil)
    count = f"Object.values(localStorage).filter((text) => text == {spoiled!a}).length"
    before = player.page.evaluate(count)
    grid = player.open().sees(told).fill(5).state()["grid"]
    assert player.reload().state()["grid"] == grid
    expect(player.fill().act("next").act("records").figure("Games")).to_have_text("1")
    assert player.page.evaluate(count) == before


def test_a_backup_carries_everything_to_another_device(device):
    old = device(PERSIST).open()
    old.page.wait_for_timeout(300)
    assert not old.page.evaluate("window.asked"), "nothing is worth keeping yet"
    finished = old.fill().counted("free").state()
    old.until("window.asked")
    pro = old.mode("pro").fill(7).state()["grid"]
    backup = old.act("settings").press("Dark").close().act("records").act("backup").download()

    new = device().open().act("records").act("backup")
    before = new.storage()
    for bad, cause in ((backup[:-30], "cut off"), (b"\x89PNG\xff\0", "not a Poker"), (b" " * 8_000_001, "too large")):
        new.upload(bad).sees(cause)
        assert new.storage() == before
    new.upload(backup.decode().replace("\n", "\r\n").encode("utf-16")).sees("Imported 1 game and 1 game in progress")
    new.upload(b"\xef\xbb\xbf" + backup).sees("Imported 0 games. Already here: 2 games").close()
    expect(new.figure("Best")).to_have_text(str(finished["score"]))
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert new.press("History").press(re.compile(r"Free play \d")).state()["grid"] == finished["grid"]
    assert new.mode("pro").state()["grid"] == pro


def test_a_game_that_ends_before_the_rest_of_the_page_has_come_still_asks_to_be_kept(device, pages):
    whole = pages.files
    pages.files = {path: data for path, data in whole.items() if not path.endswith("late.pack")}
    player = device(PERSIST).open().fill().counted("free").act("records").sees("could not be fetched")
    pages.files = whole
    player.act("fetch-late").until("window.asked", 10_000)


def test_only_our_own_keys_are_written_or_erased(player):
    player.store({"another-project": "theirs"}).fill().counted("free")
    assert all(key.startswith("poker-squares:") for key in player.storage().keys() - {"another-project"})
    player.act("records").act("backup").press("Erase everything")
    with player.page.expect_event("load"):
        player.press("Erase everything")
    expect(player.ready().act("records").figure("Games")).to_have_text("0")
    assert player.storage()["another-project"] == "theirs"
