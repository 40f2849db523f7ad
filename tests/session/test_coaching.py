"""The coach as the session uses it: the real one, behind a port whose downloads and worker can be made to fail."""

import pytest

from game.engine.marks import HINTED
from game.records.history.coach_scores import keep_coach_scores
from game.records.history.pages import past_play
from game.session.coaching.review import Review, RoundReview
from game.session.controls import tap
from tests.support.coached import coached
from tests.support.memory import Tab


def hint(tab):
    tab.coaching.advice.hint()
    return tab.wait(200)


def review(tab, kind, rounds):
    opened = kind(tab.coaching.client, tab.coaching.analysis, tab.table.play, rounds, lambda: None)
    opened.open()
    return opened


def test_the_coach_is_fetched_once_a_game_is_under_way_and_other_weights_after_a_round():
    tab = coached(address="daily")
    tab.visit("pro").wait(60_000).play("daily", 2)
    assert tab.wait(60_000).port.fetched == []
    tab.play("daily", 22)
    assert tab.wait(60_000).port.fetched == ["", "daily"]
    tab.play("daily")
    assert len(set(tab.wait(60_000).port.fetched)) == 9, "the runtime, seven coaches and the extras"


@pytest.mark.parametrize("held_by", ["setting", "Save-Data"])
def test_the_download_can_be_held_back_until_it_is_asked_for(held_by):
    tab = coached()
    tab.saves_data = held_by == "Save-Data"
    tab.session.choose("coach", "asked" if held_by == "setting" else "automatic")
    tab.play("free", 5)
    assert tab.wait(60_000).port.fetched == []
    assert hint(tab).view.costs
    tab.play("free")
    assert tab.wait(60_000).port.fetched == ["", "free"]


def test_each_move_is_judged_while_the_player_thinks_and_nothing_shows_until_the_end():
    tab = coached(address="daily")
    for _ in range(24):
        tab.play("daily", 1)
        assert (tab.wait(900).remark(), tab.view.costs, tab.table.play.lost, tab.view.result) == ("", {}, {}, None)
    assert all("deal" not in request for request in tab.port.asked if request["ask"] == "move")
    tab.port.asked.clear()
    play = tab.play("daily", 1)
    assert [request["ask"] for request in tab.port.asked] == ["move", "review"] + ["move"] * 3, "and its drills"
    opened = review(tab, RoundReview, 0)
    assert opened.is_ready() and opened.coachs_score() > play.game.total
    assert past_play(tab.store, play.id).lost == {0: round(10 * opened.total("lost"))}


def test_a_result_leads_with_the_coachs_score_and_keeps_it_for_the_next_visit():
    tab = coached(address="pro")
    tab.play("pro")
    coachs = tab.wait(60_000).view.result.coachs
    assert coachs == review(tab, Review, list(range(10))).coachs_score()
    tab.play("daily")
    assert Tab(tab.storage, address="pro").view.result.coachs == coachs
    assert "coach" not in tab.backup()


def test_a_win_over_the_coach_is_said():
    tab = coached(address="daily")
    game = tab.play("daily").game
    for coachs, beaten in ((game.total, False), (game.total - 1, True)):
        keep_coach_scores(tab.store, game, [coachs])
        assert ("Beat the coach" in Tab(tab.storage, address="daily").view.speech) == beaten


def test_a_hint_goes_ahead_of_background_work_says_why_and_marks_the_game():
    tab = coached()
    tab.play("free", 12)
    tab.port.asked.clear()
    assert tab.view.offers["hint"] == "costly-hint"
    hint(tab)
    assert tab.port.asked[0]["ask"] == "hint"
    assert (len(tab.view.costs), tab.view.costs[tab.view.cursor], tab.table.play.marks) == (13, 0, HINTED)
    assert "row" in tab.remark().lower() and "points" in tab.remark()
    assert tab.view.offers["hint"] == "hint"


def test_a_hint_that_tells_nothing_costs_nothing():
    tab = coached()
    assert tab.view.offers["hint"] == "hint"
    assert "costs nothing" in hint(tab).remark()
    assert tab.table.play.marks == 0


@pytest.mark.parametrize("reason", ["stalled", "unreachable", "damaged"])
def test_a_hint_that_failed_never_arrives_and_can_be_asked_for_again(reason):
    tab = coached()
    tab.play("free", 2)
    tab.port.broken = {"": reason}
    assert hint(tab).view.toast.action == "hint-again"
    tab.port.broken = {}
    tab.coaching.client.try_again()
    assert (tab.wait(60_000).view.costs, tab.table.play.marks) == ({}, 0)
    assert hint(tab).view.costs


