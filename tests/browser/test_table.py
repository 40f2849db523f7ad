"""The table as it is seen and touched: draws, the finish, the guide, dragging, the four places and the side."""

import re

from playwright.sync_api import expect

from game.engine.guide import GUIDED_CELLS
from game.engine.rules import FREE
from tests.support.player import PHONE

VIBRATION = "navigator.vibrate = (pattern) => (window.pulses ??= []).push(pattern)"


def badge(player, line):
    return player.page.locator(f'[data-line="{line}"]')


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_newcomer_is_guided_sees_draws_and_feels_a_big_hand(device):
    player = device(VIBRATION, **PHONE).open().sees("scores as a poker hand", "#remark")
    player.click(player.page.get_by_role("button", name="Show me how")).act("help").close()
    for cell in GUIDED_CELLS[:6]:
        player.cell(cell).tap()
    expect(badge(player, "col-0")).to_have_attribute("data-draw", "flush")
    expect(badge(player, "col-0")).to_contain_text("4/5")
    expect(badge(player, "row-0")).to_contain_text("needs K")
    badge(player, "col-0").tap()
    expect(player.page.locator("#remark .face")).to_have_count(9)
    player.fill(2).sees("Four of a kind +50", "#cheer")
    expect(player.page.locator("[data-cell][data-spot]")).to_have_count(4)
    assert len(player.page.evaluate("pulses.at(-1)")) > 1
    player.fill(1).sees("suits in columns, ranks in rows")
    assert badge(player, "col-0").get_attribute("data-draw") is None
    expect(badge(player, "col-1").locator(".dead")).to_have_count(0)
    player.cell(11).tap()
    expect(badge(player, "col-1").locator(".dead")).to_have_count(1)
    assert "Show me how" not in player.act("next").sees("Free play", "#caption").page.inner_text("body")


def test_the_finish_is_counted_in_view_of_the_grid_and_enter_goes_on(device):
    player = device(reduced_motion="no-preference").open("guide").sees("Royal flush", "#side")
    count = player.fill().page.locator("#count")
    expect(count).to_have_text(re.compile(r"\d"))
    expect(player.sheet()).to_be_hidden()
    player.page.keyboard.press("Shift")
    assert count.inner_text() == ""
    player.sees(f"You {player.state()['score']}", "#result").sees("Rank: ", "#result")
    assert 0 < player.page.locator("[data-idle]").count() < 25
    player.page.keyboard.press("Enter")
    player.sees("Free play", "#caption").fill().page.keyboard.press("Enter")
    assert (player.placed(), count.inner_text()) == (0, "")


def test_the_card_can_be_dragged_by_mouse_and_by_finger(device):
    player = device().open().act("help").close()
    mouse, card = player.page.mouse, player.state()["card"]
    for target, placed in ((player.page.locator("h1"), 0), (player.cell(7), 1), (player.cell(7), 1)):
        assert player.drag(player.page.locator("#current"), target).placed() == placed
    assert player.state()["grid"][7] == card

    player.page.locator("#current").hover()
    mouse.down()
    mouse.move(*centre(player.cell(0)), steps=3)
    player.page.keyboard.press("Enter")
    mouse.move(*centre(player.cell(1)), steps=3)
    mouse.up()
    assert player.placed() == 2, "the card that was picked up has been played"

    phone = device(**PHONE).open().act("help").close()
    phone.drag(phone.page.locator("#current"), phone.cell(18), by_touch=True)
    expect(phone.page.locator("[data-cell][data-card]")).to_have_attribute("data-cell", "18")


def test_play_lists_the_games_and_the_side_follows_the_deal(player):
    assert player.page.locator("nav > *").all_inner_texts() == ["Daily", "Play", "Learn", "Friends"]
    best = player.fill().counted("free").state()["score"]
    rows = player.mode("pro").fill(3).act("games").sheet().locator(".list button")
    expect(rows).to_contain_text([re.compile(f"Free play.*best {best}"), "Classic", "Pro round 1", "Ultra", "Standard"])
    player.press("World High Scores").sees("start empty in").close().close()
    expect(player.page.locator("#side .face")).to_have_count(48)
    expect(player.fill(1).page.locator("#side .face")).to_have_count(47)
    expect(player.page.locator("#pays dd")).to_have_text([str(points) for points in FREE.scoring.points[:0:-1]])


def test_the_browsers_bar_follows_the_theme(device):
    bar = "[...document.querySelectorAll('[name=theme-color]')].find((meta) => matchMedia(meta.media).matches).content"
    player = device(color_scheme="light").open()
    light = player.page.evaluate(bar)
    assert player.act("settings").press("Dark").close().reload().page.evaluate(bar) != light
    player.page.emulate_media(color_scheme="dark")
    assert player.act("settings").press("Light").page.evaluate(bar) == light


def test_the_count_covers_the_name_field_and_not_a_matchs_total(device):
    player = device(reduced_motion="no-preference", **PHONE).open("classic").act("help").close()
    on_top = """async () => {
        for (let cell; (cell = document.querySelector("[data-legal]")); ) cell.click();
        while (!count.textContent) await new Promise((done) => setTimeout(done, 5));
        const boxes = ["name", "win"].map((id) => document.getElementById(id).getBoundingClientRect());
        return boxes.map(({right, bottom}) => document.elementFromPoint(right - 4, bottom - 4).id);
    }"""
    assert player.page.evaluate(on_top) == ["count", "win"]


def test_a_matchs_total_stays_in_view_beside_a_lines_answer(device):
    player = device(**PHONE).open("classic").fill(3).act("help").close()
    player.click(player.page.locator('[data-line="col-0"]')).sees("Column 1", "#remark")
    total, answer = (player.page.locator(each).bounding_box() for each in ("#total-figure", "#remark p"))
    assert answer["y"] + answer["height"] <= total["y"] <= player.cell(0).bounding_box()["y"] - total["height"]
