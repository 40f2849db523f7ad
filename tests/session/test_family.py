"""Waste, the reserves, Shuffle, Maverick, replays and rearranging."""

import pytest

from game.engine.codes import replay_code
from game.engine.draws import Draws
from game.engine.marks import CHALLENGE, HINTED
from game.engine.maverick import solution
from game.engine.moves import PILE, ends_of, move_of, swaps_to
from game.engine.round import MAX_MOVES
from game.engine.rules import ALL_RULES, CLASSIC, DAILY, MODES, WASTE
from game.records.replays import rearranging_address
from game.session.coaching.review import RoundReview
from game.session.controls import point, press, tap
from tests.support.coached import coached
from tests.support.memory import Tab, link_to, played


def swap(tab, one, other):
    tap(tab.session, one)
    tap(tab.session, other)
    return tab.wait()


def reloaded(tab):
    return Tab(tab.storage, address="free").visit(tab.address)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_survives_a_reload_after_any_move(mode):
    tab = Tab(address=mode)
    for _ in range(25):
        round = tab.play(mode, 1).game.round
        assert (reloaded(tab).view.round.deal, reloaded(tab).view.round.moves) == (round.deal, round.moves)


def test_waste_takes_five_cards_and_no_more_and_they_are_out_of_the_deck():
    tab = Tab(address="waste")
    deal = tab.view.round.deal
    for _ in range(6):
        tab.act("pile", "0").act("top", "0").wait()
    assert (tab.view.round.piles, tab.view.round.card, tab.toast()) == ((deal[:5],), deal[5], "That pile is full.")
    tab.play("waste", 2)
    assert not set(Draws(tab.view.round).helpful(0) + Draws(tab.view.round).helpful(5)) & set(deal[:5])
    assert sorted(reloaded(tab).play("waste").game.round.grid) == sorted(deal[5:])


def test_a_reserves_top_card_is_picked_up_and_placed_by_tap_or_by_key():
    tab = Tab(address="reserve-2")
    deal = tab.view.round.deal
    for key in "112":
        press(tab.session, key)
    tab.act("top", "0")
    point(tab.session, 7)
    assert (tab.view.picked, tab.view.preview.grid[7]) == (PILE, deal[1])
    tap(tab.session, 7)
    assert "placed at row 2, column 3" in tab.wait().view.speech
    picks = [press(tab.session, "p") and tab.view.picked for _ in range(4)]
    assert picks == [PILE, PILE + 1, None, PILE]
    press(tab.session, "enter")
    round = reloaded(tab).view.round
    assert (round.piles, round.card, round.grid.count(None)) == (((), (deal[2],)), deal[3], 23)


@pytest.mark.parametrize("mode", ["reserve", "reserve-2", "maverick", "classic-round"])
def test_a_game_with_no_coach_offers_no_dead_button_and_never_wakes_the_worker(mode):
    tab = coached()
    tab.settings.choose("scoring", "english")
    offered = set(tab.visit(mode).view.offers)
    tab.play(mode)
    assert not (offered | set(tab.wait(60_000).view.offers)) & {"hint", "review"}
    assert (tab.port.fetched, tab.port.starts, tab.tally(tab.table.play.book).games) == ([], 0, 1)


def test_undo_stays_out_of_the_games_where_a_card_stays_put():
    for rules in ALL_RULES:
        tab = Tab()
        before = tab.play(rules.mode, 2).line()
        assert (tab.act("undo").table.play.line() == before) == (not rules.swaps)


def test_shuffle_swaps_undoes_and_redoes_and_is_saved_after_each():
    tab = Tab(address="shuffle")
    grids = [tab.view.round.grid] + [swap(tab, one, other).view.round.grid for one, other in ((0, 6), (6, 24))]
    assert (grids[1][0], grids[1][6], tab.view.spent) == (grids[0][6], grids[0][0], ["redo"])
    assert swap(tab, 3, 3).view.picked is None and len(tab.view.round.moves) == 2
    steps = [reloaded(tab.act(action)).view.round.grid for action in ("undo", "undo", "undo", "redo", "redo", "redo")]
    assert steps == [grids[n] for n in (1, 0, 0, 1, 2, 2)]
    assert swap(tab.act("undo"), 1, 2).view.spent == ["redo"]
    assert tab.act("finish").wait().tally("shuffle").points == tab.view.result.score
    assert "undo" not in tab.view.offers and swap(tab, 0, 1).view.picked is None


def test_there_is_no_end_to_the_swaps():
    tab = Tab(address="shuffle")
    grid = list(tab.view.round.grid)
    for n in range(MAX_MOVES + 30):
        one, other = n % 25, (n % 25 + 1 + n % 7) % 25
        grid[one], grid[other] = grid[other], grid[one]
        tab.session.place(move_of(one, other))
    assert reloaded(tab).view.round.grid == grid


def test_shuffle_shows_the_solvers_target_and_says_when_it_is_beaten():
    tab = coached(address="shuffle").wait(1_000)
    best = tab.coaching.target.arrangement()
    assert tab.view.target == best.score == reloaded(tab).view.target and tab.port.fetched == [""]
    for move in swaps_to(tab.view.round.deal, best.grid):
        tab.session.place(move)
    result = tab.act("finish").wait().view.result
    assert (result.score, result.coachs, result.against) == (best.score, best.score, "Best found")
    assert result.honours[0] == "On target" and "Beat the solver" not in result.honours
    tab.session.standing.coachs = [best.score - 1]
    assert "Beat the solver" in tab.session.view().result.honours