def test_a_hint_for_a_position_that_has_passed_is_dropped():
    tab = coached()
    tab.play("free", 2)
    tab.coaching.advice.hint()
    tap(tab.session, 9)
    assert (tab.wait(1_000).view.costs, tab.table.play.marks, tab.toast()) == ({}, 0, "")


def test_a_dead_worker_is_given_up_on_and_replaced():
    tab = coached()
    tab.play("free", 2)
    tab.port.dead = True
    assert "stopped answering" in hint(tab).wait(30_000).toast()
    assert hint(tab).view.costs
    assert tab.port.starts == 2


def test_a_page_that_slept_while_the_coach_thought_still_gets_its_answer():
    tab = coached()
    tab.play("free", 2)
    assert hint(tab).view.costs
    tab.play("free", 1)
    replies = []
    tab.port.ask = lambda request, done, failed: replies.append(lambda: done(tab.port.answer(request)))
    tab.coaching.advice.hint()
    overdue, tab.timers = tab.timers, []
    for _, action in overdue:  # on waking, every timer fires before the worker has run again
        action()
    replies.pop()()
    assert (bool(tab.wait().view.costs), tab.toast(), tab.port.starts) == (True, "", 1)


def test_one_modes_missing_weights_leave_the_others_working():
    tab = coached()
    tab.port.broken = {"pro": "unreachable"}
    tab.play("pro", 25)
    opened = review(tab, RoundReview, 0)
    assert tab.wait(1_000) and opened.fault == "unreachable"
    assert hint(tab.visit("free")).view.costs
    tab.port.broken = {}
    opened.open()
    assert tab.wait(1_000) and opened.is_ready()


@pytest.mark.parametrize("taken_down", [True, False])
def test_after_taking_a_tab_down_the_coach_starts_only_when_asked(taken_down):
    first = coached()
    first.play("free", 5)
    assert first.wait(1_000).port.starts == 1
    if not taken_down:
        first.coaching.client.set_visible(False)
    tab = coached(first.storage)
    tab.play("free", 5)
    assert tab.wait(60_000).port.starts == (0 if taken_down else 1)
    assert hint(tab).view.costs


def test_a_review_opens_on_the_costliest_move_and_answers_what_if():
    tab = coached()
    tab.play("daily")
    opened = review(tab, RoundReview, 0)
    tab.wait(1_000)
    move = opened.findings.review["moves"][opened.turn()]
    assert move["lost"] == max(each["lost"] for each in opened.findings.review["moves"]) == opened.verdict()["lost"]
    opened.try_cell(move["best"])
    assert tab.wait() and opened.verdict()["lost"] == 0
    opened.try_cell(0)
    assert opened.cell() == move["best"], "a taken cell is no question"
    assert opened.hindsight.score >= opened.coachs_score()


def test_a_round_played_on_hints_has_no_mistake():
    tab = coached(address="waste")
    while not tab.table.play.over:
        costs = hint(tab).view.costs
        tab.session.place(min(costs, key=costs.get))
    opened = review(tab, RoundReview, 0)
    assert tab.wait(1_000) and opened.moves("mistake") == [] and opened.total("lost") < 0.5


def test_a_matchs_review_covers_all_ten_rounds():
    tab = coached()
    game = tab.play("pro").game
    opened = review(tab, Review, list(range(10)))
    tab.wait(10_000)
    assert opened.total("par") + opened.total("luck") - opened.total("lost") == pytest.approx(game.total)
    assert {index for index, _, _ in opened.moves("mistake")} == set(range(10))
    assert len(tab.table.play.lost) == 10


def test_in_practice_every_move_gets_its_verdict():
    tab = coached()
    tab.play("daily")
    opened = review(tab, RoundReview, 0)
    tab.wait(1_000)
    _, turn, move = opened.moves("mistake")[0]
    before = dict(tab.storage.items)
    tab.load_the_rest().side_games.practise(0, turn)
    tap(tab.session, move["cell"])
    assert f"That cost {move['lost']:.1f}" in tab.wait().remark()
    assert tab.view.spot.lines == sum(1 << line for line in move["reason"]["lines"])
    tap(tab.act("undo").session, move["best"])
    assert "cost" not in tab.wait().remark() and tab.remark()
    assert tab.storage.items == before
