"""Every screen: that it fits, passes axe in both themes, and can be used without sight."""

import re

from playwright.sync_api import expect

from game.engine.game import replay
from game.engine.rules import CLASSIC, DAILY, FREE, RESERVE_2, STANDARD
from game.records.play import Play
from game.tools.paths import NODE_MODULES
from game.words.cards import RANK_WORDS
from tests.support.memory import link_to, played
from tests.support.player import COACH_PATIENCE, PHONE

SIZES = [
    (3840, 2160),
    (320, 450),
    (360, 512),
    (360, 640),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1280, 800),
]
MISFITS = """() => {
    const root = document.documentElement, box = (element) => element.getBoundingClientRect();
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const outside = (a, b) => a.left < b.left - 1 || a.top < b.top - 1
        || a.right > b.right + 1 || a.bottom > b.bottom + 1;
    const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
    const parts = shown(".felt, #cards, #ending, .hand dl, .caption, #actions button, nav, .menu, h1 svg");
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
        ...(root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? [root] : []),
        ...parts.filter((each) => outside(box(each), screen)),
        ...parts.filter((each) => parts.some((other) => other != each && overlap(box(each), box(other)))),
        ...shown(".badge b, .badge small").filter((each) => each.scrollWidth > each.parentNode.offsetWidth + 1
            || each.offsetTop < -1 || each.offsetTop + each.offsetHeight > each.parentNode.offsetHeight + 1),
        ...shown("#ladder, #rounds").filter((each) => each.scrollWidth > each.clientWidth + 1
            || shown(".badge").some((badge) => overlap(box(each), box(badge)))),
        ...shown("#remark p").filter((each) => outside(box(each), screen)
            || shown("nav, .felt, #cards, #actions").some((other) => overlap(box(each), box(other)))),
        ...shown("#actions button, nav, #caption").filter((each) => each.scrollWidth > each.clientWidth + 1),
    ].map((each) => each.id || each.className || each.textContent || each.tagName);
}"""

CUT_OFF = """() => {
    const scope = document.querySelector("dialog[open]") ?? document.body, found = [];
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), range = document.createRange();
    for (let text; (text = texts.nextNode()); ) {
        const owner = text.parentElement;
        if (!text.data.trim() || !owner.checkVisibility() || owner.closest(".spoken")) continue;
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        const frame = owner.closest("#actions button, nav, .caption, .hand, .badge, .tabs > *, .figures div, #ladder");
        const within = frame?.getBoundingClientRect() ?? {left: 0, right: 360, top: -1e6, bottom: 1e6};
        const slack = box.height / 4;
        const across = box.left < Math.max(0, within.left) - 1 || box.right > Math.min(360, within.right) + 1;
        if (across || box.top < within.top - slack || box.bottom > within.bottom + slack) found.push(text.data);
    }
    const boxes = [document.documentElement, ...document.querySelectorAll("#sheet-body, #caption")];
    return [...found, ...boxes.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id || "page")];
}"""


def with_a_wordy_result(player):
    """A long rank, a win over the coach and a personal best."""
    cells = (0, 6, 7, 13, 1, 19, 14, 17, 15, 10, 9, 3, 11, 8, 23, 4, 5, 2, 22, 20, 18, 21, 12, 16, 24)
    play = Play(replay(FREE, "4fc82b26aecb47d2", 1, [cells]), lost={0: 0})
    player.store({"poker-squares:save:free": play.line(), "poker-squares:coach-scores": f"{play.id} 100"})
    return player.open("free").sees("Personal best")


def test_the_game_fits_and_uses_its_room(device):
    player = device("navigator.share = () => {}")
    link = link_to(played(CLASSIC, 1))
    for step in (
        lambda: player.open().sees("Show me how"),
        lambda: player.fill(9).sees("16 left"),
        lambda: player.mode("daily").fill().sees("streak"),
        lambda: player.open(link).sees("Challenge").fill(9).sees("16 left"),
        lambda: with_a_wordy_result(player),
        lambda: player.mode("classic").fill().sees("Round 1 done"),
        lambda: player.finish_match().sees("Submit"),
        lambda: player.mode("ultra-round").fill(9).sees("16 left"),
        lambda: player.fill().sees("Rearrange"),
        lambda: player.mode("maverick").sees("A straight or better"),
        lambda: player.mode("reserve-2").sees("Two piles"),
        lambda: player.act("pile").fill(3).sees("4 left"),
        lambda: player.open(link_to(played(RESERVE_2, 1), "Bartholomew Longname")).sees("Two piles"),
        lambda: player.mode("shuffle").sees("Swap any two"),
        lambda: player.open("drill").sees("belong").fill(1).sees("Next drill"),
    ):
        step()
        for width, height in SIZES:
            player.page.set_viewport_size({"width": width, "height": height})
            assert player.page.evaluate(MISFITS) == [], (width, height)
            cell, felt = player.cell(0).bounding_box(), player.page.locator(".felt").bounding_box()
            assert min(cell["width"], cell["height"]) >= (44 if width >= 360 and height >= 390 else 36)
            assert felt["width"] > 0.8 * width or felt["height"] > 0.8 * height


