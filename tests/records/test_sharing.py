import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import FormatError
from game.engine.marks import CHALLENGE, LATE
from game.engine.rules import CLASSIC, DAILY, FREE
from game.engine.scoring import AMERICAN
from game.records.challenges import accept, standings
from game.records.friends import MAX_FRIENDS, add_result, latest_deals
from game.records.names import MAX_NAME, clean_name
from game.records.play import Play, deal_name
from game.records.sharing import challenge_link, read_link, result_text
from game.words.hands import RANK_NAMES
from tests.support.memory import NEW_YEAR, Tab, played

SITE = "https://example.org/squares/"


def test_a_dailys_result_names_no_card_and_no_placement():
    game = played(DAILY, 7)
    heading, facts, *picture, address = result_text(Play(game), SITE).split("\n")
    assert heading == "Poker Squares Daily #7"
    assert facts == f"{game.total} points · {RANK_NAMES[AMERICAN.rank(game.total)]}"
    assert re.fullmatch("🟪*🟦*🟩*🟧*🟨*⬜*", "".join(picture)), "sorted by hand, so not by line"
    assert list(map(len, picture)) == [5, 5]
    assert address == SITE + "#daily"
    assert re.search(r"#7 \(late\)\n.* · Grade \S+\n", result_text(Play(game, LATE, lost={0: 100}), SITE))


@given(st.text(max_size=40))
def test_any_name_travels_as_plain_text(name):
    link = challenge_link(played(FREE, 1), 0, name, SITE)
    assert re.fullmatch(re.escape(SITE) + r"#challenge=\w+(&from=[\w%]+)?", link, re.ASCII)
    assert read_link(f"Try this ({link}), it's good")[2] == clean_name(name)
    assert len(clean_name(name)) <= MAX_NAME


def test_a_challenge_leaves_games_in_progress_alone():
    tab = Tab()
    mine = tab.play("free", 4)
    places = [accept(tab.saves, played(FREE, n), 0, "", NEW_YEAR) for n in (1, 2)]
    first = tab.play(places[0], 3)
    assert accept(tab.saves, played(FREE, 1), 0, "", NEW_YEAR) == places[0]
    assert first.marks == CHALLENGE
    assert first.game.round.deal == played(FREE, 1).round.deal
    assert not first.may_hint
    assert [tab.play(place, 0).line() for place in ("free", places[0])] == [mine.line(), first.line()]


def test_results_for_one_deal_build_a_table_without_repeats():
    tab, seed = Tab(), played(FREE, 1).seed
    games = [played(FREE, n, seed=seed) for n in range(3)]
    tab.play(accept(tab.saves, games[0], 0, "player-0", NEW_YEAR))
    assert {accept(tab.saves, game, 0, f"player-{n}", NEW_YEAR) for n, game in [*enumerate(games)] * 2} == {""}
    friends = standings(tab.saves, deal_name(games[0]))
    assert [each.total for each in friends.others()] == sorted((game.total for game in games), reverse=True)
    assert friends.mine().total == tab.table.play.game.total


def test_deals_are_listed_by_the_latest_result_from_a_friend():
    tab, games = Tab(), [played(FREE, n) for n in range(4)]
    for game, time in zip(games, (5, 9, 7, 10)):
        add_result(tab.shelf, game, 0, time, mine=time == 10)
    assert latest_deals(tab.shelf) == [deal_name(games[n]) for n in (1, 2, 0)]


def test_a_full_table_says_so():
    tab, seed = Tab(), played(FREE, 1).seed
    for n in range(MAX_FRIENDS):
        add_result(tab.shelf, played(FREE, n, seed=seed), 0, NEW_YEAR)
    with pytest.raises(FormatError, match="full"):
        add_result(tab.shelf, played(FREE, "one more", seed=seed), 0, NEW_YEAR)


def test_a_dailys_link_leads_to_the_one_attempt():
    tab = Tab(day=4)
    assert accept(tab.saves, played(DAILY, 4), 0, "", NEW_YEAR) == "daily/4"
    assert tab.play("daily/4").marks == 0
    assert accept(tab.saves, played(DAILY, 4), 0, "", NEW_YEAR) == ""
    assert tab.tally("daily").streaks(4) == (1, 1)


def test_a_reply_to_one_round_of_a_match_is_known_for_a_reply():
    tab, single = Tab(), played(CLASSIC, 1).single(3)
    add_result(tab.shelf, single, 0, NEW_YEAR, mine=True)
    assert accept(tab.saves, played(CLASSIC, "reply", seed=single.seed, length=1), CHALLENGE, "", NEW_YEAR) == ""
