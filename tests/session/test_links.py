import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import Player, replay_code, table_code
from game.engine.marks import CHALLENGE, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.engine.scoring import AMERICAN
from game.records.friends.challenges import own_result
from game.records.friends.deals import latest_deals
from game.records.friends.links import read_link
from game.records.friends.names import MAX_NAME, clean_name, quote_name
from game.records.friends.results import MAX_FRIENDS, Friends
from game.records.history.mode_records import ModeRecords
from game.records.history.pages import History
from game.session.tables import result_link
from game.words.hands import RANK_NAMES
from game.words.sharing import result_text
from tests.support.memory import Tab, link_to, played

SITE = "https://example.org/squares/"
SEED = played(FREE, 1).seed


def test_a_dailys_result_names_no_card_and_needs_no_colour():
    game = played(DAILY, 7)
    heading, facts, *picture, address = result_text(game, 0, None, SITE).split("\n")
    assert heading == "Poker Squares Daily #7"
    assert facts == f"{game.total} points · Rank: {RANK_NAMES[AMERICAN.rank(game.total)]}"
    assert re.fullmatch("⭐*🟧*🟢*🔺*🔹*➖*", "".join(picture)), "sorted by hand, and each a shape of its own"
    assert list(map(len, picture)) == [5, 5]
    assert address == SITE
    assert re.search(r"#7 \(late\)\n.* · Coach \d+ \(−3\) · Rank", result_text(game, LATE, game.total + 3, SITE))


@given(st.text(max_size=40))
def test_any_name_travels_as_plain_text(name):
    today = link_to(played(FREE, 1), clean_name(name), site=SITE)
    assert re.fullmatch(re.escape(SITE) + r"#challenge=\w+", today, re.ASCII)
    for sent in (today, f"{SITE}#challenge={replay_code(played(FREE, 1))}&from={quote_name(name)}"):
        escaped = sent.replace("%", "%25").replace("=", "%3D").replace("&", "%26")
        for text in (f"Try this ({sent}), it's good", sent + "?fbclid=x", escaped):
            assert read_link(text)[1][0].name == clean_name(name)
    assert len(clean_name(name)) <= MAX_NAME


def test_a_challenge_leaves_games_in_progress_alone():
    tab = Tab()
    mine = tab.play("free", 4)
    first = tab.play(link_to(played(FREE, 1), "Ann").replace("=", "%3D").replace("&", "%26"), 0)
    assert tab.remark().startswith(f"Ann scored {played(FREE, 1).total} with these cards.")
    assert (first.marks, first.game.round.deal) == (CHALLENGE, played(FREE, 1).round.deal)
    first = tab.play(tab.address, 3)
    assert "hint" not in tab.view.offers
    tab.visit(link_to(played(FREE, 2)))
    assert [tab.play(address, 0).line() for address in ("free", link_to(played(FREE, 1)))] == [
        mine.line(),
        first.line(),
    ]


def test_a_challenge_is_won_by_beating_the_friend_and_by_nothing_else():
    own = Tab().play(link_to(played(FREE, 1))).game.total
    rivals = [played(FREE, n, seed=SEED) for n in range(40)]
    for rival in (min(rivals, key=lambda game: game.total), max(rivals, key=lambda game: game.total)):
        tab = Tab()
        tab.play(link_to(rival))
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
    mine = tab.play(link_to(games[0]))
    for game in games * 2:
        assert tab.visit(link_to(game)).requests[-1] == ("compare", game.id + " ")
    friends = Friends(tab.store, games[0].id)
    assert [each.total for each in friends.others()] == sorted((game.total for game in games), reverse=True)
    assert own_result(tab.saves, friends).total == mine.game.total


def test_one_link_can_bring_a_whole_table_or_only_its_deal():
    players = [Player(played(FREE, n, seed=SEED), name=f"player-{n}") for n in range(12)]
    code = table_code(players[0].game, players)
    assert len(f"{SITE}#challenge={code}") < 600
    tab = Tab(address="challenge=" + code)
    assert {each.name for each in Friends(tab.store, tab.table.play.id).others()} == {each.name for each in players}
    invited = Tab(address="challenge=" + table_code(players[0].game, []))
    assert (invited.table.play.id, invited.view.rival) == (tab.table.play.id, None)


def test_a_link_to_a_position_is_practice_and_gives_no_daily_away():
    def position(game):
        return "challenge=" + table_code(game, [Player(game)])

    game = played(CLASSIC, 1, 32)
    tab = Tab(address="free").visit(position(game))
    assert (tab.view.caption.facts[0], tab.view.round.grid, tab.saves.slots()) == (
        "Practice",
        game.round.grid,
        ["free"],
    )
    assert Tab(address="free").visit(tab.address).view.round.grid == game.round.grid
    assert "finish that first" in tab.visit(position(played(DAILY, 2, 9))).toast()


def test_deals_are_listed_by_the_latest_result_from_a_friend():
    tab, games = Tab(), [played(FREE, n) for n in range(4)]
    for game, tab.day in zip(games, (5, 9, 7)):
        tab.visit(link_to(game))
    result_link(tab.session, games[3], 0, SITE)
    assert latest_deals(tab.store, 9) == [games[n].id for n in (2, 1, 0)]
    other = Tab()
    other.restore(tab.backup())
    assert latest_deals(other.store, 2) == [games[n].id for n in (1, 2)], "by the clock, once the order is lost"


def test_a_full_table_says_so():
    tab = Tab()
    for n in range(MAX_FRIENDS + 1):
        tab.visit(link_to(played(FREE, n, seed=SEED)))
    assert "table is full" in tab.toast()


@pytest.mark.parametrize(("cut", "cause"), [(3, "cut short"), (44, "no Poker Squares code")])
def test_a_damaged_link_says_why_and_changes_nothing(cut, cause):
    tab = Tab(address="pro")
    before = dict(tab.storage.items)
    assert cause in tab.visit(link_to(played(FREE, 1))[:-cut]).toast()
    assert (tab.address, tab.storage.items) == ("pro", before)


def test_a_dailys_link_leads_to_the_one_attempt():
    tab = Tab(day=4)
    assert tab.play(link_to(played(DAILY, 4))).marks == 0
    assert tab.visit(link_to(played(DAILY, 4))).requests[-1][0] == "compare"
    assert tab.tally("daily").streaks(4) == (1, 1)


def test_a_reply_to_one_round_of_a_match_is_known_for_a_reply():
    tab = Tab()
    match = tab.play("classic", 60).game
    result_link(tab.session, match.single(0), 0, SITE)
    for index in (0, 1):  # one was sent from here, and the other lifted from the match by the friend
        reply = played(CLASSIC, "reply", seed=match.single(index).seed, length=1)
        assert tab.visit(link_to(reply)).requests.pop() == ("compare", reply.id + " ")
        assert own_result(tab.saves, Friends(tab.store, reply.id)).total == match.rounds[index].score
        assert tab.table.play.id == match.id
    assert not tab.visit(link_to(played(CLASSIC, "reply", seed=match.single(2).seed, length=1))).requests
