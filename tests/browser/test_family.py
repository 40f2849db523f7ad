"""Piles, swaps and replays, by mouse, finger and key."""

import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from game.engine.cards import card_name
from game.engine.codes import replay_code
from game.engine.maverick import solution
from game.engine.moves import ends_of, swaps_to
from game.engine.rules import SHUFFLE, STANDARD
from tests.support.memory import played
from tests.support.player import COACH_PATIENCE, PHONE


def pile(player, number=0):
    return player.page.locator(f'[data-pile="{number}"]')


def test_waste_by_tap_key_and_drag_with_its_hint_and_review(device):
    player = device(**PHONE).open("waste")
    player.double_tap(pile(player)).sees("4 left", "#cards").page.keyboard.press("w")
    player.drag(player.page.locator("#current"), pile(player)).sees("2 left", "#cards")
    player.fill(9).act("hint").page.locator(".cost").first.wait_for(timeout=COACH_PATIENCE)
    expect(pile(player)).to_contain_text(re.compile(r"−\d|Best"))
    figures = player.reload().fill().review()
    assert round(figures["par"] + figures["luck"] - figures["lost"], 1) == player.state()["score"]
    player.page.keyboard.press("Home")
    player.sees("on the waste", "#step-words").sees("Best found", timeout=COACH_PATIENCE)
    expect(player.sheet().get_by_role("slider")).to_have_attribute("max", "28")


def test_a_reserves_card_is_tapped_or_dragged_to_its_cell_and_announced(device, pages):
    player = device(save_data=False).open("reserve-2").act("help").close()
    cards = []
    for number in (0, 0, 1):
        cards.append(player.state()["card"])
        player.click(pile(player, number))
    in_hand = player.sees("put on reserve 2", "#announcer").state()["card"]
    player.click(player.page.get_by_role("button", name=re.compile("Pick up .* reserve 1"))).click(player.cell(3))
    player.drag(player.action("top").last, player.cell(4))
    state = player.reload().state()
    assert (state["grid"][3:5], state["card"]) == (cards[1:], in_hand)
    player.act("unseen").sees("On reserve 1").sees("48 cards unseen").close()
    player.fill().sees("of the 100", "#result")
    assert not [path for path, _ in pages.sent if "pyodide" in path]


def test_shuffle_is_swapped_by_tap_key_and_drag_and_has_a_target(device):
    player = device(save_data=False, **PHONE).given(played(SHUFFLE, 1, 0)).sees("Target", "#ladder", COACH_PATIENCE)
    grid = player.state()["grid"]
    player.cell(0).tap()
    player.cell(24).tap()
    player.drag(player.cell(1), player.cell(23), by_touch=True)
    for key in ("ArrowLeft", "Enter", "ArrowUp", "Enter", "z", "y"):
        player.page.keyboard.press(key)
    for one, other in ((0, 24), (1, 23), (22, 17)):
        grid[one], grid[other] = grid[other], grid[one]
    assert player.state()["grid"] == player.reload().state()["grid"] == grid
    command = [sys.executable, "-c", "from game.tools.cli import main; main(['solve'])"]
    solved = json.loads(
        subprocess.run(command, input=json.dumps({"cards": grid}), capture_output=True, text=True).stdout
    )
    player.act("finish").sees(f"Best found {solved['score']}", "#result").act("solution")
    expect(player.sheet().locator(".picture")).to_have_count(2, timeout=COACH_PATIENCE)


def test_maverick_counts_rows_shows_a_solution_and_ends_when_solved(device):
    player = device().open("maverick")
    expect(player.page.locator("[data-line]:not([hidden])")).to_have_count(5)
    cards = tuple(player.cards())
    player.act("solution").sees("✓", "#sheet").close().sees("hinted", "#caption")
    for move in swaps_to(cards, solution(cards)):
        for cell in ends_of(move):
            player.cell(cell).dispatch_event("click")
    assert sorted(player.sees("Solved", "#result").state()["grid"]) == sorted(map(card_name, cards))
    expect(player.act("records").figure("Wins")).to_have_text("1")
    player.close().mode("classic")
    expect(player.page.locator("[data-line]:not([hidden])")).to_have_count(12)


def test_a_daily_is_rearranged_and_dealt_again_and_back_returns_to_it(device):
    player = device().open("daily").fill()
    daily, link = player.state(), player.copied("challenge")
    player.act("rearrange").sees("Rearranging").click(player.cell(0)).click(player.cell(6))
    assert player.reload().state()["grid"][6] == daily["grid"][0]
    player.page.go_back()
    assert player.sees("streak").state() == daily
    player.act("games").act("replays").sees("in progress").sheet().get_by_role("textbox").fill(link)
    assert player.press("Deal").sees("Replay", "#caption").state()["card"] == daily["grid"][0]
    player.fill().sees("counts in no record")
    expect(player.mode("daily").act("records").figure("Games")).to_have_text("1")


def test_a_link_to_a_review_opens_it_on_a_first_visit(device):
    device().open("review=" + replay_code(played(STANDARD, 1))).sees("Review", "#sheet-title")
