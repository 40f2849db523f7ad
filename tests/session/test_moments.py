"""The guide, a game's rules, the count at the end, and what a badge says when it is asked."""

import pytest

from game.engine.cards import card_name
from game.engine.guide import GUIDED_CELLS
from game.engine.hands import FLUSH, FOUR_OF_A_KIND
from game.engine.moves import moves_text
from game.engine.rules import CLASSIC, FREE, MODES, rules_for
from game.session.controls import point, press, tap
from game.session.spotlight import Spotlight, count_of
from game.words.games import rule_words
from tests.support.memory import Tab, played


def lit(tab, may_move=True):
    spotlight = Spotlight(tab.session, lambda: may_move)
    tab.session.on_request = lambda action, value: spotlight.explain(int(value))
    return spotlight


def guided(tab, cards):
    for cell in GUIDED_CELLS[:cards]:
        tap(tab.session, cell)
        tab.wait(30)
    return tab


@pytest.mark.parametrize("mode", MODES)
def test_each_game_states_its_rules_until_its_first_card(mode):
    tab, rules = Tab(address=mode), rules_for(mode)
    assert (tab.remark(), tab.toast()) == (rule_words(rules, rules.rounds), "")
    assert ("iagonals" in tab.remark()) == (len(rules.lines) == 12)
    tab.play(mode, 1)
    assert bool(tab.remark()) == rules.swaps, "where there is no card in hand, they have its place"


def test_the_guide_is_offered_until_it_is_taken_or_a_round_is_finished():
    for learn in (lambda tab: tab.visit("guide").act("next"), lambda tab: tab.play("free") and tab.act("next")):
        tab = Tab(address="free")
        assert (tab.view.remark[2], tab.view.legal.bit_count()) == ("guide", 25)
        assert (learn(tab).address, tab.view.remark[2]) == ("free", "")


def test_the_guide_makes_a_flush_and_a_set_names_the_plan_and_touches_no_record():
    tab = Tab(address="pro").visit("guide")
    stored = dict(tab.storage.items)
    tap(tab.session, 24)
    assert "marked cell" in tab.toast() and not tab.table.round().moves
    hands = guided(tab, len(GUIDED_CELLS)).table.round().hands
    assert (hands[0], hands[5], tab.view.legal.bit_count()) == (FOUR_OF_A_KIND, FLUSH, 16)
    assert "suits in columns, ranks in rows" in tab.remark()
    assert tab.act("undo").view.legal == 1 << GUIDED_CELLS[-1]
    assert (tab.wait(5_000).storage.items, tab.act("next").address) == (stored, "pro")


def test_a_big_hand_is_cheered_as_it_is_made_and_its_kicker_stays_dark():
    tab = Tab(address="guide")
    lit(tab)
    assert guided(tab, 7).view.spot is None
    tap(tab.session, 3)
    spot = tab.wait(30).view.spot
    assert (spot.words, spot.cells, spot.size) == ("Four of a kind +50", 0b1111, 2)
    assert tab.wait(3_000).view.spot is None


@pytest.mark.parametrize("rules", [FREE, CLASSIC], ids=lambda rules: rules.name)
def test_the_count_rises_to_the_score_and_lights_only_cards_that_score(rules):
    for n in range(60):
        round = played(rules, n, 25).round
        steps = count_of(round)
        assert [step.total for step in steps][-1:] == [round.score] * bool(round.score)
        assert sum(step.lines for step in steps) == sum(1 << line for line, hand in enumerate(round.hands) if hand)
        for line, hand in enumerate(round.hands):
            assert round.scoring_cells(line).bit_count() == (0, 2, 4, 3, 5, 5, 5, 4, 5, 5)[hand]


@pytest.mark.parametrize("stop", ["by itself", "skipped", "next deal"])
def test_the_count_ends_by_itself_can_be_skipped_and_never_holds_up_the_next_deal(stop):
    tab = Tab(address="daily")
    lit(tab)
    tab.play("daily")
    assert tab.view.spot.total <= tab.view.result.score
    stops = {"by itself": lambda: tab.wait(12_000), "next deal": lambda: press(tab.session, "enter")}
    stops.get(stop, tab.session.skip_count)()
    assert tab.view.spot is None and tab.wait(600).view.spot is None


def test_with_reduced_motion_there_is_no_count():
    still = Tab(address="daily")
    lit(still, may_move=False)
    still.play("daily")
    assert still.view.spot is None and still.view.idle


def test_a_badge_or_a_key_lists_the_cards_that_would_help():
    tab = Tab(address="guide")
    lit(tab)
    text, cards, _ = guided(tab, 6).act("line", "5").view.remark
    assert "Column 1 has 4 hearts" in text and tab.view.spot.lines == 1 << 5
    assert " ".join(map(card_name, cards)) == "Ah 3h 4h 5h 6h 8h Th Jh Qh"
    assert "sevens" in tab.act("line", "5").remark() and tab.view.spot is None
    point(tab.session, 6)
    assert [press(tab.session, "d") and tab.remark().split(" is")[0] for _ in range(2)] == ["Row 2", "Column 2"]


def test_a_match_ends_on_its_total_and_a_daily_on_sharing():
    tab = Tab(address="classic")
    tab.play("classic", 50)
    assert (tab.view.result.score, tab.view.main_offer) == (tab.table.round().score, "next")
    total = tab.play("classic").game.total
    assert (tab.view.result.score, "720" in tab.view.result.verdict) == (total, True)
    tab.play("daily")
    assert tab.view.main_offer == "share" and tab.view.result.verdict.startswith("Rank: ")
    assert "1-day streak" in tab.view.result.honours and tab.view.caption.seconds_left


def test_a_daily_that_is_finished_after_midnight_shows_its_streak():
    tab = Tab(address="daily")
    tab.play("daily")
    tab.day += 1
    tab.play("daily", 24)
    tab.day += 1
    tab.play("daily")
    assert "2-day streak" in tab.view.result.honours


def test_the_guide_goes_on_from_its_address_and_refuses_one_that_it_could_not_have_written():
    tab = Tab(address="free").visit("guide")
    for cell in GUIDED_CELLS[:5]:
        tab.session.place(cell)
    again = Tab(tab.storage, address=tab.act("undo").address)
    assert (again.view.round.moves, again.view.remark) == (GUIDED_CELLS[:4], tab.view.remark)
    whole = "guide/" + moves_text(GUIDED_CELLS)
    for address in ("guide/y", whole + "a", whole + "0", whole + "z", whole + "-x"):
        assert again.visit(address).toast() and again.view.round.moves == GUIDED_CELLS[:4]
