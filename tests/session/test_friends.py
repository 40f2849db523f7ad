"""Tables, links that carry everyone, chats, and the week among friends."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import Player, read_result, table_code
from game.engine.errors import FormatError
from game.engine.game import GROUPS, MAX_GAMES
from game.engine.invites import parse_short_code, short_code, table_of, table_seed
from game.engine.marks import CHALLENGE
from game.engine.maverick import solution
from game.engine.rules import ALL_RULES, CLASSIC, DAILY, FREE, MAVERICK, STANDARD
from game.engine.secrets import proves
from game.records.friends.challenges import merge_friend
from game.records.friends.deals import latest_deals
from game.records.friends.identity import secret_of
from game.records.friends.links import FULL_TABLE, LONGEST_LINK, MAX_CHAT, SHORT_LINK, challenge_link, read_link
from game.records.friends.people import REMOVED, People
from game.records.friends.results import Friends
from game.records.friends.tallies import ME, first_day_of_week, table_tally, week_tally
from game.records.history.mode_records import ModeRecords
from game.records.play import CHALLENGES
from game.session.chats import game_in, read_chat
from game.session.tables import new_table, rematch, result_link
from game.tools.world.weeks import _offset_at, week_of
from tests.support.memory import NEW_YEAR, Tab, link_to, played

SITE = "https://player-1.github.io/poker-squares/"
SEED = played(FREE, 1).seed
UNDATED = [rules for rules in ALL_RULES if not rules.dated]


def named(name, day=2):
    tab = Tab(day=day, address="free")
    tab.settings.choose("name", name)
    return tab


def sent(tab):
    return result_link(tab.session, tab.table.play.game, tab.table.play.marks, SITE)


def names(tab, game_id):
    people = People(tab.store)
    return sorted(people.name_on(each) for each in people.shown(Friends(tab.store, game_id).others()))


def pasted(tab, text):
    outcome = []
    read_chat(tab.session, text, outcome.append, outcome.append)
    tab.wait(0)
    return outcome[0]


@given(st.sampled_from(UNDATED), st.integers(0, GROUPS - 1), st.integers(1, MAX_GAMES), st.data())
def test_a_short_code_is_read_as_people_type_it_and_any_one_slip_is_noticed(rules, group, number, data):
    seed = table_seed(group, number)
    code = short_code(rules, seed)
    assert len(code.split("-")[0] + code.split("-")[1]) == 8 and not set(code[:9]) & set("01ILO")
    for typed in (code, f" {code.lower().replace('-', ' ')}\r\n", "\ufeff" + code.replace("-", "–")):
        assert parse_short_code(typed) == (rules, seed)
    at = data.draw(st.sampled_from([0, 1, 2, 3, 5, 6, 7, 8]))
    slip = data.draw(st.sampled_from("23456789ABCDEFGHJKMNPQRSTUVWXYZ01").filter(lambda char: char != code[at]))
    with pytest.raises(FormatError):
        parse_short_code(code[:at] + slip + code[at + 1 :])


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.name)
def test_everyone_at_a_table_starts_at_once_on_the_same_cards_and_one_link_delivers_a_result(rules):
    host, guest = named("Ann"), named("Bo")
    address = new_table(host.session, rules)
    mine, theirs = host.play(address, 0), guest.play(address.lower() + "?fbclid=x", 0)
    assert (mine.id, mine.game.round.deal, mine.game.rules) == (theirs.id, theirs.game.round.deal, rules)
    assert (host.address, guest.address, host.view.rival) == (address, address, None)
    host.play(address)
    assert guest.visit(sent(host)).view.rival == (host.table.play.game.total if rules.scoring.pays else None)
    assert not guest.requests, "nobody sees a grid before finishing"
    guest.play(guest.address)
    assert host.visit(sent(guest)).requests[-1][0] == "compare"
    assert (names(host, mine.id), names(guest, mine.id)) == (["Bo"], ["Ann"]), "the same placements are two results"


def test_a_chain_of_replies_completes_every_table():
    tabs = [named(name) for name in ("Ann", "Bo", "Cy")]
    address, last = new_table(tabs[0].session, STANDARD), None
    for pick, tab in enumerate(tabs):
        game_id = tab.play(last or address, pick=pick).id
        last = sent(tab)
    for tab in tabs * 2:
        tab.visit(last)
    assert [names(tab, game_id) for tab in tabs] == [["Bo", "Cy"], ["Ann", "Cy"], ["Ann", "Bo"]]


def test_a_rematch_needs_no_message_and_the_table_keeps_a_tally():
    ann, bo = named("Ann"), named("Bo")
    address, totals = new_table(ann.session, STANDARD), []
    for _ in range(3):
        totals.append([tab.play(address, pick=pick).game.total for pick, tab in ((0, ann), (3, bo))])
        ann.visit(sent(bo))
        assert ann.view.offers["next"] == "rematch" and ann.act("next").requests[-1] == ("rematch", bo.table.play.id)
        address = rematch(bo.table.play.id)
    assert address.endswith("-4")
    lines = {
        line.key == ME: line
        for line in table_tally(ann.saves, People(ann.store), STANDARD, table_of(ann.table.play.game.seed)[0])
    }
    assert (lines[True].points, lines[False].points) == tuple(map(sum, zip(*totals)))
    assert lines[True].wins == sum(mine >= theirs for mine, theirs in totals)
    assert lines[False].record == [
        sum(test(mine - theirs) for mine, theirs in totals) for test in ((0).__lt__, (0).__eq__, (0).__gt__)
    ]


def test_a_maverick_table_is_always_solvable_and_a_link_to_one_that_is_not_is_refused():
    tab, address = named("Ann"), "table/" + short_code(MAVERICK, table_seed(1, 1))
    numbers = []
    while not numbers or numbers[-1] == len(numbers):
        address = rematch(tab.play(address, 0).id) if numbers else address
        assert solution(tab.play(address, 0).game.round.deal)
        numbers.append(table_of(tab.table.play.game.seed)[1])
    skipped = "table/" + short_code(MAVERICK, table_seed(1, len(numbers)))
    assert "No arrangement solves" in tab.visit(skipped).toast()


@given(st.lists(st.text(min_size=1, max_size=24), min_size=FULL_TABLE, max_size=FULL_TABLE))
def test_twelve_players_on_a_round_fit_in_600_characters_whatever_their_names(given_names):
    players = [
        Player(played(FREE, n, seed=SEED), n % 2, name, f"id{n:02d}")
        for n, name in enumerate(["Player number 1"] + given_names[1:])
    ]
    link = challenge_link(players[0].game, players, SITE)
    assert len(link) <= SHORT_LINK
    arrived = read_link(link)[1]
    assert [(each.id, each.game.total) for each in arrived] == [(each.id, each.game.total) for each in players]
    assert arrived[0].name == "Player number 1"


def test_past_the_limit_the_lowest_scores_are_left_out_and_never_the_sender():
    tab = named("Ann")
    games = [played(CLASSIC, n, seed=SEED) for n in range(14)]
    for n, game in enumerate(games):
        tab.visit(link_to(game, f"player-{n}", id=f"id{n:02d}"))
    own = tab.play(tab.address).game.total
    me, *others = read_link(link := sent(tab))[1]
    assert len(link) <= LONGEST_LINK and (me.name, me.game.total, len(others)) == ("Ann", own, 8)
    assert [each.game.total for each in others] == sorted((game.total for game in games), reverse=True)[:8]


def test_a_name_cut_short_on_the_way_gives_way_to_the_whole_one_and_a_private_name_never_travels():
    tab, game = named("Ann"), played(FREE, 1)
    tab.visit(link_to(game, "Bartholomew", id="id01")).play(tab.address)
    relayed = [Player(played(FREE, 2, seed=SEED), 0, "Cy", "id02"), Player(game, 0, "Bartho", "id01")]
    assert names(tab.visit(challenge_link(game, relayed, "")[1:]), game.id) == ["Bartholomew", "Cy"]
    People(tab.store).rename("id01", "Old grump", tab.now())
    assert names(tab, game.id) == ["Cy", "Old grump"]
    assert {each.name for each in read_link(sent(tab))[1]} == {"Ann", "Bartholomew", "Cy"}


def test_the_players_own_link_is_no_friend_even_from_a_device_that_a_backup_has_joined():
    phone, laptop = named("Ann"), named("Ann")
    game_id = phone.play("free").id
    assert names(phone.visit(sent(phone)), game_id) == []
    assert names(laptop.visit(sent(phone)), game_id) == ["Ann"]
    laptop.restore(phone.backup())
    assert names(laptop, game_id) == []
    assert read_link(sent(laptop.visit("game/" + game_id)))[1][0].id == read_link(sent(phone))[1][0].id


def test_an_opened_links_address_works_in_another_browser_at_every_stage():
    tab, game = Tab(), played(FREE, 1)
    for cards in (0, 3, 25):
        tab.play(f"Look! {link_to(game, 'Ann', site=SITE)} :)" if not cards else tab.address, cards)
        elsewhere = Tab(address=tab.address)
        assert (elsewhere.table.play.id, elsewhere.view.rival) == (game.id, game.total)
    from_history = Tab(address=tab.visit("game/" + game.id).address).table.play
    assert (from_history.id, from_history.marks) == (game.id, CHALLENGE)


def test_only_the_dealers_devices_know_a_matchs_secret():
    dealer, friend, new_phone = named("Ann"), named("Bo"), named("Ann")
    game = dealer.play("classic").game
    friend.visit(link := sent(dealer))
    friend.play("pro", 0)  # so that it has a key of its own
    new_phone.restore(dealer.backup())
    secrets = [secret_of(tab.store, game.seed) for tab in (dealer, new_phone, friend)]
    assert proves(secrets[0], game.seed) and secrets[1:] == [secrets[0], ""]
    assert secrets[0] not in link + dealer.address and not read_result(link).secret
    submission = table_code(game, [Player(game, secret=secrets[0])])
    assert secrets[0] not in friend.visit(submission).address


def test_a_whole_chat_yields_every_result_in_it():
    tab = Tab(day=9, address="free")
    links = [
        link_to(played(DAILY, f"{day} {n}", seed=str(day)), f"P{n}", id=f"id0{n}", site=SITE)
        for day in (7, 8)
        for n in range(3)
    ]
    older = "#challenge=PS11KX7yEbsQojD0e8DAdEUt4q65ucEWemc&from=player%20%C3%A9"
    lines = [f"[08/01, 09:0{n}] P{n}: PS5 tonight? 🃏 {link[:70]}\r\n> {link[70:]}" for n, link in enumerate(links)]
    chat = pasted(tab, "\ufeff" + ("blah " * 900).join(lines + [links[0], links[1][:-3], older]))
    assert (chat.added, len(chat.deals), len(chat.faults), chat.address) == (7, 3, 1, "")
    assert names(tab, "daily/7/1") == names(tab, "daily/8/1") == ["P0", "P1", "P2"]
    assert "player é" in map(People(tab.store).name, People(tab.store).everyone())
    assert pasted(tab, "\n".join(lines)).added == 0
    assert tab.visit(pasted(tab, lines[0] + lines[1]).address).table.play.id == "daily/7/1"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no-code"),
        ("see you at eight, and bring some cards", "no-code"),
        ("ABCD-EFGH", "short-code"),
        ("x" * (MAX_CHAT + 1), "code-too-long"),
        ("PS2zz" * 50_000, "code-damaged"),
    ],
    ids=lambda value: value[:12],
)
def test_text_with_nothing_to_open_says_why_and_changes_nothing(text, reason):
    tab = Tab(address="free")
    before = dict(tab.storage.items)
    assert (pasted(tab, text).args[0], tab.storage.items) == (reason, before)


def test_a_pasted_invitation_or_short_code_leads_to_its_table():
    tab = Tab(address="free")
    address = new_table(tab.session, CLASSIC)
    for text in (
        address[6:].lower(),
        f"Join me: {SITE}#{address}. Now!",
        f"{SITE}#{address}".replace("table/", "table%2F"),
    ):
        assert pasted(tab, text).address == address
        assert game_in(text) == tab.visit(address).table.play.id
    assert pasted(tab, f"the code is {address[6:]}, come on").address == address
    assert pasted(tab, f"{link_to(played(FREE, 1), site=SITE)}\nagain? {SITE}#{address}").address == address


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (f"{SITE}#classic", "classic"),
        (f"Have a go: {SITE}#daily/2\r\nIt is hard", "daily/2"),
        (f"{SITE}#nowhere", "route"),
        (SITE, "no-code"),
        (f"{SITE}#", "no-code"),
        (f"{SITE}#challenge=", "no-code"),
    ],
)
def test_any_address_of_the_game_can_be_pasted(text, outcome):
    found = pasted(Tab(address="free"), text)
    assert (found.args[0] if isinstance(found, FormatError) else found.address) == outcome


def test_the_week_adds_up_dailies_and_follows_renames_merges_and_removals_through_a_backup():
    tab, scores = Tab(day=11, address="free"), {}
    for day in (4, 5, 6, 11):
        for who in ("id01", "id02" if day != 6 else "id03"):
            game = played(DAILY, f"{who} {day}", seed=str(day))
            scores[who, day] = game.total
            tab.visit(link_to(game, who.upper(), id=who))
        if day != 11:
            scores[ME, day] = tab.play(f"daily/{day}").game.total

    def table(tab):
        people = People(tab.store)
        return {people.name(line.key) or ME: (line.games, line.points) for line in week_tally(tab.saves, people, 5)}

    def total(*keys):
        found = [score for (who, day), score in scores.items() if who in keys and day >= 5]
        return len(found), sum(found)

    assert table(tab) == {ME: total(ME), "ID01": total("id01"), "ID02": total("id02"), "ID03": total("id03")}
    wins = {line.key: line.wins for line in week_tally(tab.saves, People(tab.store), 5)}
    best = {day: max(score for (_, each), score in scores.items() if each == day) for day in (5, 6, 11)}
    assert wins == {key: sum(scores.get((key, day)) == best[day] for day in best) for key in wins}
    People(tab.store).merge("id03", "id02", tab.now())
    People(tab.store).rename("id02", "Bo & <b>", tab.now())
    People(tab.store).merge("id01", REMOVED, tab.now())
    other = Tab(day=11)
    other.restore(tab.backup())
    assert table(tab) == table(other) == {ME: total(ME), "Bo & <b>": total("id02", "id03")}
    assert tab.visit("daily/11").session.standing.rival_name == "Bo & <b>"
    People(other.store).merge("id01", "", other.now())
    tab.restore(other.backup())
    assert "ID01" in table(tab)


def test_the_board_and_records_agree_on_a_win_whoever_is_removed_here_or_on_another_device():
    games = {game.total: game for game in (played(FREE, n, seed=SEED) for n in range(9))}
    worst, middle, best = (games[total] for total in sorted(games)[:3])
    tab, other = Tab(address="free"), Tab(address="free")
    tab.visit(link_to(best, "Al", id="id01")).visit(link_to(worst, "Bo", id="id02"))
    for move in middle.round.moves:
        tab.session.place(move)
    other.restore(tab.wait().backup())

    def wins(tab):
        return tab.visit(f"game/{middle.id}").view.result.won, ModeRecords(tab.store, CHALLENGES).tally().wins

    assert wins(tab) == wins(other) == (False, 0)
    for into, won in ((REMOVED, True), ("", False)):
        merge_friend(tab.store, "id01", into, tab.now())
        other.restore(tab.backup())
        assert wins(tab) == wins(other) == (won, int(won))


def test_two_devices_that_merged_friends_into_each_other_agree():
    people = People(Tab().store)
    people.merge("id01", "id02", 0)
    people.merge("id02", "id01", 0)
    assert people.who("id01") == people.who("id02") == "id01"


@given(st.integers(NEW_YEAR, NEW_YEAR + 10**9))
def test_the_friends_week_turns_when_the_world_lists_do(moment):
    week, first = week_of(moment), first_day_of_week(moment, _offset_at)
    assert first % 7 == 5, "2027-01-05 is a Tuesday"
    assert [first_day_of_week(each, _offset_at) - first for each in (week.start - 1, week.start, week.stop)] == [
        -7,
        0,
        7,
    ]


def test_the_name_is_asked_for_until_a_first_link_is_made():
    tab = Tab(address="daily")
    assert not tab.view.asks_name and tab.play("daily") and tab.view.asks_name
    sent(tab)
    assert not tab.view.asks_name and not (named("Ann").play("daily") and named("Ann").view.asks_name)


def test_a_win_at_a_table_follows_the_results_as_they_come_and_is_the_same_after_an_import():
    tab, other = named("Ann"), named("Ann")
    own = tab.play(new_table(tab.session, STANDARD)).game
    other.restore(tab.wait(10_000).backup())
    assert latest_deals(other.store, 9) == [own.id], "a table is listed before any result has come"
    rivals = [played(STANDARD, n, seed=own.seed) for n in range(60)]
    for pick, wins in ((min, 1), (max, 0)):
        tab.day += 1
        tab.visit(link_to(pick(rivals, key=lambda game: game.total), id=f"id0{wins}"))
        other.restore(tab.backup())
        assert tab.tally("challenge").wins == other.tally("challenge").wins == wins


def test_at_midnight_the_address_of_an_untouched_dailys_link_turns_with_it():
    tab = Tab(address=link_to(played(DAILY, 2)))
    tab.day = 3
    tab.session.tick()
    assert (tab.address, tab.table.play.id) == ("daily", "daily/3/1")
