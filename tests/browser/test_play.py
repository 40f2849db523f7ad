import pytest
from playwright.sync_api import expect

from game.engine.grid import LINE_NAMES
from game.engine.hands import hand_of
from game.engine.rules import CLASSIC, FREE
from game.tools.build.site import site_files
from game.words.hands import RANK_NAMES
from tests.support.memory import played
from tests.support.player import PHONE


def assert_scored(player, rules):
    state, cards = player.state(), player.cards()
    points = [rules.scoring.points[hand_of([cards[cell] for cell in line])] for line in rules.lines]
    assert state["points"] == dict(zip(LINE_NAMES, points))
    assert state["score"] == sum(points)


def play_through(player, put):
    for turn in range(25):
        before = player.state()
        cell = put(before["legal"][turn * 7 % len(before["legal"])])
        after = player.state()
        assert after["grid"][cell] == before["card"]
        assert after["card"] == before["on_deck"]
        assert_scored(player, FREE)
    player.sees("Rank: " + RANK_NAMES[FREE.scoring.rank(after["score"])], "#result")


@pytest.mark.parametrize("how", ["click", "tap"])
def test_a_whole_game_by_mouse_and_by_touch(device, how):
    player = device(**PHONE if how == "tap" else {}).open()
    play_through(player, lambda cell: getattr(player.cell(cell), how)() or cell)


def test_a_whole_game_by_keys(player):
    def put(cell):
        for key in ("ArrowDown", "l", "K", "ArrowLeft", "J"):
            player.page.keyboard.press(key)
        [cursor] = player.state()["cursor"]
        player.page.keyboard.press("Enter" if cell % 2 else "Space")
        return cursor

    play_through(player, put)
    player.page.keyboard.press("Space")
    assert player.placed() == 25
    player.page.keyboard.press("Enter")
    assert player.placed() == 0


def test_a_whole_game_on_pyodide(device, pages):
    pages.files = site_files("pyodide")
    player = device().open()
    play_through(player, lambda cell: player.cell(cell).click() or cell)
    expect(player.act("records").figure("Games")).to_have_text("1")
    backup = player.act("backup").download()
    player.upload(backup).sees("Already here: 1 game")
    assert player.close().close().mode("standard").fill().review()["lost"] > 0
    assert not any("micropython" in path for path, _ in pages.sent)


def test_keys_move_as_they_point_and_modified_keys_are_the_browsers(player):
    moves = {"ArrowRight": 13, "j": 18, "H": 17, "k": 12, "Control+l": 12, "Alt+ArrowUp": 12, "Meta+j": 12}
    for key, cell in moves.items():
        player.page.keyboard.press(key)
        assert player.state()["cursor"] == [cell]
    player.page.keyboard.press("Control+Enter")
    assert player.placed() == 0


def test_a_held_key_places_one_card_and_the_last_waits_for_the_player(player):
    for key in ("Enter", "Space"):
        for _ in range(4):
            player.page.keyboard.down(key)
        player.page.keyboard.up(key)
    assert player.placed() == 2
    assert player.fill(22).placed() == 24
    for _ in range(3):
        player.page.keyboard.down("Enter")
    assert player.placed() == 25


def test_one_press_does_one_thing(player):
    player.action("help").focus()
    player.page.keyboard.press("Enter")
    player.sees("Twenty-five cards")
    player.page.keyboard.press("Escape")
    assert player.placed() == 0
    card = player.act("next").state()["card"]
    player.page.keyboard.press("Enter")
    assert player.state()["grid"][12] == card
    expect(player.sheet()).to_be_hidden()


def test_enter_plays_the_cursor_after_a_click_in_another_game(player):
    player.cell(3).click()
    [cursor] = player.open("daily").sees("Daily #").state()["cursor"]
    player.page.keyboard.press("Enter")
    assert player.state()["grid"][cursor]


def test_the_focus_ends_on_the_cursor_however_fast_the_cards_go_down(player):
    player.page.evaluate("""() => {
        for (let cell = 0; cell < 11; cell++) document.querySelector(`[data-cell="${cell}"]`).click();
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    }""")
    assert player.state()["cursor"] == [12]
    expect(player.cell(12)).to_be_focused()


