"""Times the built site in Chromium. Each function gives rows of (what, figure)."""

from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from game.engine.rules import CLASSIC, FREE
from game.records.sharing import challenge_link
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


def tab(context, url, slowdown=1, network=None):
    player = Player(context.new_page(), url)
    tools = context.new_cdp_session(player.page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    if network:
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", network)
    return player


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


def settled(context, url, stored, slowdown):
    player = tab(context, url, slowdown).open().installed().store(stored).reload()
    player.page.wait_for_timeout(1_500 * slowdown)
    return player


def inputs(browser, url, stored, backup, slowdown):
    """One pass over everything that a player does without the coach. Gives samples by name."""
    with visitor(browser) as context:
        player = settled(context, url, stored, slowdown)
        page = player.page
        samples = {"placement by pointer": [], "placement by key": []}
        for mode in ("ultra", "free"):
            player.mode(mode)
            for by_key, times in enumerate(samples.values()):
                times += page.evaluate("(byKey) => stopwatch.placements(250, byKey)", by_key)

        def click(name, selector, until=None):
            samples.setdefault(name, []).append(page.evaluate("([a, b]) => stopwatch.click(a, b)", [selector, until]))

        for n in range(5):
            for mode in ("daily", "classic", "pro", "ultra", "free"):
                click("mode switch", f'nav [href="#{mode}"]')
            click("records", '[data-action="records"]')
            click("history", '[data-do="tab"][data-value="history"]')
            player.close()
            link = challenge_link(played(CLASSIC if n % 2 else FREE, f"link {n}"), 0, "player-1", url)
            opened = "(link) => stopwatch.time(() => location.assign(link), '#rival-figure:not([hidden])')"
            samples.setdefault("opening a link", []).append(page.evaluate(opened, link))
        player.mode("free")
        page.close()

        for _ in range(7):
            player = tab(context, url, slowdown)
            samples.setdefault("start-up", []).append(opening(player)[0])
            player.page.close()

        player = tab(context, url, slowdown).open().act("records").act("backup")
        start = player.page.evaluate("performance.now()")
        player.page.set_input_files("[type=file]", {"name": "backup.txt", "mimeType": "text/plain", "buffer": backup})
        samples["import of 10,000 rounds"] = [player.page.evaluate("stopwatch.appears('#backup-status p')") - start]
        player.sees("Imported", "#backup-status")
        return samples


def coaching(browser, url, stored, slowdown, games):
    with visitor(browser, coach=True) as context:
        player = settled(context, url, stored, slowdown)
        page, samples = player.page, {}
        player.act("hint").page.wait_for_selector(".cost")
        player.fill(1)
        since = page.evaluate("performance.now()")
        for game in range(games):
            while legal := player.state()["legal"]:
                hint = page.evaluate("""stopwatch.click('[data-action="hint"]', '.cost')""")
                samples.setdefault("hint", []).append(hint)
                # The review is asked for on the last card's heels, before the page has begun on it unasked.
                cell = player.state()["cursor"][0] if (len(legal) + game) % 3 else legal[0]
                last = """, document.querySelector('[data-action="review"]').click()""" if len(legal) == 1 else ""
                place = f"""() => (document.querySelector('[data-cell="{cell}"]').click(){last})"""
                took = page.evaluate(f"stopwatch.time({place}, {'`#review`' if last else 'null'})")
            samples.setdefault("review", []).append(took)
            hindsight = page.evaluate("stopwatch.time(() => {}, '#others figure:nth-child(3)')")
            samples.setdefault("hindsight grid", []).append(hindsight)
            player.close().act("next")
        samples["longest main-thread task over 50 ms"] = [page.evaluate("stopwatch.longestTask", since)]
        return samples


def summary(times):
    if len(times) == 1:
        return f"{times[0]:.0f}"
    tail = f"p99 {quantiles(times, n=100)[98]:.1f}" if len(times) >= 200 else f"worst {max(times):.1f}"
    return f"{median(times):.1f} ({tail})"


def compared(empty, full):
    for name in empty:
        ratio = f"{median(full[name]) / median(empty[name]):.2f}×" if median(empty[name]) else ""
        yield name, f"{summary(empty[name]):>24} {summary(full[name]):>24} {ratio:>7}"
