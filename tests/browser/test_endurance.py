import random
from datetime import UTC, datetime, timedelta

import pytest

from game.engine.rules import MODES
from game.records.play import Entry

KEYS = ["ArrowUp", "ArrowLeft", "j", "l", "Enter", "Enter", "Enter", "Space", "Escape", "Tab", "n", "s", "u", "?"]
# The coach, a file picker, a download or another site would only slow the monkey down.
CLICK_ANYTHING = """(pick) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const spared = "[data-action=hint], [data-action=review], [data-do=erase], [data-do=download]";
    const all = [...scope.querySelectorAll("button, summary")];
    const controls = all.filter((each) => each.checkVisibility() && !each.matches(spared));
    controls[Math.floor(pick * controls.length)].click();
}"""


def placements(player):
    """By deal, every placement that storage holds."""
    found = {}
    for key, text in player.storage().items():
        if key.split(":")[1] in ("save", "history"):
            for entry in map(Entry, text.split("\n")):
                found[entry.deal] = max(found.get(entry.deal, ""), entry.moves.rstrip("."), key=len)
    return {deal: moves for deal, moves in found.items() if moves}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_causes_no_error_and_loses_no_placement(device, seed):
    chance, now = random.Random(seed), datetime(2027, 3, 12, 22, tzinfo=UTC)
    tabs = [device(at=now, timezone_id="America/New_York", reduced_motion="reduce").open()]
    tabs.append(tabs[0].another_tab().open())
    tab, known = tabs[0], {}
    for _ in range(300):
        roll = chance.random()
        if roll < 0.25:
            tab.page.evaluate(CLICK_ANYTHING, chance.random())
        elif roll < 0.55:
            key = chance.choice(KEYS)
            if not tab.page.evaluate("document.activeElement.matches('[data-do=erase], a[target], [type=file]')"):
                tab.page.keyboard.press(key)
        elif roll < 0.78:
            tab.fill(chance.choice([1, 3, 25]))
        elif roll < 0.88:
            tab.open(chance.choice(MODES))
        elif roll < 0.91:
            tab.reload()
        elif roll < 0.97:
            tab = tabs[tab is tabs[0]]
            # Writes take a moment to reach another tab, though less than a player takes to change tabs.
            assert any(tab.page.wait_for_timeout(100) or tabs[0].storage() == tabs[1].storage() for _ in range(100))
        else:
            now += timedelta(hours=chance.choice([-5, 3, 20, 50]))
            tab.set_clock(now)
        stored = placements(tab)
        assert all(stored.get(deal, "").startswith(moves) for deal, moves in known.items())
        known = stored
    assert len(known) >= 5, "the monkey did play"
    for tab in tabs:
        for mode in MODES:
            shown = tab.open(mode).state()["grid"]
            assert tab.reload().state()["grid"] == shown or mode == "daily"


def test_memory_stays_level_over_500_games(player):
    tools = player.page.context.new_cdp_session(player.page)
    play = """async (games) => {
        while (games--) {
            for (let cell; (cell = document.querySelector("[data-legal]")); ) cell.click();
            await new Promise((done) => setTimeout(done));
            document.querySelector('[data-action="next"]').click();
        }
    }"""

    def memory():
        player.page.wait_for_timeout(300)
        tools.send("HeapProfiler.collectGarbage")
        return {
            "python": player.page.evaluate("Module.HEAPU8.length"),
            "javascript": tools.send("Runtime.getHeapUsage")["usedSize"],
            "nodes": tools.send("Memory.getDOMCounters")["nodes"],
        }

    player.page.evaluate(play, 100)
    early = memory()
    player.page.evaluate(play, 400)
    late = memory()
    assert {name: (early[name], late[name]) for name in early if late[name] > 1.25 * early[name]} == {}
    player.act("records").sees("500", ".figures")