def test_pointing_lights_the_lines_and_previews_the_hand(player):
    game = next(
        game
        for game in (played(FREE, n, 12) for n in range(99))
        if any(game.round.place(cell).score > game.total for cell in game.round.legal_cells())
    )
    cell = max(game.round.legal_cells(), key=lambda cell: game.round.place(cell).score)
    player.given(game).cell(cell).hover()
    expect(player.page.locator("[data-cell][data-lit]")).to_have_count(9)
    gains = player.page.locator(".gain b").all_inner_texts()
    assert sum(map(int, gains)) == game.round.place(cell).score - game.total
    assert_scored(player, FREE)


def test_new_deal_asks_before_it_abandons_a_game(player):
    before = player.fill(3).state()
    assert player.act("next").press("Keep playing").state() == before
    assert player.act("next").press("New deal").placed() == 0
    player.act("records")
    expect(player.figure("Games")).to_have_text("1")
    expect(player.figure("Wins")).to_have_text("0")
    player.press("History").press("abandoned")
    assert player.state()["grid"] == before["grid"]
    assert player.state()["legal"] == []


def test_a_match_from_first_card_to_personal_best(player):
    player.mode("classic").fill()
    first = player.state()
    assert_scored(player, CLASSIC)
    assert player.mode("pro").mode("classic").reload().state() == first, "kept between rounds"
    scores = [first["score"]]
    for _ in range(9):
        player.page.keyboard.press("Enter")
        scores.append(player.fill().state()["score"])
    assert player.state()["total"] == sum(scores)
    player.sees(f"You {sum(scores)}", "#result").sees("Personal best").act("scorecard")
    assert player.sheet().locator(".list strong").all_inner_texts() == list(map(str, scores))
    assert player.press("Round 1 ").state()["grid"] == first["grid"]
    player.act("scorecard").press("Clear personal best").press("Cancel")
    expect(player.figure("Personal best")).to_have_text(str(sum(scores)))
    player.press("Clear personal best").press("Clear it")
    expect(player.figure("Personal best")).to_have_text("–")


@pytest.mark.parametrize(
    ("mode", "first", "legal", "why"),
    [("pro", 10, [0, 5, 11, 15, 20], "leftmost empty cell"), ("ultra", 12, [7, 11, 13, 17], "beside a placed card")],
)
def test_a_card_goes_only_where_the_mode_allows(player, mode, first, legal, why):
    player.mode(mode).cell(first).click()
    player.cell(24).click()
    player.sees(why, "#toast")
    assert (player.placed(), player.state()["legal"]) == (1, legal)
    visited = set()
    for _ in legal:
        player.page.keyboard.press("ArrowRight")
        visited.update(player.state()["cursor"])
    assert sorted(visited) == legal


def test_the_address_names_the_mode_and_back_returns(player):
    assert player.page.url.endswith("#free")
    player.mode("pro").act("records").act("backup")
    for title in ("Backup", "Records"):
        player.sees(title, "#sheet-title").page.go_back()
    expect(player.sheet()).to_be_hidden()
    player.act("help").close()
    player.until("!history.state")
    player.page.go_back()
    player.sees("Free play", "#caption")
    player.open("ultra")
    assert player.another_tab().open().page.url.endswith("#ultra")
    player.open("nonsense").sees("names no part of the game")


def test_touch_can_ask_for_a_second_tap(device):
    player = device(**PHONE).open().act("settings").press("Tap again to confirm").press("Quiet sounds").close()
    for cell, placed in ((12, 0), (4, 0), (4, 1), (3, 1), (3, 2)):
        player.cell(cell).tap()
        assert player.placed() == placed
    expect(player.cell(0)).to_have_css("touch-action", "manipulation")


def test_help_the_chart_and_the_tracker(player):
    player.sees("scores as a poker hand").fill(6).reload()
    player.act("unseen").sees("44 cards unseen")
    expect(player.sheet().locator(".face")).to_have_count(44)
    rows = player.close().act("chart").sheet().locator("tbody tr")
    assert [row.split()[-1] for row in rows.all_inner_texts()] == list(map(str, FREE.scoring.points[:0:-1]))
    player.sees("Five cards of one suit").close().act("help")
    for topic, words in (
        ("Scoring", "straight more"),
        ("Lessons", "Give each suit a column"),
        ("Keys", "cursor"),
        ("FAQ", "1930s"),
    ):
        player.press(topic).sees(words, "#sheet")
