"""Times the built site in Chromium. Each function gives rows of (what, figure)."""

from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from game.engine.rules import CLASSIC, FREE
from tests.benchmarks.regular import backup_of
from tests.support.memory import link_to, played
from tests.support.player import COACH_PATIENCE, SAVE_DATA, Player

NETWORK = {"offline": False, "latency": 85, "downloadThroughput": 9e6 / 8, "uploadThroughput": 9e6 / 8}
SLOWDOWN = 4
PREFIX = "poker-squares:"
_RECORDS = '[data-action="records"]'
# Each sheet's mode, and the controls that lead to it.
SHEETS = {
    **{name: ("free", f'[data-action="{name}"]') for name in ("help", "friends", "settings", "chart", "unseen")},
    "lessons": ("free", '[data-action="help"]', '[data-value="Lessons"]'),
    "invitation": ("free", '[data-action="friends"]', '[data-action="invite"]'),
    "seating": ("free", '[data-action="friends"]', '[data-action="party"]'),
    "records": ("free", _RECORDS),
    "history": ("free", _RECORDS, '[data-do="tab"][data-value="history"]'),
    "backup": ("free", _RECORDS, '[data-action="backup"]'),
    "calendar": ("daily", '[data-action="calendar"]'),
    # A month with every day played, where there is one. Without it, the daily stays on the table.
    "calendar, a full month": ("daily/1200", '[data-action="calendar"]'),
    **{name: ("classic", f'[data-action="{name}"]') for name in ("scorecard", "world")},
}


MOVES = {
    "a swap": ("shuffle", '[data-cell="0"]', '[data-cell="7"]'),
    "a card onto a pile": ("reserve", '[data-pile="0"]'),
    "a drill's verdict": ("drill", "[data-legal]"),
}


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
    # Asking the page anything sooner would run Playwright's own scripts in the time that is being measured.
    with player.page.expect_console_message(lambda message: message.text == "drawn"):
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
        player = tab(context, url, network=NETWORK)
        return first, size, opening(player)[0], player.page.evaluate("stopwatch.drawn")


def start_up(browser, ours, stock, runs):
    pairs = [(visits(browser, ours), visits(browser, stock)) for _ in range(runs)]
    first, size, again, drawn = (median(pair[0][n] for pair in pairs) for n in range(4))
    stock_first, stock_size, stock_again, stock_drawn = (median(pair[1][n] for pair in pairs) for n in range(4))
    yield "first visit", f"{first:.0f} ms against {stock_first:.0f} ms: {stock_first / first:.1f}× sooner"
    yield "transferred until playable", f"{size / 1000:.0f} kB against {stock_size / 1000:.0f} kB"
    yield "return visit", f"{again:.0f} ms against {stock_again:.0f} ms: {stock_again / again:.1f}× sooner"
    yield "  until its next frame is drawn", f"{drawn:.0f} ms against {stock_drawn:.0f} ms: {stock_drawn / drawn:.1f}×"


def first_visits(browser, url):
    """To addresses that need more than the first card does."""
    addresses = {"a friend's link": link_to(played(FREE, 1), "player-1"), "#maverick": "maverick", "#drill": "drill"}
    for name, address in addresses.items():
        times = []
        for _ in range(5):
            with visitor(browser) as context:
                times.append(opening(tab(context, url, network=NETWORK), "#" + address)[0])
        yield name, _summary(times) + " ms"


def friends(browser, url, sociable, slowdown):
    with visitor(browser) as context:
        player = settled(context, url, sociable.storage.items)
        times = {"Friends opens": [], "with its week and its deals": [], "a deal's table": []}
        for _ in range(7):
            with slowed(player, slowdown) as page:
                times["Friends opens"].append(page.evaluate("stopwatch.click", "#to-friends"))
                page.evaluate("stopwatch.click", '[data-action="close"]')
                page.wait_for_timeout(100)
                times["with its week and its deals"].append(page.evaluate("stopwatch.click('#to-friends', '.tally')"))
                times["a deal's table"].append(page.evaluate("stopwatch.click", '[data-do="open"]'))
            player.close().close().until("!history.state")
        yield from ((name, _summary(each) + " ms") for name, each in times.items())
        for count in (10, 1_000) if slowdown == 1 else ():
            links = [link_to(played(FREE, f"{count} {n}"), "player-1", id="id09", site=url) for n in range(count)]
            player.act("friends").sheet().get_by_label("Paste a link").fill(f" {'chat ' * 60}\n".join(links))
            start = page.evaluate("performance.now()")
            took = page.evaluate("stopwatch.click('[data-do=paste]', '#pasted:not(:has(progress))')")
            yield f"a chat with {count:,} links", f"{took:.0f} ms; {_longest_task(player, start)}"
            player.sees(f"Found {count:,} new").close()


def _longest_task(player, since):
    longest = player.page.evaluate("stopwatch.longestTask", since)
    return f"longest task {f'{longest:.0f}' if longest else 'under 50'} ms"