def test_at_double_zoom_everything_can_be_reached(device):
    for width, height in ((640, 400), (320, 256), (206, 457)):
        player = device(viewport={"width": width, "height": height}).open()
        player.cell(24).click()
        player.act("next").press("Keep playing").act("settings").press("Off").close().mode("ultra")
        assert player.mode("free").placed() == 1


def test_large_text_is_never_cut_off(device):
    player = device(**PHONE)
    player.page.context.new_cdp_session(player.page).send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    link = link_to(played(CLASSIC, 1))
    for step in (
        lambda: player.open().fill(9),
        lambda: player.mode("daily").fill(),
        lambda: player.open(link).fill(9),
        lambda: player.mode("classic").fill(),
        *[lambda name=name: player.act(name) for name in ("scorecard", "world")],
        *[lambda name=name: player.mode("free").act(name) for name in "chart unseen records help settings".split()],
        lambda: player.mode("daily").act("calendar"),
        *[
            lambda name=name, words=words: player.open(name).sees(words)
            for name, words in (("reserve-2", "Keep"), ("drill", "belong"))
        ],
        lambda: player.open(link_to(played(DAILY, 1), "Bartholomew Longname")).act("friends").sees("Deals with"),
        lambda: player.act("friends").act("invite").sees("Friends scan"),
    ):
        assert step().page.evaluate(CUT_OFF) == []
        if player.sheet().is_visible():
            player.close()


def screens(player):
    player.open()
    yield "first visit"
    player.fill(11).cell(20).hover()
    yield "play"
    player.act("hint").page.locator(".cost").first.wait_for(timeout=COACH_PATIENCE)
    yield "hint"
    player.click(player.page.locator('[data-line="row-2"]')).sees("Row 3", "#remark")
    yield "line"
    for action in ("next", "chart", "unseen", "settings", "games"):
        player.act(action)
        yield action
        player.close()
    player.act("help")
    for topic in ("Rules", "Scoring", "Keys", "FAQ", "Lessons"):
        player.press(topic)
        yield topic
    player.press("Join a row").sheet().locator(".picture").wait_for()
    yield "lesson"
    player.press("three drills").sees("1 of 3").fill(1).page.locator("#verdict").wait_for()
    yield "drill"
    player.mode("daily").fill().review()
    player.sees("Best found").sheet().locator("summary").click()
    yield "review"
    player.close().sees("Coach", "#result")
    yield "result"
    player.act("help").sees("mistakes cost")
    yield "leaks"
    player.close()
    player.act("records")
    yield "statistics"
    player.press("History")
    yield "history"
    player.act("calendar")
    yield "calendar"
    player.close().act("backup").sheet().locator("summary").click()
    player.upload(b"no").sees("Nothing was changed")
    yield "backup"
    player.close().close().mode("pro").fill(7).cell(24).click()
    yield "pro"
    player.finish_match().review()
    yield "review of a match"
    player.close()
    for action in ("scorecard", "submit", "world"):
        player.act(action)
        yield action
        player.close()
    player.open(link_to(played(STANDARD, 1), "player-1", 1)).fill().sees("Same cards")
    yield "comparison"
    player.close().open(link_to(played(DAILY, 1), "player-1")).act("friends").sees("Deals with friends")
    yield "friends"
    player.act("party")
    yield "seating"
    player.press("Start").sees("turn")
    yield "party"
    player.open("reserve-2").act("pile").click(player.action("top").last)
    yield "reserves"
    player.mode("maverick").click(player.cell(3))
    yield "swaps"
    player.act("friends").act("invite").sees("ready to paste").page.locator("#qr svg").wait_for()
    yield "invitation"
    player.close().store({"poker-squares:save:ultra": "?"}).mode("ultra").sees("could not be read")
    yield "warning"


