"""Redraws the committed pictures from the real site: `make pictures`."""

import base64

from playwright.sync_api import sync_playwright

from game.engine.rules import FREE
from game.records.play import Play
from game.tools.build.site import site_files
from game.tools.coaches import load_coach
from game.tools.paths import ASSETS, ROOT
from tests.support import chromium
from tests.support.memory import played
from tests.support.pages import Pages
from tests.support.player import COACH_PATIENCE, Player

ICONS = ASSETS / "icons"
DEAL = "picture"
FONT = "document.documentElement.style.fontFamily = 'Inter, system-ui'"


def image(data, style, kind="png"):
    return f'<img style="{style}" src="data:image/{kind};base64,{base64.b64encode(data).decode()}">'


def compose(browser, path, width, height, background, *parts):
    page = browser.new_page(viewport={"width": width, "height": height})
    layout = "margin:0;height:100vh;display:flex;align-items:center;justify-content:space-evenly"
    page.set_content(f'<body style="{layout};background:{background};font-family:Inter,system-ui">{"".join(parts)}')
    page.screenshot(path=path)


def phone(browser, url, scheme):
    options = {
        "viewport": {"width": 390, "height": 760},
        "device_scale_factor": 2,
        "has_touch": True,
        "is_mobile": True,
    }
    context = browser.new_context(color_scheme=scheme, reduced_motion="reduce", **options)
    save = Play(played(FREE, DEAL, 0)).line()
    context.add_init_script(f"localStorage['poker-squares:save:free'] ??= {save!r}")
    context.add_init_script("""localStorage['poker-squares:settings'] ??= '{"naming": "hidden"}'""")
    player = Player(context.new_page(), url).open()
    player.page.evaluate(FONT)
    return player


def play(player, cells):
    for cell in cells:
        player.cell(cell).tap()
    player.page.wait_for_timeout(300)
    return player


def coachs_cells(stray=()):
    """With a few cards put on the last empty cell instead."""
    round, coach = played(FREE, DEAL, 0).round, load_coach(FREE)
    while not round.finished:
        values = coach.values(round.seen())
        round = round.place(max(values) if len(round.moves) in stray else max(values, key=values.get))
    return round.moves


def main():
    icon = (ICONS / "icon.svg").read_bytes()
    with sync_playwright() as playwright, Pages(site_files()) as pages:
        browser = chromium.launch(playwright)
        for size in (192, 512):
            # Inside the middle 80%, which is all that a launcher's mask promises to keep.
            compose(browser, ICONS / f"icon-{size}.png", size, size, "#1c6148", image(icon, "width:76%", "svg+xml"))

        playing = play(phone(browser, pages.url, "light"), coachs_cells()[:16])
        shots, felt = [playing.page.screenshot()], playing.page.locator(".felt").screenshot(omit_background=True)
        for scheme in ("dark", "light"):
            player = play(phone(browser, pages.url, scheme), coachs_cells(stray=(18,)))
            player.sees("Coach", "#result", COACH_PATIENCE)
            if scheme == "light":
                player.review()
                player.sees("Best found", timeout=COACH_PATIENCE)
            shots.append(player.page.screenshot())

        framed = [image(shot, "height:760px;border-radius:22px;box-shadow:0 6px 24px #0006") for shot in shots]
        compose(browser, ROOT / "docs" / "screenshot.png", 1320, 840, "#1c6148", *framed)
        words = "<h1 style='font-size:92px;line-height:1;margin:0'>Poker<br>Squares</h1><p>25 cards. Ten poker hands."
        title = f'<div style="color:#1b2620;font-size:38px">{words}</div>'
        compose(browser, ICONS / "preview.png", 1200, 630, "#f5f2e9", title, image(felt, "height:560px"))


if __name__ == "__main__":
    main()