def test_with_the_coach_held_back_the_target_waits_to_be_asked_for():
    tab = coached()
    tab.saves_data = True
    assert tab.visit("shuffle").wait(1_000).view.caption.links[0][0] == "target" and not tab.port.fetched
    tab.coaching.target.insist()
    assert tab.wait(1_000).view.target and not tab.view.caption.links


def test_maverick_deals_only_what_can_be_solved_and_ends_when_it_is():
    tab = Tab(address="maverick")
    for games in range(1, 4):
        deal = tab.view.round.deal
        for move in swaps_to(deal, solution(deal)):
            if not tab.table.play.over:
                swap(tab, *ends_of(move))
        assert (tab.view.result.verdict, tab.tally("maverick").wins) == ("Solved", games)
        tab.act("next")


def test_waste_has_hints_and_a_review_that_know_the_discard():
    tab = coached(address="waste")
    tab.play("waste", 12)
    tab.act("pile", "0").coaching.advice.hint()
    assert set(tab.wait(500).view.costs) == set(tab.view.round.legal_cells()) | {PILE}
    tab.play("waste")
    review = RoundReview(tab.coaching.client, tab.coaching.analysis, tab.table.play, 0, lambda: None)
    review.open()
    tab.wait(10_000)
    review.step_to(99)
    review.try_cell(PILE)
    tab.wait(500)
    assert (review.turn(), review.verdict()["cell"], review.findings.coachs.rules) == (25, PILE, WASTE)
    assert sorted(review.hindsight.grid) == sorted(tab.view.round.grid) and tab.view.result.coachs


@pytest.mark.parametrize("mode", ["daily", "pro", "waste"])
def test_rearranging_is_a_second_act_that_leaves_the_record_alone(mode):
    tab = coached()
    round = tab.play(mode, 25).game.round
    assert "rearrange" in dict(tab.wait(20_000).view.result.links)
    record = {key: text for key, text in tab.storage.items.items() if key.startswith(("history", "save", "tally"))}
    assert tab.visit(rearranging_address(round)).wait(5_000).view.round.score == round.score
    assert tab.view.target >= round.score
    grid = swap(tab, 0, 13).view.round.grid
    assert reloaded(tab).view.round.grid == grid != round.grid
    assert str(round.score) in tab.act("finish").wait(5_000).view.result.note
    assert tab.act("restart").view.round.grid == round.grid
    assert record.items() <= tab.storage.items.items()


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.name)
def test_any_game_is_dealt_again_from_its_code_as_a_replay_outside_the_records(rules):
    tab = Tab()
    tab.settings.choose("scoring", rules.scoring.name)
    first = tab.play(rules.mode)
    best = tab.wait(10_000).tally(rules.name).best.line
    again = tab.play("replay=" + replay_code(first.game), 3, pick=1)
    assert (tab.view.caption.facts[0], again.game.round.deal) == ("Replay", first.game.rounds[0].deal)
    other = Tab(address="free")
    other.restore(tab.backup())
    assert other.visit(tab.address).view.round.grid == again.game.round.grid
    assert tab.play(tab.address, pick=2).game.finished and "share" not in tab.view.offers
    assert (tab.wait(10_000).tally(rules.name).games, tab.tally(rules.name).best.line) == (1, best)


def test_neither_a_replay_nor_a_review_gives_away_cards_that_are_still_to_be_played():
    tab = Tab()
    own = tab.play("classic", 3)
    for kind in ("replay", "review"):
        assert "finish that first" in tab.visit(f"{kind}={replay_code(played(DAILY, 2))}").toast()
    assert "finish it first" in tab.visit("replay/" + own.id).toast() and tab.table.play.id == own.id


def test_a_bots_link_opens_its_round_in_the_review():
    tab, game = Tab(address="free"), played(CLASSIC, 1, length=1)
    assert tab.visit("review=" + replay_code(game)).requests == [("review", "")]
    assert tab.view.round.grid == game.round.grid and tab.saves.slots() == ["free"]


def test_a_game_whose_cards_were_seen_in_a_replay_counts_as_hinted_when_it_is_played_for_the_record():
    for pause in (0, 20_000):  # with its save still there, and without
        tab = Tab()
        own = tab.play("standard", 1)
        tab.abandon().wait(pause).play("replay/" + own.id)
        tab.visit("standard").act("take-back")
        assert (tab.play("standard").id, tab.table.play.marks) == (own.id, HINTED)
        assert tab.wait(20_000).tally("standard").best is None
    sent = played(CLASSIC, 1)
    tab.play("replay=" + replay_code(sent), 1)
    assert tab.play(link_to(sent), 0).marks == HINTED | CHALLENGE


def test_every_hint_in_waste_warns_that_it_forfeits_the_best():
    tab = Tab(address="waste")
    labels = {tab.view.offers["hint"]} | {tab.act("pile", "0").view.offers["hint"] for _ in range(4)}
    labels |= {tab.play("waste", 1) and tab.view.offers["hint"] for _ in range(24)}
    assert labels == {"costly-hint"}


def test_an_older_backup_does_not_bring_back_swaps_that_were_undone():
    tab = Tab()
    tab.play("shuffle", 6)
    backup, tab.day = tab.backup(), 3
    grid = swap(tab.act("undo").act("undo"), 20, 21).view.round.grid
    assert tab.restore(backup).set_aside_count == 1 and tab.visit("shuffle").view.round.grid == grid
