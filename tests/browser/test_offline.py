import json
import re

import pytest
from playwright.sync_api import expect

from game.engine.rules import SHUFFLE
from game.tools.build import site as build
from game.tools.build.output import write_site
from tests.support.memory import played
from tests.support.player import PHONE

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async (name) => [name, (await (await caches.open(name)).keys()).map(({url}) => url)])))"""


@pytest.fixture
def player(device):
    return device(offline_play=True).open()


@pytest.fixture
def release(monkeypatch):
    """Builds a later release, whose Python, and whose coach, both differ."""

    def later(words):
        packages, archive = build.page_packages, build.coach_archive()

        def reworded(*options):
            first, late = packages(*options)
            # As long as the words that it replaces, since bytecode holds each string's length.
            return first.replace(b"Free play", words.encode()), late

        with monkeypatch.context() as patch:
            patch.setattr(build, "page_packages", reworded)
            patch.setattr(build, "coach_archive", lambda: words.encode() + archive)
            return build.site_files()

    return later


def check_for_update(player):
    """Returns once the browser has taken or refused whatever is deployed."""
    # Chromium puts an update off for half a minute if the old worker is in use just then.
    player.page.wait_for_selector("#side .face", state="attached")
    player.page.wait_for_timeout(400)
    player.page.evaluate(
        "async () => void (window.next = (await (await navigator.serviceWorker.ready).update()).installing)"
    )
    player.until("!next || ['activated', 'redundant'].includes(next.state)")


def go_offline(player, pages):
    pages.down = True
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    return player


def test_everything_plays_offline_after_one_visit(player, pages):
    grid = player.fill(4).installed().state()["grid"]
    again = go_offline(player, pages).another_tab()
    again.page.goto(pages.url + "index.html?from=home-screen")
    assert again.ready().state()["grid"] == grid
    again.mode("ultra").fill().act("help").sees("Twenty-five cards")


def test_a_return_whose_python_is_slow_still_draws_the_table_and_finishes_loading(player):
    player.installed().page.add_init_script("WebAssembly.instantiateStreaming = () => new Promise(() => {})")
    player.page.reload()
    player.page.evaluate("new Promise(requestAnimationFrame)")
    expect(player.sees("Shuffling").cell(0)).to_be_visible()
    expect(player.page.locator("#failure")).to_be_hidden()


def test_an_update_arrives_whole_and_keeps_the_game(player, pages, release):
    player.page.evaluate("caches.open('another-project').then((cache) => cache.put('/theirs', new Response()))")
    grid = player.fill(6).installed().state()["grid"]
    old, new = pages.files, release("  second!")

    pages.files = new | {"index.html": old["index.html"]}
    check_for_update(player)
    player.reload().sees("Free play", "#caption")

    pages.files = new
    check_for_update(player)
    player.sees("A new version is ready")
    pages.down = True
    with player.page.expect_event("load"):
        player.act("reload")
    assert player.ready().sees("second!").state()["grid"] == grid

    pages.down, pages.files = False, release("  third!!")
    check_for_update(player)
    cached = player.page.evaluate(CACHED)
    assert len(cached.pop("another-project")) == 1
    [ours] = cached.values()
    assert sum("index.html" in url for url in ours) == 2, "this release and the last"


def test_after_one_round_the_coach_works_offline_in_every_mode_and_through_an_update(device, pages, release):
    player = device(save_data=False, offline_play=True).open("standard").installed().fill()
    player.until(f"Object.values(await ({CACHED})())[0].filter((url) => url.endsWith('.bin')).length == 7", 90_000)
    pages.files = release("  second!")
    check_for_update(player)
    go_offline(player, pages).reload()
    assert player.mode("pro").fill().review()["par"] > 60
    player.given(played(SHUFFLE, 1, 0)).sees("Target", "#ladder", 90_000).open("drill").sees(
        "Where does this card belong?"
    )
    player.act("friends").act("invite").page.locator("#qr svg").wait_for()


@pytest.mark.parametrize("evicted", ["/./", "/wasm|late/"], ids=["all", "some"])
def test_one_visit_refills_an_evicted_cache(player, pages, evicted):
    count = f"Object.values(await ({CACHED})())[0]?.filter((url) => !url.endsWith('.json')).length"
    whole = player.installed().page.evaluate(f"async () => {count}")
    player.page.evaluate(f"""async () => {{
        const cache = await caches.open((await caches.keys())[0]);
        for (const request of await cache.keys()) if ({evicted}.test(request.url)) await cache.delete(request);
    }}""")
    player.reload().until(f"{count} == {whole}")
    go_offline(player, pages).reload().act("help").sees("Twenty-five cards")


def test_a_game_plays_to_its_end_without_the_rest_of_the_page_which_can_be_fetched_again(device, pages):
    whole = pages.files
    pages.files = {path: data for path, data in whole.items() if not path.endswith("late.pack")}
    player = device().open().fill().counted("free").sees("Personal best")
    player.act("records").sees("could not be fetched")
    pages.files = whole
    player.act("fetch-late").sees("Hands made", "#sheet")


def test_it_can_be_installed_and_unfurls(device, pages):
    player = device(offline_play=True, **PHONE).open().installed()
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = [icon["src"] for icon in json.loads(manifest["data"])["icons"]]
    picture = player.page.get_attribute('[property="og:image"]', "content")
    assert all(pages.files[path].startswith(b"\x89PNG") for path in [*icons, picture])
    assert [path for path, size in pages.sent if path.startswith("/")] == [], "nothing that it asks for is missing"


def test_the_board_is_drawn_before_python_starts_and_does_not_move(device, pages):
    player, held = device(**PHONE), []
    player.page.route("**/micropython.wasm", lambda route: held.append(route))
    player.page.goto(pages.url + "#ultra", wait_until="domcontentloaded")
    boxes = [player.cell(cell).bounding_box() for cell in (0, 24)]
    assert player.page.get_attribute("html", "data-ready") is None
    while not held:
        player.page.wait_for_timeout(25)
    held[0].continue_()
    assert [player.ready().cell(cell).bounding_box() for cell in (0, 24)] == boxes


@pytest.mark.parametrize("broken", ["micropython.wasm", "pyscript.js", "page cut short", "python"])
def test_a_failed_start_says_what_to_do(device, pages, broken):
    pages.files = {path: data for path, data in pages.files.items() if not path.endswith(broken)}
    if broken == "python":
        pages.files["index.html"] = pages.files["index.html"].replace(b"game.page.start", b"game.page.nope")
    elif broken == "page cut short":
        pages.files["index.html"] = pages.files["index.html"][:-9_000]
    player = device()
    player.page.goto(pages.url)
    player.sees(re.compile(r"^The game could not start, since part .* untouched\.$"), "#failure").page.close()
    device.faults.clear()


def test_opened_from_disk_it_says_how_to_serve_it(device, site, tmp_path):
    write_site(site, tmp_path)
    player = device()
    player.page.goto((tmp_path / "index.html").as_uri())
    player.sees("needs a web server").sees("python3 -m http.server").page.close()
    device.faults.clear()


def test_the_policy_allows_no_script_but_our_own(player, device):
    player.page.evaluate("""() => {
        document.body.append(Object.assign(document.createElement("script"), {textContent: "window.ran = 1"}));
        setTimeout("window.ran = 2");
    }""")
    player.page.wait_for_timeout(200)
    assert player.page.evaluate("window.ran") is None
    assert device.faults
    device.faults.clear()
