import pytest

from game.engine.marks import ABANDONED, HINTED, LATE
from game.engine.rules import ALL_RULES, FREE, FREE_ENGLISH, MODES
from game.records.history.pages import past_play
from game.records.store.store import NEWER, UNREADABLE
from game.session.controls import press, tap
from game.words.board import ACTIONS
from game.words.games import rule_words, title
from tests.support.memory import Memory, Tab


def labels(tab):
    return {action: ACTIONS[words] for action, words in tab.view.offers.items()}


def test_every_mode_keeps_its_own_game():
    tab = Tab()
    lines = {mode: tab.play(mode, 3 + n).line() for n, mode in enumerate(MODES)}
    later = Tab(tab.storage)
    assert {mode: later.play(mode, 0).line() for mode in MODES} == lines


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.name)
def test_a_row_of_rules_and_its_words_make_a_whole_game(rules):
    tab = Tab()
    tab.settings.choose("scoring", rules.scoring.name)
    play = tab.play(rules.mode)
    assert (play.game.rules, tab.address) == (rules, rules.mode)
    assert title(rules) and rule_words(rules, rules.rounds) and tab.view.result.verdict
    assert {"copy", "challenge", "next"} <= tab.view.offers.keys()
    other = Tab()
    other.restore(tab.backup())
    assert other.tally(rules.name).best.total == play.game.total


def test_standard_is_the_dailys_rules_on_a_fresh_deal():
    tab = Tab()
    first = tab.play("standard", 3)
    assert (tab.view.round.on_deck, first.game.win, first.game.rules.coach) == (None, 60, "daily")
    assert labels(tab) == {"chart": "Scoring", "unseen": "Unseen", "next": "New deal"}
    assert tab.abandon().table.play.game.round.deal != first.game.round.deal


def test_the_offers_follow_a_match_and_nothing_else_can_be_done():
    tab = Tab()
    tab.play("pro", 3)
    for action in ("hint", "review", "copy", "challenge", "restart", "take-back", "undo"):
        tab.act(action)
    assert not press(tab.session, "t")
    assert tab.requests == []
    tab.play("pro", 22)
    assert labels(tab) == {"next": "Next round", "restart": "New match", "review": "Review", "challenge": "Challenge"}
    tab.play("pro", 1)
    tab.session.look_at(0)
    assert labels(tab)["next"] == "Back to match"
    assert tab.act("next").view.index == 1
    assert tab.act("next").requests == [("confirm-abandon", tab.table.play.id)]


def test_a_game_counts_once_however_often_it_is_seen():
    tab = Tab()
    for address in ("free", "daily", "free", "daily"):
        Tab(tab.storage, address="").play(address)
    tab.visit("free").act("next").wait(10_000)
    assert (tab.tally("free").games, tab.tally("daily").games) == (1, 1)
    assert tab.saves.slots() == ["free"]


def test_only_a_game_that_was_begun_counts_as_abandoned():
    tab = Tab()
    for cards in (0, 1):
        tab.play("free", cards)
        tab.abandon()
    tally = tab.tally("free")
    assert (tally.games, tally.wins, tally.finished, tally.best) == (1, 0, 0, None)


@pytest.mark.parametrize("pause", [0, 10_000])
def test_an_abandoned_game_can_be_taken_back_until_the_next_ones_first_card(pause):
    tab = Tab()
    match = tab.play("classic", 40)
    tab.abandon().act("next").wait(pause)
    tab = Tab(tab.storage, address="classic").act("take-back").wait(10_000)
    assert tab.table.play.line() == match.line()
    assert (tab.tally("classic").games, sum(tab.tally("classic").hands)) == (0, 0)
    tab.abandon().play("classic", 1)
    assert "take-back" not in tab.view.offers
    assert "take-back" not in Tab(tab.storage, address="classic").view.offers
    assert past_play(tab.store, match.id).marks == ABANDONED


def test_a_match_abandoned_between_rounds_says_so():
    tab = Tab()
    match = tab.play("pro", 25)
    assert tab.view.result.verdict == "Round 1 done"
    assert tab.abandon().visit("game/" + match.id).view.result.verdict == "Abandoned"


def test_english_scoring_applies_to_a_deal_until_its_first_card():
    tab = Tab(address="free")
    cards = tab.view.round.deal
    tab.session.choose("scoring", "english")
    assert (tab.view.round.rules, tab.view.round.deal) == (FREE_ENGLISH, cards)
    tab.play("free", 1)
    tab.session.choose("scoring", "american")
    assert tab.play("free").game.rules is FREE_ENGLISH
    assert tab.act("next").play("free").game.rules is FREE
    assert (tab.tally("free").games, tab.tally("free-english").games) == (1, 1)


def test_a_hinted_game_counts_but_is_no_best():
    tab = Tab(address="free")
    tab.table.take_hint()
    assert tab.play("free").marks == HINTED
    assert (tab.tally("free").games, tab.tally("free").best) == (1, None)


