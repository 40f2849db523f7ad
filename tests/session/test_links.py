import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import Player, table_code
from game.engine.marks import CHALLENGE, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.engine.scoring import AMERICAN
from game.records.friends.challenges import note_sent, standings
from game.records.friends.links import challenge_link, read_link
from game.records.friends.names import MAX_NAME, clean_name
from game.records.friends.results import MAX_FRIENDS, latest_deals
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import History
from game.words.hands import RANK_NAMES
from game.words.sharing import result_text
from tests.support.memory import NEW_YEAR, Tab, played

SITE = "https://example.org/squares/"
SEED = played(FREE, 1).seed


def link(game, name="", marks=0):
    return challenge_link(game, marks, name, "")[1:]


def test_a_dailys_result_names_no_card_and_needs_no_colour():
    game = played(DAILY, 7)
    heading, facts, *picture, address = result_text(game, 0, None, SITE).split("\n")
    assert heading == "Poker Squares Daily #7"
    assert facts == f"{game.total} points · Rank: {RANK_NAMES[AMERICAN.rank(game.total)]}"
    assert re.fullmatch("⭐*🟧*🟢*🔺*🔹*➖*", "".join(picture)), "sorted by hand, and each a shape of its own"
    assert list(map(len, picture)) == [5, 5]
    assert address == SITE + "#daily"
    assert re.search(r"#7 \(late\)\n.* · Coach 10 · Rank", result_text(game, LATE, 10, SITE))


@given(st.text(max_size=40))
def test_any_name_travels_as_plain_text(name):
    sent = challenge_link(played(FREE, 1), 0, name, SITE)
    assert re.fullmatch(re.escape(SITE) + r"#challenge=\w+(&from=[\w%]+)?", sent, re.ASCII)
    escaped = sent.replace("%", "%25").replace("=", "%3D").replace("&", "%26")
    for text in (f"Try this ({sent}), it's good", sent + "?fbclid=x", escaped):
        assert read_link(text)[1][0].name == clean_name(name)
    assert len(clean_name(name)) <= MAX_NAME


def test_a_challenge_leaves_games_in_progress_alone():
    tab = Tab()
    mine = tab.play("free", 4)
    first = tab.play(link(played(FREE, 1), "Ann").replace("=", "%3D").replace("&", "%26"), 0)
    assert tab.remark().startswith(f"Ann scored {played(FREE, 1).total} with these cards.")
    assert (first.marks, first.game.round.deal) == (CHALLENGE, played(FREE, 1).round.deal)
    first = tab.play(tab.address, 3)
    assert "hint" not in tab.view.offers
    tab.visit(link(played(FREE, 2)))
    assert [tab.play(address, 0).line() for address in ("free", link(played(FREE, 1)))] == [mine.line(), first.line()]


def test_a_challenge_is_won_by_beating_the_friend_and_by_nothing_else():
    own = Tab().play(link(played(FREE, 1))).game.total
    rivals = [played(FREE, n, seed=SEED) for n in range(40)]
    for rival in (min(rivals, key=lambda game: game.total), max(rivals, key=lambda game: game.total)):
        tab = Tab()
        tab.play(link(rival))
        won = own > rival.total
        [entry] = History(tab.store, "challenge").newest_first()
        assert (tab.tally("challenge").wins, ModeRecords(tab.store, "challenge").won(entry)) == (won, won)
        assert tab.view.result.won == won
        assert ("ahead" if won else "behind") in tab.view.speech
        other = Tab()
        other.restore(tab.backup())
        assert other.tally("challenge").wins == won
    assert own < 60 and not won


def test_results_for_one_deal_build_a_table_without_repeats():
    tab, games = Tab(), [played(FREE, n, seed=SEED) for n in range(3)]
    mine = tab.play(link(games[0]))
    for game in games * 2:
        assert tab.visit(link(game)).requests[-1] == ("compare", link(game))
    friends = standings(tab.saves, games[0].id)
    assert [each.total for each in friends.others()] == sorted((game.total for game in games), reverse=True)
    assert friends.mine().total == mine.game.total


def test_one_link_can_bring_a_whole_table_or_only_its_deal():
    players = [Player(played(FREE, n, seed=SEED), name=f"player-{n}") for n in range(12)]
    code = table_code(players[0].game, players)
    assert len(f"{SITE}#challenge={code}") < 600
    tab = Tab(address="challenge=" + code)
    assert {each.name for each in standings(tab.saves, tab.table.play.id).others()} == {each.name for each in players}
    invited = Tab(address="challenge=" + table_code(players[0].game, []))
    assert (invited.table.play.id, invited.view.rival) == (tab.table.play.id, None)


def test_a_link_to_a_position_is_practice_and_gives_no_daily_away():
    def position(game):
        return "challenge=" + table_code(game, [Player(game)])

    game = played(CLASSIC, 1, 32)
    tab = Tab(address=position(game))
    assert (tab.address, tab.view.round.grid, tab.saves.slots()) == ("practice", game.round.grid, [])
    assert "finish that first" in tab.visit(position(played(DAILY, 2, 9))).toast()


def test_deals_are_listed_by_the_latest_result_from_a_friend():
    tab, games = Tab(), [played(FREE, n) for n in range(4)]
    for game, tab.day in zip(games, (5, 9, 7)):
        tab.visit(link(game))
    note_sent(tab.saves, games[3], 0, tab.now() + 999_999)
    assert latest_deals(tab.store) == [games[n].id for n in (1, 2, 0)]


def test_a_full_table_says_so():
    tab = Tab()
    for n in range(MAX_FRIENDS + 1):
        tab.visit(link(played(FREE, n, seed=SEED)))
    assert "table is full" in tab.toast()


@pytest.mark.parametrize(("cut", "cause"), [(3, "cut short"), (44, "no Poker Squares code")])
def test_a_damaged_link_says_why_and_changes_nothing(cut, cause):
    tab = Tab(address="pro")
    before = dict(tab.storage.items)
    assert cause in tab.visit(link(played(FREE, 1))[:-cut]).toast()
    assert (tab.address, tab.storage.items) == ("pro", before)


def test_a_dailys_link_leads_to_the_one_attempt():
    tab = Tab(day=4)
    assert tab.play(link(played(DAILY, 4))).marks == 0
    assert tab.visit(link(played(DAILY, 4))).requests[-1][0] == "compare"
    assert tab.tally("daily").streaks(4) == (1, 1)


def test_a_reply_to_one_round_of_a_match_is_known_for_a_reply():
    tab, single = Tab(), played(CLASSIC, 1).single(3)
    note_sent(tab.saves, single, 0, NEW_YEAR)
    assert tab.visit(link(played(CLASSIC, "reply", seed=single.seed, length=1))).requests[-1][0] == "compare"
