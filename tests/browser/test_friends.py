import json
import re
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from game.engine.rules import DAILY
from game.tools.build.site import site_files
from game.tools.paths import NODE_MODULES
from tests.support.memory import link_to, played
from tests.support.player import PHONE
from tests.tools.world.stand_in import REPOSITORY, StandIn

NAME = "<img src=x>&\"é'"


def follow(player, link):
    player.page.goto(link)
    return player.ready()


def named(player, name):
    player.act("settings").sheet().get_by_label("Your name").fill(name)
    return player.close()


def test_a_challenge_goes_out_and_a_reply_comes_back(device, pages):
    sender = named(device().open(), NAME).fill()
    sent, link = sender.state(), sender.copied("challenge")

    friend = named(device().open(), "player-2")
    own = friend.fill(5).state()["grid"]
    follow(friend, link).sees(f"{NAME} scored {sent['score']}").sees(str(sent["score"]), "#rival")
    assert friend.placed() == 0
    assert friend.page.locator(".picture").count() == 0
    assert friend.reload().state()["card"] == sent["grid"][0]
    for cell in (24, 7, 3):
        friend.cell(cell).click()
    score = friend.fill().state()["score"]
    assert sorted(friend.state()["grid"]) == sorted(sent["grid"])
    friend.sees(NAME, "#sheet")
    expect(friend.sheet().locator(".picture")).to_have_count(2)
    assert friend.page.locator("img").count() == 0
    reply = friend.press("send back").sees("ready to paste").page.evaluate("navigator.clipboard.readText()")
    assert friend.close().mode("free").state()["grid"] == own
    expect(friend.act("records").figure("Games")).to_have_text("0")

    sender.act("friends").sheet().get_by_label("Paste a link").fill(f"Beat you!\n{reply[:-30]}\r\n{reply[-30:]} :)")
    sender.press("Open").sees(f"player-2: {score}", "#sheet").sees(f"You: {sent['score']}", "#sheet")
    sender.close().act("friends").press("player-2").sees("Same cards")
    expect(sender.page.locator("[data-player]")).to_have_count(2)
    assert not any("PS2" in path for path, _ in pages.sent)


def test_a_match_and_one_round_of_it_are_both_challenges(device):
    sender = device().open("pro").fill()
    first, round_link = sender.state(), sender.copied("challenge")
    total = sender.finish_match().state()["total"]
    friend = follow(device(), round_link).fill()
    assert friend.sees("Same cards").close().state()["grid"] == first["grid"]
    follow(friend, sender.copied("challenge")).sees(str(total), "#rival").finish_match().sees("Same cards").close()
    assert friend.state()["total"] == total
    expect(friend.action("submit")).to_have_count(0)
    expect(friend.mode("pro").act("scorecard").figure("Personal best")).to_have_text("–")
    friend.close()


def test_a_dailys_link_shows_no_card_until_that_daily_is_finished(device):
    player = device(at=datetime(2027, 1, 5, 12, tzinfo=UTC), timezone_id="UTC")
    follow(player, link_to(played(DAILY, 6), site=player.url)).sees("Daily #6 is not open yet")
    follow(player, link_to(played(DAILY, 5), site=player.url)).sees("Daily #5").sees("To beat")
    player.fill(24).act("friends").press("Daily #5")
    expect(player.page.locator(".picture")).to_have_count(0)
    player.fill().sees("Same cards").close().act("records")
    expect(player.figure("Current streak")).to_have_text("1")


def test_from_a_match_through_the_command_to_the_name_on_the_page(device, pages, tmp_path):
    sunday, turn = datetime(2027, 3, 14, 12, tzinfo=UTC), datetime(2027, 3, 16, 14, tzinfo=UTC)
    player = device(at=sunday, timezone_id="UTC", offline_play=True).open("ultra").finish_match()
    total = player.state()["total"]
    player.act("submit").sees("GitHub account").sees("public")
    form = urlsplit(player.sheet().get_by_role("link").get_attribute("href"))
    fields = {name: value for name, [value] in parse_qs(form.query).items()}
    assert (form.netloc, form.path, fields["template"]) == ("github.com", f"/{REPOSITORY}/issues/new", "world.yml")
    expect(player.sheet().get_by_role("textbox")).to_have_value(fields["code"])

    github, now = StandIn(tmp_path), int(sunday.timestamp())
    github.submit("player-1", fields["code"], fields["title"], created=now)
    github.run("--out", tmp_path, "--now", now)
    pages.files = pages.files | {"world.json": (tmp_path / "world.json").read_bytes()}
    listed = re.compile(rf"The world.*1\s+player-1\s+{total}.*Nobody entered.*Your match", re.DOTALL)
    player.close().act("world").sees(listed, "#sheet").sees("2 days 2 h 0 min")

    player.close().installed()
    pages.down = True
    player.reload().act("world").sees(listed, "#sheet").sees("the copy from 14 Mar 2027")
    turned = re.compile("No scores yet.*winners.*player-1.*No match finished", re.DOTALL)
    player.set_clock(turn).sees(turned, "#sheet").sees("7 days 0 h 0 min")


