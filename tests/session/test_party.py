"""Round one device."""

import pytest

from game.engine.moves import PILE
from game.engine.rules import PRO, STANDARD, WASTE
from game.records.friends.party import Seat
from game.session.controls import tap
from game.session.side_games.party import start_party
from tests.support.coached import coached
from tests.support.memory import Tab


def seated(tab, rules, *seats):
    game = tab.table.fresh_game(rules)
    seats = [Seat(*(("", seat[1:]) if seat[0] == "*" else (seat, "")), game) for seat in seats]
    return tab.visit(start_party(tab.session, seats))


def take_turn(tab):
    """Gives who placed which card."""
    side = tab.table.side
    turn = (side.name(side.seat), tab.view.round.card)
    tap(tab.session, tab.view.round.legal_cells()[-side.seat % len(tab.view.round.legal_cells())])
    tab.wait(1_000)
    return turn


def test_each_card_goes_round_the_table_and_who_goes_first_rotates():
    tab = seated(Tab(address="free"), STANDARD, "Ann", "Bo", "Cy")
    deal, turns = tab.view.round.deal, [take_turn(tab) for _ in range(75)]
    assert [card for _, card in turns] == [card for card in deal for _ in range(3)]
    assert "".join(name[0] for name, _ in turns[:12]) == "ABCBCACABABC"
    totals = [total for _, total, _ in tab.table.side.seats()]
    assert tab.view.result.score == max(totals) and tab.wait(1_000).requests == [("offer-grids", "")]
    assert not [key for key in tab.wait(10_000).storage.items if key.startswith("history")]


def test_no_second_tap_and_no_sight_of_the_next_card_until_everyone_has_placed():
    tab = seated(Tab(address="free"), STANDARD, "Ann", "Bo")
    assert tab.remark() == "Ann’s turn"
    tap(tab.session, 0)
    tap(tab.session, 1)
    assert (tab.view.round.card, tab.view.legal, tab.view.round.moves, tab.view.result) == (None, 0, (0,), None)
    assert (tab.wait(1_000).remark(), tab.view.round.moves) == ("Bo’s turn", ())


def test_it_is_saved_after_each_card_for_a_reload_a_second_tab_and_a_backup():
    tab = seated(Tab(address="free"), PRO, "Ann", "Bo <b>")
    for _ in range(50):
        take_turn(tab)
    assert tab.act("next").view.index == 1 and take_turn(tab)[0] == "Bo <b>"
    stale, elsewhere = Tab(tab.storage, address="free").visit(tab.address), Tab(address="free")
    take_turn(tab)
    tap(stale.session, stale.view.round.legal_cells()[0])
    assert "another tab" in stale.toast()
    elsewhere.restore(tab.backup())
    for other in (stale, elsewhere.visit(tab.address)):
        assert (other.table.side.seats(), other.view.round.grid) == (tab.table.side.seats(), tab.view.round.grid)


def test_a_discard_is_a_turn_and_one_who_is_full_waits_for_the_rest():
    tab = seated(Tab(address="free"), WASTE, "Ann", "Bo")
    tab.session.place(PILE)
    tab.wait(1_000)
    turns = [take_turn(tab) for _ in range(50)]
    assert turns[-1] == ("Ann", tab.view.round.deal[25]) and tab.view.result


@pytest.mark.parametrize("strength", ["easy", "best"])
def test_the_coach_takes_its_own_turns(strength):
    tab = seated(coached(), STANDARD, "Ann", "*" + strength)
    for _ in range(25):
        take_turn(tab.wait(3_000))
    (_, own, _), (name, coachs, _) = tab.wait(3_000).table.side.seats()
    assert tab.view.result and "oach" in name and coachs > own
    assert all("deal" not in request for request in tab.port.asked)


def test_a_coach_that_cannot_be_fetched_says_so_and_can_be_tried_again():
    tab = coached()
    tab.port.broken[""] = "unreachable"
    seated(tab, STANDARD, "*best", "Ann").wait(1_000)
    assert "not available" in tab.remark() and tab.view.offers["next"] == "try-again"
    tab.port.broken.clear()
    assert tab.act("next").wait(3_000).remark() == "Ann’s turn"


def test_an_early_copy_with_a_later_move_does_not_replace_a_finished_party():
    tab, other = seated(Tab(address="free"), STANDARD, "Ann", "Bo"), Tab(day=9, address="free")
    take_turn(tab)
    other.restore(tab.backup())
    take_turn(other.visit(tab.address))
    for _ in range(49):
        take_turn(tab)
    tab.restore(other.backup())
    assert tab.table.side.party.is_finished()


def test_a_second_try_leads_back_to_the_same_players_grid():
    tab = seated(Tab(address="free"), STANDARD, "Ann", "Bo")
    for _ in range(50):
        take_turn(tab)
    party = tab.table.side
    party.show(1 - party.seat)
    grid = tab.view.round.grid
    tab.side_games.practise(0, 20)
    assert (tab.act("next").view.round.grid, tab.requests[-1]) == (grid, ("review", "0 20"))
