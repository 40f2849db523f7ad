"""Times the built site in Chromium. Each function gives rows of (what, figure)."""

from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from game.engine.rules import CLASSIC, FREE, MODES
from game.records.friends.links import challenge_link
from tests.support.memory import played
from tests.support.player import COACH_PATIENCE, SAVE_DATA, Player

NETWORK = {"offline": False, "latency": 85, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
SLOWDOWN = 4


@contextmanager
def visitor(browser, coach=False):
    with browser.new_context(viewport={"width": 390, "height": 780}) as context:
        context.set_default_timeout(COACH_PATIENCE)
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        if not coach:
            context.add_init_script(SAVE_DATA)
        yield context


def tab(context, url, network=None):
    player = Player(context.new_page(), url)
    player.tools = context.new_cdp_session(player.page)
    if network:
        player.tools.send("Network.enable")
        player.tools.send("Network.emulateNetworkConditions", network)
    return player


@contextmanager
def slowed(player, slowdown):
    """Only for the moment, since slowing a tab keeps a core busy even while the tab is idle."""
    player.tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield player.page
    player.tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def opening(player, place=""):
    """Milliseconds from navigation to playable, and bytes transferred until then."""
    player.page.goto(player.url + place, wait_until="commit")
    ready = player.page.evaluate("stopwatch.ready")
    return ready, player.page.evaluate("stopwatch.bytesBefore", ready)


def visits(browser, url):
    """A first visit and a return in a new tab, after the browser has had time to keep what it will."""
    with visitor(browser, coach=True) as context:
        player = tab(context, url, network=NETWORK)
        first, size = opening(player)
        player.page.wait_for_timeout(2_000)
        player.page.close()
        return first, size, opening(tab(context, url, network=NETWORK))[0]


def start_up(browser, ours, stock, runs):
    pairs = [(visits(browser, ours), visits(browser, stock)) for _ in range(runs)]
    first, size, again = (median(pair[0][n] for pair in pairs) for n in range(3))
    stock_first, stock_size, stock_again = (median(pair[1][n] for pair in pairs) for n in range(3))
    yield "first visit", f"{first:.0f} ms against {stock_first:.0f} ms: {stock_first / first:.1f}× sooner"
    yield "transferred until playable", f"{size / 1000:.0f} kB against {stock_size / 1000:.0f} kB"
    yield "return visit", f"{again:.0f} ms against {stock_again:.0f} ms: {stock_again / again:.1f}× sooner"


def settled(context, url, stored):
    player = tab(context, url).open().installed().store(stored).reload()
    player.page.wait_for_timeout(2_500)
    return player


def inputs(browser, url, stored, slowdown, backup):
    """Everything that a player does without the coach, as (what, milliseconds), a little at a time."""
    with visitor(browser) as context:
        player = settled(context, url, stored)
        for mode, how in product(("free", "ultra") * 5, ("pointer", "key")):
            with slowed(player.mode(mode), slowdown) as page:
                times = page.evaluate("(byKey) => stopwatch.placements(50, byKey)", how == "key")
            yield f"placement by {how}", [handled for handled, _ in times]
            yield f"  by {how}, with style and layout", [laid_out for _, laid_out in times]

        for n in range(5):
            with slowed(player, slowdown) as page:
                switches = [page.evaluate("stopwatch.click", f'nav [href="#{mode}"]') for mode in MODES[::-1]]
                records = page.evaluate("stopwatch.click", '[data-action="records"]')
                history = page.evaluate("stopwatch.click", '[data-do="tab"][data-value="history"]')
                player.close()
                link = challenge_link(played(CLASSIC if n % 2 else FREE, f"link {n}"), 0, "player-1", url)
                shown = "#rival-figure:not([hidden])"
                opened = page.evaluate(f"(link) => stopwatch.time(() => location.assign(link), '{shown}')", link)
            yield from {"mode switch": switches, "records": [records], "history": [history]}.items()
            yield "opening a link", [opened]
        player.mode("free").page.close()

        for _ in range(15):
            player = tab(context, url)
            with slowed(player, slowdown):
                ready, _ = opening(player)
            player.page.close()
            yield "start-up", [ready]

        player = tab(context, url).open().act("records").act("backup")
        with slowed(player, slowdown) as page:
            start = page.evaluate("performance.now()")
            end = player.upload(backup).page.evaluate("stopwatch.appears('#backup-status p')")
        player.sees("Imported", "#backup-status")
        yield "import of 10,000 rounds", [end - start]


def coaching(browser, url, stored, slowdown):
    """Games with a hint at every card and a review at the end, with the worker started."""
    with visitor(browser, coach=True) as context:
        player = settled(context, url, stored)
        player.act("hint").page.wait_for_selector(".cost")
        for game in range(6):
            with slowed(player, slowdown) as page:
                since, hints = page.evaluate("performance.now()"), []
                for left in range(25, 0, -1):
                    hints.append(page.evaluate("stopwatch.hint()"))
                    state = player.state()
                    cell = state["cursor"][0] if (left + game) % 3 else state["legal"][0]
                    review = page.evaluate("([cell, last]) => stopwatch.place(cell, last)", [cell, left == 1])
                hindsight = page.evaluate("stopwatch.time(() => {}, '#others figure:nth-child(3)')")
                longest = page.evaluate("stopwatch.longestTask", since)
            player.close().act("next")
            yield from {"hint": hints, "review": [review], "hindsight grid, after that": [hindsight]}.items()
            yield "longest task, if over 50 ms", [longest]


def compared(empty, full):
    """Runs two passes turn about, so that a noisy moment on the machine falls on both."""
    samples = {}
    for pair in zip(empty, full, strict=True):
        for side, (name, times) in enumerate(pair):
            samples.setdefault(name, ([], []))[side].extend(times)
    for name, (few, many) in samples.items():
        ratio = f"{median(many) / median(few):.2f}×" if median(few) else ""
        yield name, f"{_summary(few):>24} {_summary(many):>24} {ratio:>7}"


def _summary(times):
    if len(times) == 1:
        return f"{times[0]:.0f}"
    tail = f"p99 {quantiles(times, n=100)[98]:.1f}" if len(times) >= 200 else f"worst {max(times):.1f}"
    return f"{median(times):.1f} ({tail})"
