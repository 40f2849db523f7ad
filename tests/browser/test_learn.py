"""Drills, leaks and lessons in the page."""

from playwright.sync_api import expect

from game.engine.cards import card_name
from game.engine.drills import parse_drill
from game.engine.habits import HABITS
from game.engine.rules import STANDARD
from game.session.side_games.drilling import stock_lines
from game.tools.paths import ASSETS
from tests.support.memory import Tab, played
from tests.support.player import COACH_PATIENCE, PHONE

STOCK = (ASSETS / "drills" / "stock.txt").read_text()


def test_a_first_visit_to_a_drill_needs_no_worker_and_gives_its_verdict_at_once(device, pages):
    player = device(save_data=False, **PHONE).open("drill")
    verdict = player.page.locator("#verdict")
    for habit, is_right in zip(HABITS, (False, True)):
        drill = parse_drill(stock_lines(STOCK, habit)[0])
        assert player.sees("belong").state()["grid"] == [
            None if card is None else card_name(card) for card in drill.grid
        ]
        cell = drill.best if is_right else drill.tempting
        lost = player.cell(cell).evaluate("(cell) => (cell.click(), verdict.dataset.lost)")
        assert (float(lost), player.state()["card"]) == (drill.costs[cell] / 10, None)
        expect(player.page.locator(".cost").first).to_have_count(int(not is_right))
        player.sees(verdict.inner_text()[-20:], "#announcer").page.keyboard.press("Enter")
    assert not [path for path, _ in pages.sent if "pyodide" in path]
    assert not [key for key in player.storage() if "history" in key]


def test_a_drill_that_cannot_be_fetched_leaves_a_game_to_play_and_a_retry(device, pages):
    whole = pages.files
    for missing, words in (("stock.txt", "drills could not be fetched"), ("late.pack", "could not be fetched")):
        pages.files = {path: data for path, data in whole.items() if not path.endswith(missing)}
        player = device().open("drill").sees(words).fill(2)
        assert player.placed() == 2
    pages.files = whole
    player.open("drill").sees("belong")


def test_earlier_games_become_leaks_with_examples_and_drills(device):
    earlier = Tab()
    earlier.add(played(STANDARD, 1))
    player = (
        device().open().store({"poker-squares:" + key: text for key, text in earlier.storage.items.items()}).reload()
    )
    player.act("help").sees("1 earlier round").press("Fetch the coach").sees(
        "In your last round, mistakes cost", timeout=COACH_PATIENCE
    )
    example = player.sheet().locator('[data-do="example"]').first
    card = example.inner_text().split(",")[0]
    player.click(example).sees(card + ":", "#step-words", COACH_PATIENCE).close()
    player.act("help").press("of your own").sees("one that you missed", "#caption")
