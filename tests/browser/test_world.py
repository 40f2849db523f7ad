import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.engine.codes import read_result
from tests.support.player import PHONE

SUNDAY = datetime(2027, 1, 10, 12, tzinfo=UTC)
WEEK, LAST_WEEK = "1799161200", "1798556400"
LONGEST = "W" * 39
DESK = {"viewport": {"width": 1280, "height": 800}}

MOST_LINES = """(cells) => Math.max(...cells.map((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
}))"""


def publish(pages, text):
    pages.files = pages.files | {"world.json": text.encode()}


@pytest.mark.parametrize("screen", [PHONE, DESK], ids=["phone", "desk"])
def test_the_players_place_and_last_weeks_winners_come_before_a_hundred_rows(device, pages, screen):
    player = device(at=SUNDAY, **screen).open("classic").finish_match().counted("classic").act("submit")
    game = read_result(player.sheet().get_by_role("textbox").input_value()).game
    rows = [{"login": f"player-{n}", "score": 1400 - n, "deal": f"{n:08x}"} for n in range(100)]
    rows[1]["login"] = LONGEST
    rows[56] = {"login": "this-player", "score": game.total, "deal": game.seed[:8]}
    lists = json.dumps({"version": 1, "weeks": {WEEK: {"classic": rows}, LAST_WEEK: {"classic": rows[2:]}}})
    publish(pages, lists)

    sheet = player.close().act("world").sees("Your place: 57").sheet()
    for shown in (sheet.get_by_text("this-player"), sheet.locator("h3:text('winners') + table td").first):
        expect(shown).to_be_in_viewport(ratio=1)
    assert sheet.locator("tbody tr").count() <= 13
    expect(player.press("Show all 100").sheet().locator("tr.mine")).to_contain_text("this-player")
    expect(sheet.locator("tbody tr")).to_have_count(103)
    assert sheet.locator("td:not(:nth-child(2))").evaluate_all(MOST_LINES) == 1
    assert player.page.evaluate("(body => body.scrollWidth <= body.clientWidth)(document.querySelector('#sheet-body'))")
    expect(player.press("Show fewer").sheet().get_by_role("button", name="Show all")).to_be_focused()

    publish(pages, lists.replace("1400", "1e999"))
    player.close().act("world").sees("could not be fetched").sees("Your place: 57").sees("1,400")
