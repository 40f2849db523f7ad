"""Other browsers, and what browsers do to a page."""

from playwright.sync_api import expect

from tests.support.player import PHONE

CHROME_FOR_IOS = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "CriOS/140 Version/11.1.1 Safari/605.1.15"
)
# As browsers do it: each text that may be translated is swapped for an element of the translator's.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((text) => text.data.trim() && !text.parentElement.closest("script, [hidden]"))) {
        const font = Object.assign(document.createElement("font"), {textContent: `«${text.data}»`});
        if (text.parentElement.translate) text.replaceWith(font);
    }
}"""
INSTALLED = """navigator.standalone = true;
    navigator.canShare = () => true;
    navigator.share = async ({files}) => { window.shared = await files[0].text() }"""


def test_it_plays_in_chrome_for_ios_on_a_russian_keyboard_and_fetches_no_file_twice(device, pages):
    player = device(user_agent=CHROME_FOR_IOS).open()
    player.cell(12).dispatch_event("keydown", {"key": "р", "code": "KeyH"})
    assert player.state()["cursor"] == [11]
    assert player.fill().placed() == 25
    expect(player.page.locator("link[as=fetch]")).to_have_count(0)  # Safari would not use it
    assert sum(path.endswith(".wasm") for path, _ in pages.sent) == 1


def test_a_translated_page_keeps_its_terms_keeps_working_and_stays_translated(player):
    player.mode("daily").fill(12).page.evaluate(TRANSLATE)
    assert "«" not in "".join(player.page.locator(".felt, #current, #side, .hand dd").all_inner_texts())
    clock = player.page.locator("#clock")
    expect(clock).not_to_have_text(clock.inner_text())
    player.click(player.cell(20)).sees("«Daily #").sees("«Unseen»").sees("«Calendar»")
    player.act("calendar").page.evaluate(TRANSLATE)
    assert player.press("Daily #1,").sees("Daily #1") and player.sheet().is_hidden()


def test_a_forced_dark_mode_leaves_the_light_theme_alone(device):
    player = device(color_scheme="dark", **PHONE).open().fill(15)
    felt = player.act("settings").press("Light").close().page.locator(".felt")
    plain = felt.screenshot()
    player.page.context.new_cdp_session(player.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert felt.screenshot() == plain


def test_the_audio_device_sleeps_between_sounds(device):
    player = device("AudioContext = new Proxy(AudioContext, {construct: (Audio) => (window.audio = new Audio())})")
    player.open().act("settings").press("Quiet sounds").close()
    for cell in range(2):
        player.click(player.cell(cell)).until("window.audio?.state == 'running'")
        player.until("audio.state == 'suspended'")


def test_what_a_lying_clipboard_was_given_can_be_seen(device):
    player = (
        device("if (isSecureContext) navigator.clipboard.writeText = async () => {}").open("daily").fill().act("copy")
    )
    assert "copied" not in player.sees("Show it").page.inner_text("body").lower()
    assert "Poker Squares Daily" in player.act("show-copied").sheet().get_by_role("textbox").input_value()


def test_an_installed_app_leads_its_player_to_carry_the_records_across(device):
    browser = device().open().fill().counted("free").act("records").act("backup").press("Copy as text")
    text = browser.sees("ready to paste").page.evaluate("navigator.clipboard.readText()")
    app = device(INSTALLED, **PHONE).open().sees("This app starts with no records").act("backup").sees("Copy as text")
    app.sheet().get_by_role("textbox").fill("Hi!\n> " + text.replace("\n", "\n> "))
    app.press("Import the text").sees("Imported 1 game").press("Download a backup").until("window.shared")
    assert app.page.evaluate("shared").startswith("Poker Squares backup 2")
    assert "no records" not in app.reload().act("help").close().page.inner_text("body")
