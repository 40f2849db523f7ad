import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from game.engine.cards import card_name
from game.engine.deal import deal


def local(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone))


def on_day(device, text, zone="UTC", **options):
    return device(at=local(text, zone), timezone_id=zone, **options).open("daily")


@pytest.mark.parametrize(
    ("zone", "day", "number", "hours"),
    [
        ("Etc/GMT+12", "2027-02-01", 32, 24),
        ("Pacific/Kiritimati", "2027-02-01", 32, 24),
        ("America/New_York", "2027-03-14", 73, 23),
        ("America/New_York", "2027-11-07", 311, 25),
        ("America/Santiago", "2027-09-04", 247, 24),  # its next midnight does not exist
    ],
)
def test_one_date_gives_one_deal_and_the_countdown_ends_with_it(device, zone, day, number, hours):
    player = on_day(device, day + " 00:00:30", zone).sees(f"Daily #{number} · next in {hours - 1}:5")
    assert (player.state()["card"], player.state()["on_deck"]) == (card_name(deal(str(number))[0]), None)
    player.set_clock(local(day + " 23:59:00", zone)).sees(f"Daily #{number} · next in 00:00:")
    player.set_clock(local(day + " 23:59:59", zone)).sees(f"Daily #{number + 1} ·")
    assert player.state()["card"] == card_name(deal(str(number + 1))[0])


def test_midnight_in_mid_game_and_the_streak(device):
    player = on_day(device, "2027-01-03 12:00").fill().counted("daily")
    before = player.set_clock(local("2027-01-04 23:50")).reload().fill(10).state()
    player.set_clock(local("2027-01-05 00:01")).sees("Today’s #5")
    assert player.reload().state()["grid"] == before["grid"]
    player.fill().act("today").sees("Daily #5").fill().sees("3-day streak", "#result")
    expect(player.act("records").figure("Current streak")).to_have_text("3")
    player.close().set_clock(local("2027-01-07 08:00")).act("records")
    expect(player.figure("Current streak")).to_have_text("0")
    expect(player.figure("Longest streak")).to_have_text("3")


def test_the_calendar_opens_past_dailies_as_late(device):
    player = on_day(device, "2027-02-02 12:00").act("calendar")
    expect(player.sheet().locator(".calendar button")).to_have_count(2)
    score = player.press("Month before").press("Daily #31,").sees("late", "#caption").fill().state()["score"]
    assert "Daily #31 (late)" in player.copied("copy")
    expect(player.act("records").figure("Longest streak")).to_have_text("0")
    player.act("calendar").press(f"Daily #31, late, scored {score}")
    player.open("daily/34").sees("Daily #34 is not open yet")


def test_the_result_is_copied_and_shared(device):
    player = on_day(device, "2027-01-09 12:00", script="navigator.share = async ({text}) => { window.shared = text }")
    score = player.fill().state()["score"]
    text = player.copied("copy")
    assert re.fullmatch(
        rf"Poker Squares Daily #9\n{score} points · Rank: [\w ]+\n\W{{5}}\n\W{{5}}\n{player.url}#challenge=\w+", text
    )
    player.act("share").until("window.shared")
    assert player.page.evaluate("shared") == text


def test_without_a_clipboard_or_a_working_share_the_text_is_shown(device):
    script = """Object.defineProperty(navigator, 'clipboard', {value: undefined});
        navigator.share = () => { throw new TypeError('no') }"""
    player = device(script).open("daily").fill()
    for action in ("copy", "share"):
        expect(player.act(action).sheet().get_by_role("textbox")).to_have_value(re.compile("Poker Squares Daily"))
        player.close()
