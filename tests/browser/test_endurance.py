import os
import random
from datetime import UTC, datetime, timedelta

from game.engine.rules import MODES
from game.records.play import Entry
from tests.support.memory import Tab
from tests.support.player import FILL_STORAGE, MAKE_ROOM, PHONE
from tests.support.profile import Profile

SEED, STEPS = map(int, os.environ.get("MONKEY", "1 100").split())  # for a longer hunt
KEYS = ["ArrowUp", "ArrowLeft", "j", "Enter", "Enter", "Space", "Escape", "Tab", "n", "s", "u", "?", "t", "r", "z"]
# Erasing is meant to lose games, and a file picker, a download or another site would only slow the monkey down.
SPARED = "[data-do=erase], [data-do=download], a[target], [type=file]"
PICK_A_CONTROL = f"""(pick) => {{
    const scope = document.querySelector("dialog[open]") ?? document;
    const all = [...scope.querySelectorAll("button, summary")];
    const controls = all.filter((each) => each.checkVisibility() && !each.matches("{SPARED}"));
    const control = controls[Math.floor(pick * controls.length)];
    control.scrollIntoView({{block: "nearest"}});
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}}"""
READ_GAMES = (
    "() => Object.keys(localStorage).filter((key) => /:(save|history):/.test(key)).map((key) => localStorage[key])"
)


def attempts(lines):
    return {(entry.id, entry.moves.rstrip(".")) for entry in map(Entry, filter(None, lines)) if entry.moves != "."}


def stored(player):
    return attempts("\n".join(player.page.evaluate(READ_GAMES)).split("\n"))


def missing(player, wanted):
    found = stored(player)
    return [each for each in wanted if not any(name == each[0] and moves.startswith(each[1]) for name, moves in found)]


def test_a_monkey_causes_no_error_and_loses_no_placement(playwright, pages, tmp_path):
    chance, now = random.Random(SEED), datetime(2027, 3, 12, 22, tzinfo=UTC)
    faults, must_exist, elsewhere = [], set(), Tab(day=71)

    def prepare(context):
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.clock.set_system_time(now)

    def two_tabs(first):
        return [first.open(), first.another_tab().open()]

    def check():
        # Writes take a moment to reach another tab, and what storage had refused a little longer.
        any(not missing(tab, must_exist) or tab.page.wait_for_timeout(100) for _ in range(100))
        assert (missing(tab, must_exist), faults) == ([], []), f"at step {step}"
        must_exist.update(stored(tab))

    options = {"timezone_id": "America/New_York", "reduced_motion": "reduce", **PHONE}
    with Profile(playwright, tmp_path, pages.url, prepare, **options) as profile:
        tabs = two_tabs(profile.start())
        tab = tabs[0]
        for step in range(1, STEPS + 1):
            roll = chance.random()
            if step % 45 == 0:
                # What filled the storage may have reached the disk, and its removal not.
                first = profile.kill().start().open()
                first.page.evaluate(MAKE_ROOM)
                tabs = two_tabs(first.reload())
                tab = tabs[0]
            elif roll < 0.28:
                spot = tab.page.evaluate(PICK_A_CONTROL, chance.random())
                for _ in range(chance.choice([1, 1, 2])):
                    tab.page.touchscreen.tap(*spot)
            elif roll < 0.53:
                if not tab.page.evaluate(f"document.activeElement.matches('{SPARED}')"):
                    tab.page.keyboard.press(chance.choice(KEYS))
            elif roll < 0.75:
                tab.fill(chance.choice([1, 3, 25]))
            elif roll < 0.86:
                tab.open(chance.choice(MODES))
            elif roll < 0.88:
                tab.reload()
            elif roll < 0.93:
                tab = tabs[tab is tabs[0]]
                tab.page.bring_to_front()
            elif roll < 0.95:
                play = elsewhere.play(chance.choice(["daily", "daily/70", "pro"]), chance.choice([4, 25]), pick=step)
                tab.reload().act("records").act("backup").upload(elsewhere.backup().encode()).sees("Imported")
                must_exist |= attempts([play.line()])
            elif roll < 0.97:
                tab.page.evaluate(FILL_STORAGE)
                grid = tab.open("standard").fill().state()["grid"]
                tab.page.evaluate(MAKE_ROOM)
                tab.open("ultra").until("/[a-y]{25}/.test(localStorage['poker-squares:save:standard'])")
                assert tab.reload().open("standard").state()["grid"] == grid
            else:
                now += timedelta(hours=chance.choice([-5, 3, 20, 50]))
                tab.set_clock(now)
            check()
        assert (faults, len({name for name, _ in must_exist}) >= 5) == ([], True)
        for mode in ("free", "pro"):
            assert tab.open(mode).state()["grid"] == tab.reload().state()["grid"]


def test_memory_stays_level_over_100_games(player):
    tools = player.page.context.new_cdp_session(player.page)
    play = """async (games) => {
        while (games--) {
            for (let cell; (cell = document.querySelector("[data-legal]")); ) cell.click();
            await new Promise((done) => setTimeout(done));
            document.querySelector('[data-action="next"]').click();
        }
    }"""

    def memory():
        player.journalled("history:free:0")  # writes that are still queued hold their texts
        for _ in range(2):  # the first only lets Python's proxies be released
            player.page.wait_for_timeout(200)
            tools.send("HeapProfiler.collectGarbage")
        return {
            "python": player.page.evaluate("Module.HEAPU8.length"),
            "javascript": tools.send("Runtime.getHeapUsage")["usedSize"],
            "nodes": tools.send("Memory.getDOMCounters")["nodes"],
        }

    player.page.evaluate(play, 30)
    early = memory()
    player.page.evaluate(play, 70)
    for _ in range(10):  # a busy machine is slow to let go, but a leak stays
        late = memory()
        if not (grown := {name: (early[name], late[name]) for name in early if late[name] > 1.25 * early[name]}):
            break
    assert not grown
    player.act("records").sees("100", ".figures")
