import json
import re
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from game.engine.rules import DAILY
from game.tools.build.site import site_files
from tests.support.memory import link_to, played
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

    sender.act("friends").sheet().get_by_label("Paste a link").fill(f"Beat you!\n{reply[:60]}\r\n{reply[60:]} :)")
    sender.press("Open the challenge").sees(f"player-2: {score}", "#sheet").sees(f"You: {sent['score']}", "#sheet")
    sender.close().act("friends").press("player-2").sees("Same cards")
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
    listed = re.compile(rf"The world.*1\s+player-1\s+{total}.*Your match.*Nobody entered", re.DOTALL)
    player.close().act("world").sees(listed, "#sheet").sees("2 days 2 h 0 min")

    player.close().installed()
    pages.down = True
    player.reload().act("world").sees(listed, "#sheet").sees("the copy from 14 Mar 2027")
    turned = re.compile("No scores yet.*No match finished.*winners.*player-1", re.DOTALL)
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