def downloads(browser, pages):
    with visitor(browser, coach=True) as context:
        pages.sent.clear()
        player = tab(context, pages.url).open().installed().act("help")
        player.page.wait_for_timeout(2_000)
        yield "someone who only looks", f"{sum(size for _, size in pages.sent) / 1e3:.0f} kB"
        player.close().fill().sees("Coach", "#result", COACH_PATIENCE)
        yield "by the end of a first game", f"{sum(size for _, size in pages.sent) / 1e6:.2f} MB"
        player.page.wait_for_timeout(12_000)
        yield "with every mode's coach", f"{sum(size for _, size in pages.sent) / 1e6:.2f} MB"


def settled(context, url, stored):
    player = tab(context, url).open().installed().store({PREFIX + key: text for key, text in stored.items()}).reload()
    player.page.wait_for_timeout(2_500)
    return player


def inputs(browser, url, stored, slowdown):
    """Everything that a player does without the coach, as (what, milliseconds), a little at a time."""
    with visitor(browser) as context:
        player = settled(context, url, stored)
        for mode, how in product(("free", "ultra") * 5, ("pointer", "key")):
            with slowed(player.mode(mode), slowdown) as page:
                times, after = page.evaluate("(byKey) => stopwatch.placements(50, byKey)", how == "key")
            yield from {f"placement by {how}": times, "placement, the frame after": after}.items()

        for name, (mode, *controls) in MOVES.items():
            times = []
            for _ in range(15):
                player.open(mode).page.wait_for_timeout(150)
                with slowed(player, slowdown) as page:
                    times.append([page.evaluate("stopwatch.click", each) for each in controls][-1])
                player.page.evaluate("localStorage.removeItem('poker-squares:save:reserve')")
                player.mode("free")
            yield name, times

        for n in range(7):
            with slowed(player, slowdown) as page:
                times = {"mode switch": [page.evaluate("stopwatch.click", "#to-daily")], "sheet: games": []}
                for mode in ("classic", "pro", "ultra", "free"):
                    times["sheet: games"].append(page.evaluate("stopwatch.click", '[data-action="games"]'))
                    times["mode switch"].append(page.evaluate("stopwatch.click", f'#sheet [data-value="{mode}"]'))
                for name, (mode, *controls) in SHEETS.items():
                    page.evaluate("(mode) => stopwatch.time(() => (location.hash = mode))", mode)
                    page.wait_for_timeout(100)
                    times["sheet: " + name] = [[page.evaluate("stopwatch.click", each) for each in controls][-1]]
                    while player.sheet().is_visible():
                        page.evaluate("stopwatch.click", '[data-action="close"]')
                    player.until("!history.state")
                link = link_to(played(CLASSIC if n % 2 else FREE, f"link {n}"), "player-1", site=url)
                shown = "#rival-figure:not([hidden])"
                opened = page.evaluate(f"(link) => stopwatch.time(() => location.assign(link), '{shown}')", link)
            yield from times.items()
            yield "opening a link", [opened]
        player.mode("free").page.close()

        for _ in range(9):
            player = tab(context, url)
            with slowed(player, slowdown):
                ready, _ = opening(player)
            player.page.close()
            yield "start-up", [ready]


def imports(browser, url):
    for games in (1_000, 10_000, 25_000, 50_000):
        with visitor(browser) as context:
            player = settled(context, url, {}).act("records").act("backup")
            for what, backup in ((f"{games:,} games", backup_of(range(games))), ("  then 1 more", backup_of([games]))):
                start = player.page.evaluate("performance.now()")
                player.upload(backup)
                end = player.page.evaluate("stopwatch.appears('#backup-status p')")
                player.sees("Imported", "#backup-status").page.wait_for_timeout(2_000)
                yield what, f"{(end - start) / 1000:.1f} s; {_longest_task(player, start)}"


def coaching(browser, url, stored):
    """A game with a hint at every card, and then rounds at a card a second with the review asked for at once.

    Never slowed, since Chromium would slow the page and not the worker.
    """
    with visitor(browser, coach=True) as context:
        player = settled(context, url, stored)
        page = player.page
        player.fill(3).act("hint").page.wait_for_selector(".cost")
        for _ in range(3):
            player.reload().page.wait_for_timeout(500)
            yield "a first hint, with the worker to start", [page.evaluate("stopwatch.hint()")]
        player.fill().act("next").page.wait_for_timeout(8_000)
        hints = []
        for _ in range(25):
            hints.append(page.evaluate("stopwatch.hint()"))
            page.evaluate("stopwatch.click", "[data-cursor]")
        yield "hint", hints
        for _ in range(5):
            player.mode("shuffle").sees("Target", "#ladder", COACH_PATIENCE).act("finish")
            yield "Shuffle's target", [page.evaluate("stopwatch.click('[data-action=next]', '#links:empty')")]
        for mode in ("free", "daily", "ultra", "waste"):
            if player.mode(mode).placed():
                player.act("next")
            since = page.evaluate("performance.now()")
            times = {
                "review and the coach's score": [page.evaluate("stopwatch.roundAndReview()")],
                "hindsight grid, after that": [
                    page.evaluate("stopwatch.time(() => {}, '#others figure:nth-child(3)')")
                ],
                "longest task, if over 50 ms": [page.evaluate("stopwatch.longestTask", since)],
            }
            player.close()
            yield from times.items()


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
