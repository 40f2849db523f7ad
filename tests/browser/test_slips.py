"""Double taps on a phone: the second does nothing, and a quick player is never slowed."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game.engine.rules import FREE
from tests.support.memory import link_to, played
from tests.support.player import PHONE


@pytest.fixture
def phone(device):
    return device(at=datetime(2027, 1, 28, 12, tzinfo=UTC), **PHONE).open()


def button(player, words):
    return player.sheet().get_by_role("button", name=words).first


def test_no_slip_abandons_or_erases(phone):
    match = phone.mode("pro").fill().state()
    phone.double_tap(phone.action("next"), taps=3)
    expect(phone.sheet()).to_be_hidden()
    phone.double_tap(phone.action("next"), taps=3).sees("Abandon this match?")
    phone.double_tap(button(phone, "New match"))
    assert phone.state()["total"] == 0
    assert phone.act("take-back").state()["total"] == match["total"]

    phone.act("records").act("backup")
    erase = button(phone, "Erase everything on")
    box = erase.bounding_box()
    phone.double_tap(erase, at=(box["x"] + box["width"] - 12, box["y"] + 5)).sees("Erase everything?")
    assert phone.reload().state()["total"] == match["total"]


def test_no_slip_places_a_card(phone):
    def slip(control, at=None):
        phone.double_tap(control, at=at)
        expect(phone.sheet()).to_be_hidden()
        expect(phone.page.locator("#toast")).not_to_contain_text("taken")
        return phone.placed()

    assert slip(button(phone.mode("daily").act("calendar"), "Daily #13,")) == 0
    assert slip(button(phone.fill(1).act("records").press("History"), "in progress")) == 1
    assert slip(phone.mode("free").act("next").fill(1).act("next").sheet(), (150, 300)) == 1
    assert slip(button(phone.mode("classic").fill().act("next").act("scorecard"), "Round 2")) == 0
    phone.act("friends").sheet().get_by_label("Paste a link").fill(link_to(played(FREE, 1)))
    assert slip(button(phone, "Open")) == 0
    phone.mode("daily").fill().review()
    phone.page.keyboard.press("Home")
    assert slip(button(phone, "Try again from here")) == 0


def test_25_fast_taps_place_25_cards_and_a_double_tap_one(phone):
    phone.double_tap(phone.cell(0))
    expect(phone.page.locator("#toast")).to_be_empty()
    boxes = [phone.cell(cell).bounding_box() for cell in range(1, 25)]
    for box in boxes:
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert phone.placed() == 25


def test_enter_plays_the_cell_that_the_mouse_previews(player):
    player.page.keyboard.press("ArrowLeft")
    player.cell(3).hover()
    player.page.keyboard.press("Enter")
    assert player.state()["grid"][3]
    player.cell(20).click()
    [cursor] = player.state()["cursor"]
    expect(player.cell(cursor)).to_have_css("outline-style", "solid")
    player.page.keyboard.press("Enter")
    assert player.state()["grid"][cursor]


def test_only_a_press_that_starts_on_the_backdrop_closes_a_sheet(player):
    mouse = player.act("help").sees("Twenty-five").page.mouse
    player.sheet().locator("p").first.hover()
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    expect(player.sheet()).to_be_visible()
    mouse.click(5, 5)
    expect(player.sheet()).to_be_hidden()
