"""Sheets where they meet Back and Forward, other games, and each other."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from game.engine.rules import DAILY, FREE
from tests.support.memory import NEW_YEAR, Tab, link_to, played
from tests.support.player import PHONE

SHORT_PHONE = PHONE | {"viewport": {"width": 320, "height": 450}}


def paste(player, text):
    field = player.sheet().locator("textarea")
    field.fill(text)
    field.press("Enter")
    return player


def test_calendar_and_history_keep_their_place_and_records_follows_another_tab(device):
    regular = Tab()
    for n in range(45):
        regular.add(played(FREE, n), time=NEW_YEAR + n)
    player = device(at=datetime(2027, 3, 5, 12, tzinfo=UTC), **PHONE).open().act("records").act("backup")
    player.upload(regular.backup().encode()).sees("Imported 45").close().press("History").press("Older")
    row = player.sheet().locator(".list button").nth(15)
    player.click(row).act("records").sees("Page 2")
    expect(row).to_be_in_viewport()
    player.click(row).page.go_back()
    player.sees("Free play", "#caption").act("records").sees("Page 2")
    player.press("Statistics").another_tab().open("free").fill()
    expect(player.figure("Games")).to_have_text("46")
    player.act("calendar").press("Month before").press("Daily #40,").act("calendar").sees("February 2027")
    arrow = player.sheet().get_by_role("button", name="Month before")
    with_four_weeks = arrow.bounding_box()
    assert player.press("Month after").sees("March 2027") and arrow.bounding_box() == with_four_weeks


def test_a_sheet_opens_at_its_top_wherever_the_last_was_left(device):
    player = device(**PHONE).open().act("help")
    player.sheet().locator("p").last.scroll_into_view_if_needed()
    expect(player.close().act("help").sheet().get_by_role("button", name="Rules")).to_be_in_viewport()


def test_back_works_after_a_reload_with_a_sheet_open(player):
    player.mode("daily").act("records").act("backup").reload().until("!history.state")
    player.act("help").page.go_back()
    expect(player.sheet()).to_be_hidden()
    player.page.go_back()
    player.sees("Free play", "#caption")


def test_a_sheet_is_where_it_was_left_when_the_one_over_it_closes(device):
    player = device(**PHONE).open().act("games").act("replays").close()
    expect(player.action("replays")).to_be_in_viewport()
    expect(player.action("replays")).to_be_focused()
    player.close().act("help").press("Lessons").press("Diagonals").page.go_back()
    expect(player.sheet().get_by_role("button", name="Diagonals")).to_be_in_viewport()


def test_every_back_changes_something_and_forward_survives_a_friends_link(player):
    page = player.mode("pro").page
    player.open(link_to(played(FREE, 1), "player-1")).fill().sees("Same cards", "#sheet").close().until(
        "!history.state"
    )
    player.mode("ultra").page.go_back()
    expect(player.sees("Challenge", "#caption").sheet()).to_be_hidden()
    page.go_forward()
    player.sees("Ultra", "#caption").act("games").page.go_back()
    page.evaluate("new Promise((done) => ((onpopstate = () => history.state || done()), history.forward()))")
    player.act("help").page.go_back()
    expect(player.sheet()).to_be_hidden()
    player.act("help").press("Leaks").press("Start a drill").sees("Drill", "#caption").act("next")
    player.until("location.hash == '#ultra'")
    page.go_back()
    player.sees("Challenge", "#caption")


def test_enter_goes_on_past_a_comparison_that_opened_by_itself(player):
    player.open(link_to(played(FREE, 1), "player-1")).fill().sees("Same cards", "#sheet").page.keyboard.press("Enter")
    expect(player.sees("Free play", "#caption").sheet()).to_be_hidden()
    assert player.placed() == 0


def test_what_is_refused_leaves_its_sheet_open_with_the_reason_in_view(device, pages):
    player = device(at=datetime(2027, 1, 9, 12, tzinfo=UTC), **SHORT_PHONE).open("pro").act("friends")
    expect(paste(player, "SEQ6-858B").sees("mistyped").page.locator("#pasted")).to_be_in_viewport(ratio=0.9)
    paste(player, pages.url + "#daily/99").sees("Daily #99 is not open yet", "#sheet-toast")
    expect(player.sheet().locator("textarea")).to_have_value(pages.url + "#daily/99")
    paste(player, f"Try {pages.url}#ultra today").sees("Ultra", "#caption").act("games").act("replays")
    paste(player, link_to(played(DAILY, 1, seed="9"))).sees("finish that first", "#sheet-toast").close().close()
    player.sees("Ultra", "#caption").until("!history.state")
    player.page.go_back()
    player.sees("Pro", "#caption")