def test_world_lists_stay_text_and_a_broken_file_is_no_crash(player, pages):
    week = "1798556400"
    rows = {"classic": [{"login": NAME, "score": 5, "time": 0}]}
    player.set_clock(datetime(2027, 1, 2, tzinfo=UTC)).mode("classic")
    for text, shown in ((json.dumps({"version": 1, "weeks": {week: rows}}), NAME), ("<html>", "could not be fetched")):
        pages.files = pages.files | {"world.json": text.encode()}
        player.act("world").sees(shown, "#sheet").sees(NAME, "#sheet").close()


def test_a_site_without_a_repository_has_no_dead_button(device, pages):
    pages.files = site_files()
    player = device().open("classic").finish_match().counted("classic")
    expect(player.action("submit")).to_have_count(0)
    player.act("world").sees("Your match")
    assert "World" not in player.page.inner_text("body")


READ_QR = """async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return jsQR(pen.getImageData(0, 0, picture.width, picture.height).data, picture.width, picture.height).data;
}"""


def clipboard(player):
    return player.sees("ready to paste").page.evaluate("navigator.clipboard.readText()")


def test_three_friends_start_together_by_link_qr_and_code_and_two_messages_complete_the_table(device, pages):
    host = device((NODE_MODULES / "jsqr" / "dist" / "jsQR.js").read_text("utf-8"), color_scheme="dark").open("friends")
    host.sheet().get_by_label("Game").select_option("Ultra round")
    assert not [path for path, _ in pages.sent if "qr.mjs" in path]
    link = clipboard(host.act("invite"))
    assert host.page.evaluate(READ_QR, list(host.page.locator("#qr svg").screenshot())) == link == host.page.url
    by_link, by_code = follow(device(), link), device(**PHONE).open("friends")
    by_code.sheet().get_by_label("Paste a link").fill(host.page.inner_text("#table-code").lower())
    by_code.press("Open").sees("Ultra round", "#caption")
    players, message = [host.press("Start"), by_link, by_code], ""
    assert len({each.state()["card"] for each in players}) == 1

    for n, player in enumerate(players):
        player.fill().page.get_by_label("Your name").click()
        player.page.keyboard.type(f"Nn {n}")
        if message:
            follow(player, message.split()[-1]).sees(f"Nn {n - 1}", "#sheet")
            expect(player.page.locator("[data-player]")).to_have_count(n + 1)
            player.close()
        message = player.copied("copy")
        expect(player.page.get_by_label("Your name")).to_be_hidden()
    host.act("friends").sheet().get_by_label("Paste a link").fill(f"[12:01] Nn 2: {message}\n[12:02] Nn 1: wow")
    host.press("Open").sees("This table so far")
    expect(host.page.locator("[data-player]")).to_have_count(3)
    host.press("Rematch").sees("game 2", "#caption")
    assert by_code.act("next").sees("game 2", "#caption").state()["card"] == host.state()["card"]


def test_the_week_from_a_pasted_chat_and_a_friend_renamed_merged_and_removed(device):
    player = device(at=datetime(2027, 1, 7, 12, tzinfo=UTC), timezone_id="UTC").open("daily").fill()
    sent = [(5, "id01", NAME), (7, "id01", NAME), (6, "id02", "phone"), (7, "id03", "stranger"), (4, "id04", "early")]
    links = [
        link_to(played(DAILY, f"{day}{id}", seed=str(day)), name, id=id, site=player.url) for day, id, name in sent
    ]
    player.act("friends").sheet().get_by_label("Paste a link").fill("\n".join(links))
    player.press("Open").sees("Found 5 new results, on 4 deals").sees(NAME, ".tally")
    rows = player.sheet().locator(".tally tbody tr")
    expect(rows).to_have_count(4)
    player.press("Week before").sees("early", ".tally").press("Week after").press("Rename, merge").press("stranger")
    player.press("Remove").press("phone").sheet().get_by_role("combobox").select_option("id01")
    player.press("Merge").click(player.sheet().locator('[data-value="id01"]')).sheet().get_by_role("textbox").fill("Bo")
    player.close().close()
    expect(rows).to_have_count(2)
    expect(rows.filter(has_text="Bo").locator("td").nth(1)).to_have_text("3")


# The pauses between turns go. The coach's time limits stay, since it works in real time.
NO_PAUSES = "void (setTimeout = ((set) => (run, delay) => set(run, delay < 1000 ? 1 : delay))(setTimeout))"


def test_a_party_with_the_coach_survives_a_reload_and_ends_with_every_grid(device):
    player = device(**PHONE).open("friends")
    player.act("party").press("Add a player").sheet().get_by_label("Player 1’s name").fill(NAME)
    player.sheet().get_by_role("combobox", name="Player 3").select_option("2 medium")
    player.press("Start").sees(f"{NAME}’s turn", "#remark").double_tap(player.cell(0))
    player.reload().sees("Player 2’s turn", "#remark").sees("Medium coach", "#rounds")
    player.page.evaluate(NO_PAUSES)
    player.until("document.querySelector('[data-legal]')?.click() ?? document.querySelector('dialog[open]')", 120_000)
    expect(player.sees("All grids", "#sheet").sheet().locator(".picture")).to_have_count(3)
    assert player.sheet().locator(".picture .face").count() == 75 and player.page.locator("img").count() == 0
    player.press(NAME).sees("Medium coach wins", "#result").sees(NAME, "#result h3")
