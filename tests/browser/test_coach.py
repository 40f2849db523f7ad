import re

import pytest
from playwright.sync_api import expect

from game.engine.rules import FREE
from game.records.sharing import challenge_link
from tests.support.memory import played
from tests.support.player import COACH_PATIENCE


def hinted(player):
    player.page.keyboard.press("t")
    player.page.locator(".cost").first.wait_for(timeout=COACH_PATIENCE)
    return player


def fetched_coach(pages):
    return any("pyodide" in path for path, _ in pages.sent)


def test_a_hint_prices_every_cell_and_marks_the_game(player, pages):
    player.fill(8).installed().page.wait_for_timeout(1000)
    assert not fetched_coach(pages), "Save-Data is on"
    pages.delay = {"pyodide.asm.wasm": 2}
    player.act("hint").sees("Loading the coach")
    hinted(player).sees("hinted", "#caption")
    expect(player.page.locator("[data-legal] .cost")).to_have_count(17)
    expect(player.page.locator("[data-cursor]")).to_have_text("Best")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".cost")).to_have_count(0)
    player.fill().sees("Grade", "#result").act("records")
    expect(player.figure("Best")).to_have_text("–")
    player.sees("as you finish rounds without hints").close()

    player.act("next")
    for _ in range(25):
        hinted(player).page.keyboard.press("Enter")
    assert player.review()["lost"] == 0
    player.sees("The coach found no mistake")


def test_only_free_play_has_hints(player):
    for place in ("daily", "classic", "pro", "ultra", challenge_link(played(FREE, 1), 0, "", "")[1:]):
        player.open(place).fill(1)
        expect(player.action("hint")).to_be_hidden()
        player.page.keyboard.press("t")
        expect(player.page.locator("#toast")).to_be_empty()


def test_a_review_adds_up_steps_and_leads_to_practice(device):
    player = device(save_data=False).open("daily").fill()
    finished = player.state()
    player.sees("Grade", "#result", COACH_PATIENCE)
    assert "· Grade " in player.copied("copy")
    review = player.review()
    assert review["par"] + review["luck"] - review["lost"] == pytest.approx(finished["score"], abs=1e-6)
    expect(player.sheet().locator(".list button")).to_have_count(3)
    player.sees("Best found", "#others")
    yours, coachs, best = map(int, player.sheet().locator("#others figcaption b").all_inner_texts())
    assert finished["score"] == yours < coachs <= best

    player.sheet().locator(".list button").first.click()
    expect(player.sheet().locator("#step-grid .coachs")).to_have_count(1)
    for key in ("Home", "ArrowRight", "l"):
        player.page.keyboard.press(key)
    expect(player.sheet().locator("#step-grid .face")).to_have_count(3)
    player.sheet().locator('.step[data-value="9"]').click()
    player.sees("Card 10:", "#step-words")

    stored = player.storage()
    player.press("Try again from here").sees("Practice")
    assert player.state()["grid"] == finished["grid"][:9] + [None] * 16
    player.cell(24).click()
    player.fill().review()
    assert player.close().act("next").state()["grid"] == finished["grid"]
    assert player.storage() == stored
    player.act("records").sees(f"Lately {review['lost']:.1f} a round")


def test_if_the_coach_fails_the_game_goes_on_and_it_can_be_tried_again(player, pages):
    whole = pages.files
    pages.files = {path: data for path, data in whole.items() if not path.endswith("coach.zip")}
    player.fill(3).act("hint").sees("The coach is not available").sees("Try again")
    player.fill().act("review").sees("The coach is not available", "#sheet")
    assert "with hints" not in player.close().copied("copy")
    player.act("review").sees("Try again", "#sheet")
    pages.files = whole
    player.press("Try again")
    expect(player.page.locator("#review")).to_have_attribute("data-par", re.compile(r"\d"), timeout=COACH_PATIENCE)


def test_the_coach_waits_until_the_board_is_playable(device, pages):
    pages.delay = {"micropython.wasm": 3}
    player = device(save_data=False)
    player.page.goto(pages.url, wait_until="domcontentloaded")
    player.page.wait_for_timeout(500)
    assert not fetched_coach(pages)
    player.ready().until("performance.getEntriesByType('resource').some(({name}) => name.includes('pyodide'))")
