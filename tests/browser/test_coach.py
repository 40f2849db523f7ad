import re

import pytest
from playwright.sync_api import expect

from tests.support.player import COACH_PATIENCE

# The page's own time limits, cut short.
# Time limits run out at once, but only while `hasty` is set: a slow machine must not trip them.
HASTY = "setTimeout = ((set) => (run, delay) => set(run, delay == 5000 && window.hasty ? 50 : delay))(setTimeout)"


def hinted(player):
    player.page.keyboard.press("t")
    player.page.locator(".cost").first.wait_for(timeout=COACH_PATIENCE)
    return player


def fetched_coach(pages):
    return any("pyodide" in path for path, _ in pages.sent)


def test_a_hint_prices_every_cell_and_marks_the_game(player, pages):
    player.fill(15).sees("forfeits best", "#actions")
    assert not fetched_coach(pages), "Save-Data is on"
    pages.delay = {"pyodide.asm.wasm": 1}
    player.act("hint").sees("Loading the coach")
    hinted(player).sees("hinted", "#caption")
    expect(player.page.locator("[data-legal] .cost")).to_have_count(10)
    expect(player.page.locator("[data-cursor]")).to_have_text("Best")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".cost")).to_have_count(0)
    player.fill().sees("Coach", "#result").act("records")
    expect(player.figure("Best")).to_have_text("–")
    player.sees("as you finish rounds without hints")


def test_a_review_adds_up_steps_and_leads_to_practice(device):
    player = device(save_data=False).open("daily").fill()
    finished = player.state()
    player.sees("Coach", "#result", COACH_PATIENCE)
    review = player.review()
    assert review["par"] + review["luck"] - review["lost"] == pytest.approx(finished["score"], abs=1e-6)
    player.sees("One thing to learn")
    player.sees("Best found", "#others")
    yours, coachs, best = map(int, player.sheet().locator("#others figcaption b").all_inner_texts())
    assert finished["score"] == yours < coachs <= best
    player.sees(str(coachs), "#coach-score")

    player.sheet().locator(".list button").first.click()
    player.press("Coach’s cell")
    expect(player.sheet().locator("#step-grid .coachs .face")).to_have_count(1)
    expect(player.sheet().locator("#step-grid i b").first).to_contain_text("%")
    player.press("Row 5, column 5").sees(re.compile("at row 5, column 5.*Expected"), "#step-words")
    for key in ("Home", "ArrowRight", "l"):
        player.page.keyboard.press(key)
    expect(player.sheet().locator("#step-grid .face")).to_have_count(3)
    player.sheet().locator('.step[data-value="9"]').click()
    player.sees("Card 10:", "#step-words")

    player.until("localStorage['poker-squares:list:leaks']")
    stored = player.storage()
    player.press("Try again from here").sees("Practice")
    assert player.state()["grid"] == finished["grid"][:9] + [None] * 16
    player.click(player.cell(24)).sees(re.compile("coach|That cost|Well found"), "#remark")
    assert player.act("undo").placed() == 9
    player.fill().review()
    player.close().act("next").sees("Card 10:", "#step-words")
    assert player.state()["grid"] == finished["grid"]
    # The daily's save may have gone by now, since its game is in history.
    assert dict(player.storage().items() - stored.items()) == {}
    # Only now, since a copied result is stored, and listed at some later moment.
    assert "· Coach " in player.close().copied("copy")
    player.act("records").sees(f"Lately {review['lost']:.1f} a round")


def test_a_stalled_or_damaged_download_ends_in_plain_words_and_a_retry_that_works(device, pages):
    player = device(HASTY, offline_play=True).open("waste").installed().fill(3)
    whole, pages.delay = pages.files, {"coach.zip": 3}
    player.page.evaluate("hasty = true")
    player.act("hint").sees("its download stalled").page.evaluate("hasty = false")
    pages.delay = {}
    pages.files = {path: data[:-1] + b"?" if path.endswith("coach.zip") else data for path, data in whole.items()}
    player.act("hint-again").sees("arrived damaged")
    player.fill().act("review").sees("The coach is not available", "#sheet")
    pages.files = whole
    player.press("Try again")
    expect(player.page.locator("#review")).to_have_attribute("data-par", re.compile(r"\d"), timeout=COACH_PATIENCE)
    assert "with hints" not in player.close().copied("copy")

    player.page.workers[0].evaluate("setTimeout(close)")
    player.page.evaluate("hasty = true")
    player.act("next").act("hint").sees("stopped answering").page.evaluate("hasty = false")
    player.act("hint-again").page.locator(".cost").first.wait_for(timeout=COACH_PATIENCE)


def test_a_look_costs_only_the_page_and_a_first_game_only_its_own_coach(device, pages):
    pages.level = 6
    player = device(save_data=False, offline_play=True).open().installed().act("help").close().mode("pro").fill(2)
    player.page.wait_for_timeout(1_000)
    assert sum(size for _, size in pages.sent) < 500_000
    player.fill().sees("Coach", "#result", COACH_PATIENCE)
    assert sum(size for _, size in pages.sent) < 5_800_000


def test_after_the_coach_takes_the_tab_down_the_next_visit_plays_without_it(device, pages):
    player = device(save_data=False).open()
    with player.page.expect_worker():
        player.fill(4)
    player.crash()
    again = player.another_tab().open().fill(5)
    again.page.wait_for_timeout(700)
    assert (again.placed(), again.page.workers) == (9, [])
