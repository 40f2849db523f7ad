"""One tab, driven as a player would drive it, and read through the page contract."""

from contextlib import suppress
from tempfile import NamedTemporaryFile, TemporaryDirectory

from playwright.sync_api import Error, expect

from game.engine.cards import parse_card
from game.records.play import Play

# With Save-Data on, the coach waits to be asked, which keeps tests that do not need it quick.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
COACH_PATIENCE = 90_000
_UPLOADS = TemporaryDirectory()

STATE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const one = (selector) => document.querySelector(selector);
    return {
        grid: all("[data-cell]").map((cell) => cell.dataset.card ?? null),
        legal: all("[data-legal]").map((cell) => +cell.dataset.cell),
        cursor: all("[data-cursor]").map((cell) => +cell.dataset.cell),
        card: one("#current").dataset.card ?? null,
        on_deck: one("#on-deck").dataset.card ?? null,
        points: Object.fromEntries(all("[data-line]:not([hidden])").map((b) => [b.dataset.line, +b.dataset.points])),
        score: +one("#score").textContent,
        total: +one("#total").textContent,
    };
}"""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; n++)
        try { localStorage["filler" + n] = "x".repeat(size) } catch { size >>= 1 }
}"""
MAKE_ROOM = (
    "() => Object.keys(localStorage).filter((key) => /^filler/.test(key)).forEach((key) => delete localStorage[key])"
)
_ELSEWHERE = "document.body.dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 1, clientX: -99}))"
_STOP_THE_WATCH = "void ((now) => (window.running = performance.now, performance.now = () => now))(performance.now())"
_JOURNAL = """(key) => new Promise((done) => (indexedDB.open("poker-squares:journal").onsuccess = ({target}) => (
    target.result.transaction("values").objectStore("values").get(key).onsuccess = done)))"""
_FILL = """(count) => {
    for (let cell; count-- && (cell = document.querySelector("[data-legal]")); ) cell.click();
}"""


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, place=""):
        self.page.goto(self.url + (place and "#" + place))
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=COACH_PATIENCE)
        return self

    def state(self):
        return self.page.evaluate(STATE)

    def placed(self):
        return sum(card is not None for card in self.state()["grid"])

    def cards(self):
        return [name and parse_card(name) for name in self.state()["grid"]]

    def cell(self, cell):
        return self.page.locator(f'[data-cell="{cell}"]')

    def action(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def act(self, name):
        self.click(self.action(name).last)
        return self

    def press(self, words):
        return self.click(self.sheet().get_by_role("button", name=words).first)

    def click(self, control):
        """A deliberate click, which the page must not take for the second of a double click."""
        self.page.evaluate(_ELSEWHERE)
        control.click()
        return self

    def mode(self, name):
        self.page.dispatch_event("#to-daily" if name == "daily" else "#to-play", "click")
        if name != "daily":
            self.page.dispatch_event(f'#sheet [data-value="{name}"]', "click")
        return self

    def double_tap(self, control, taps=2, at=None):
        """As a thumb does it, a few pixels off. The page's watch stands still, or a busy machine would part them."""
        control.scroll_into_view_if_needed()
        self.page.wait_for_timeout(450)
        box = control.bounding_box()
        x, y = at or (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tools = self.page.context.new_cdp_session(self.page)
        self.page.evaluate(_STOP_THE_WATCH)
        for n in range(taps):
            for kind, points in (("touchStart", [{"x": x + 3 * n, "y": y - 2 * n}]), ("touchEnd", [])):
                tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(100)
        self.page.evaluate("void (performance.now = window.running ?? performance.now)")
        return self

    def drag(self, source, target, by_touch=False):
        boxes = [each.bounding_box() for each in (source, target)]
        start, end = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
        if by_touch:
            tools = self.page.context.new_cdp_session(self.page)
            self.page.evaluate("void (window.lifted = false, onpointerup = () => (lifted = true))")
            for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
                tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.until("lifted")  # so that no key overtakes it
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end, steps=3)
            self.page.mouse.up()
        return self

    def fill(self, count=25):
        """Place cards on the first legal cells, without the wait of real clicks."""
        self.page.evaluate(_FILL, count)
        return self

    def finish_match(self):
        while self.fill().action("next").inner_text() == "Next round":
            self.action("next").dispatch_event("click")
        return self

    def counted(self, book, games=1):
        """Wait until a book of history holds this many games."""
        self.until(
            f"(localStorage['poker-squares:history:{book}:0'] ?? '').split('\\n').filter(Boolean).length == {games}"
        )
        return self

    def journalled(self, key):
        self.until(f"(await ({_JOURNAL})('{key}')).target.result?.text == localStorage['poker-squares:{key}']")
        return self

    def until(self, condition, timeout=30_000):
        # Polled from here, because the page's policy forbids the eval that wait_for_function needs.
        for _ in range(timeout // 25):
            if self.page.evaluate(f"async () => {condition}"):
                return
            self.page.wait_for_timeout(25)
        raise AssertionError(f"never true: {condition}")

    def installed(self):
        self.until("navigator.serviceWorker.controller?.state == 'activated'")
        return self

    def sheet(self):
        return self.page.locator("#sheet")

    def close(self):
        self.act("close")
        return self

    def figure(self, name):
        return self.sheet().locator(f'.figures div:has(dt:text-is("{name}")) dd')

    def sees(self, text, selector="body", timeout=None):
        expect(self.page.locator(selector)).to_contain_text(text, use_inner_text=True, timeout=timeout)
        return self

    def copied(self, action):
        self.act(action).sees("ready to paste")
        return self.page.evaluate("navigator.clipboard.readText()")

    def review(self):
        self.act("review")
        review = self.page.locator("#review")
        review.wait_for(timeout=COACH_PATIENCE)
        return {name: float(review.get_attribute("data-" + name)) for name in ("par", "luck", "lost")}

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, items):
        self.page.evaluate("(items) => void Object.assign(localStorage, items)", items)
        return self

    def given(self, game):
        """Opens this as the player's own game of its mode."""
        self.page.goto(self.url + "notices.txt")
        return self.store({f"poker-squares:save:{game.rules.mode}": Play(game).line()}).open(game.rules.mode)

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url)

    def crash(self):
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://crash")

    def set_clock(self, moment):
        self.page.clock.set_system_time(moment)
        return self

    def upload(self, data):
        # From disk, since Playwright is slow to decode bytes in the page. The page reads it later, so it must stay.
        with NamedTemporaryFile(dir=_UPLOADS.name, suffix=".txt", delete=False) as file:
            file.write(data)
        self.page.set_input_files("[type=file]", file.name)
        return self

    def download(self):
        with self.page.expect_download() as download:
            self.press("Download a backup")
        return download.value.path().read_bytes()