def test_no_screen_has_an_axe_violation(device):
    player = device((NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8"), **PHONE)
    audit = """async () => {
        const options = {preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
        return (await axe.run(options)).violations.map(
            ({id, nodes}) => [id, nodes.slice(0, 3).map((node) => [node.target, node.failureSummary])]);
    }"""
    wide = "[...document.querySelectorAll('#sheet-body')].some((body) => body.scrollWidth > body.clientWidth)"
    looks, found = [("light", PHONE["viewport"]), ("dark", {"width": 1280, "height": 800})], {}
    for name in screens(player):
        looks.reverse()  # so that each screen needs only one change of size
        for theme, size in looks:
            player.page.emulate_media(color_scheme=theme)
            player.page.set_viewport_size(size)
            found[name, theme] = player.page.evaluate(audit) or player.page.evaluate(wide)
    assert not any(found.values()), "\n".join(f"{name}: {faults}" for name, faults in found.items() if faults)


def in_figures(card):
    rank, suit = card.split(" of ")
    return f"{dict(zip(RANK_WORDS[1:10], range(2, 11))).get(rank, rank)} of {suit}"


def test_a_game_and_its_review_from_names_and_announcements_alone(device):
    player = device().open("standard")
    page, heard = player.page, player.page.locator("[aria-live]").first
    for turn in range(25):
        card = re.search(r"In hand: (\w+ of \w+)", heard.text_content())[1]
        cell = page.get_by_role("button", name=re.compile(r"^Row \d, column \d: empty")).last
        where = cell.get_attribute("aria-label").split(":")[0]
        cell.focus()
        page.keyboard.press("Enter")
        expect(heard).to_contain_text(f"{card.capitalize()} placed at {where.lower()}")
        expect(page.get_by_role("button", name=f"{where}: {in_figures(card)}")).to_have_count(1)
        assert turn == 24 or f"{24 - turn} card" in heard.text_content()
    score = int(re.search(r"Score (\d+)\..* win", heard.text_content())[1])
    badges = page.get_by_role("cell", name=re.compile(r"^(Row|Column) \d: .* points?$")).all()
    assert sum(int(badge.get_attribute("aria-label").split()[-2]) for badge in badges) == score

    opener = page.get_by_role("button", name="Review")
    opener.press("Enter")
    review = page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text(
        re.compile(rf"par \+?.*lost to choices = {score} your score"), timeout=COACH_PATIENCE
    )
    review.get_by_role("slider", name="Card").press("End")
    expect(review.locator("[aria-live]")).to_contain_text(f"Card 25: {card} at {where.lower()}")
    review.get_by_text("The chart as a table").press("Enter")
    expect(review.get_by_role("row")).to_have_count(26)
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()


def test_focus_is_always_visible(player):
    ring = "document.activeElement == document.body || getComputedStyle(document.activeElement).outlineStyle != 'none'"
    for opened in (lambda: player.fill(3), lambda: player.act("settings")):
        opened()
        for _ in range(22):
            player.page.keyboard.press("Tab")
            assert player.page.evaluate(ring)


def test_theme_deck_motion_and_forced_colours(device):
    player = device(color_scheme="dark").given(played(FREE, 1, 23)).fill(1)

    def styles(selector, name):
        # In one step, since a card can be drawn again between two.
        script = "([all, name]) => [...document.querySelectorAll(all)].map((each) => getComputedStyle(each)[name])"
        return list(set(player.page.evaluate(script, [selector, name])))

    dark = styles("body", "backgroundColor")
    assert styles(".face", "animationName") == ["none"]
    assert len(styles(".face", "color")) == 2
    player.act("settings").press("Light").press("Four colours").close().reload()
    assert styles("body", "backgroundColor") != dark
    assert len(styles(".face", "color")) == 4
    assert (
        len(
            set(player.page.locator(".face svg:first-of-type").evaluate_all("(all) => all.map((svg) => svg.innerHTML)"))
        )
        == 4
    )
    player.page.emulate_media(forced_colors="active")
    assert len(styles(".face", "color")) == 4
    assert styles("[data-legal]", "borderTopWidth") == ["2px"]


def test_letter_keys_can_be_switched_off(player):
    player.act("settings").sheet().get_by_role("group", name="Letter keys").get_by_text("Off").click()
    player.close()
    for key, cell in (("j", 12), ("s", 12), ("ArrowDown", 17)):
        player.page.keyboard.press(key)
        assert player.state()["cursor"] == [cell]
    player.page.keyboard.press("?")
    player.sees("Twenty-five cards")