def test_a_daily_begun_before_midnight_counts_for_its_own_day():
    tab = Tab(day=5)
    tab.play("daily", 3)
    tab.day = 6
    play = tab.play("daily")
    assert (play.game.seed, play.marks) == ("5", 0)
    assert tab.play("daily").game.seed == "6"
    assert tab.tally("daily").streaks(6) == (2, 2)


def test_yesterdays_daily_begun_late_leaves_the_daily_tab_alone():
    tab = Tab(day=5)
    tab.play("daily/4", 3)
    assert tab.visit("daily").table.play.game.seed == "5"


@pytest.mark.parametrize("way", [("today", ""), ("visit", "daily/5"), ("visit", "daily")])
@pytest.mark.parametrize("ticks", [True, False])
def test_todays_daily_left_open_overnight_gives_way_and_is_never_late(way, ticks):
    tab = Tab(day=5, address="daily/2").act(*way)
    assert tab.address == "daily"
    tab.day = 6
    if ticks:
        tab.session.tick()
    else:
        tap(tab.session, 0)
    assert (tab.table.play.game.seed, tab.view.round.moves) == ("6", ())
    assert tab.play(tab.address).marks == 0


def test_past_dailies_are_late_and_future_ones_closed():
    tab = Tab(day=5)
    assert tab.play("daily/4").marks == LATE
    assert tab.tally("daily").streaks(5) == (0, 0)
    for address in ("daily/6", "game/daily/6/1", "daily/0", "daily/-1", "game/daily/04/1", "daily/x", "game/x/y", "x"):
        assert tab.visit("daily/4").visit(address).toast()
        assert tab.address == "daily/4", "asked for within the page, it changes nothing"
        tab.session.visit(address, push=False)
        assert tab.toast() and tab.address == "daily", "in the address bar, it gives way to the last mode"


def test_practice_touches_nothing_can_be_undone_and_leads_back():
    tab = Tab()
    match = tab.play("ultra", 60)
    tab.session.look_at(1)
    before, tab.port.broken[""] = dict(tab.storage.items), "unreachable"
    tab.load_the_rest().side_games.practise(1, 10)
    tap(tab.session, tab.view.round.legal_cells()[-1])
    assert tab.act("undo").view.round.moves == match.game.rounds[1].moves[:10]
    assert tab.play("practice").game.finished
    assert labels(tab) == {"review": "Review", "undo": "Undo", "next": "Leave practice"}
    tab.load_the_rest().side_games.practise(0, 3)
    assert tab.act("next").storage.items == before
    assert (tab.address, tab.view.index, tab.requests) == ("ultra", 1, [("review", "1 10")])


@pytest.mark.parametrize(
    ("spoil", "warning"), [(lambda line: line[:-9], UNREADABLE), (lambda line: "3" + line[1:], NEWER)]
)
def test_a_save_that_cannot_be_read_is_kept_and_play_is_still_saved(spoil, warning):
    storage = Memory()
    Tab(storage).play("free", 5)
    spoiled = storage.items["save:free"] = spoil(storage.items["save:free"])
    tab = Tab(storage, address="")
    line = tab.play("free", 2).line()
    assert tab.view.warnings == (warning,)
    assert Tab(storage).play("free", 0).line() == line
    assert storage.items["save:free"] == spoiled


def test_with_every_key_spoiled_nothing_is_overwritten():
    tab = Tab()
    tab.play("free")
    tab.settings.choose("theme", "dark")
    spoiled = dict.fromkeys(tab.storage.items, "?")
    tab = Tab(Memory(spoiled), address="")
    tab.play("free")
    tab.settings.choose("theme", "dark")
    assert tab.tally("free").games == 1
    assert spoiled.items() <= tab.storage.items.items()


def test_an_installed_app_with_no_records_offers_to_bring_them_over_until_it_is_dismissed(monkeypatch):
    assert Tab(address="").wait().view.warnings == ()
    monkeypatch.setattr(Tab, "installed", True)
    tab = Tab(address="").wait()
    assert tab.view.warnings == ("carry",)
    assert Tab(tab.act("dismiss", "carry").storage, address="").wait().view.warnings == ()


def test_enter_leaves_a_finished_daily_as_it_is():
    tab = Tab()
    in_progress, finished = tab.play("free", 2), tab.play("daily")
    press(tab.session, "enter")
    assert (tab.address, tab.table.play.line()) == ("free", in_progress.line())
    tab.play("free")
    press(tab.visit("daily").session, "enter")
    assert (tab.address, tab.view.round.moves) == ("free", ())
    assert tab.play("daily", 0).line() == finished.line()


def test_only_free_play_and_waste_have_hints():
    assert [mode for mode in MODES if "hint" in Tab(address=mode).view.offers] == ["free", "waste"]
