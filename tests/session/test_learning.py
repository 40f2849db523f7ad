"""Leaks and drills, with the real coach and the real stock."""

from functools import cache

from game.engine.habits import HABITS
from game.engine.marks import HINTED
from game.engine.rules import FREE, STANDARD
from game.records.learning.leaks import LEAKS, ROUNDS, LeakReport, find_unsorted, note_leaks
from game.records.learning.schedule import MOST_DRILLS, Schedule
from game.records.play import Play
from game.records.store.items import Items
from game.session.controls import tap
from game.session.side_games.drilling import stock_lines
from game.words.lessons import LESSONS
from tests.support.coached import coached
from tests.support.memory import NEW_YEAR, Memory, Tab, played

DAY = 86_400


@cache
def after_a_round():
    tab = coached()
    tab.play("daily", 24)
    midway = dict(tab.wait(20_000).storage.items)
    tab.play("daily")
    return midway, dict(tab.wait(20_000).storage.items)


def answer(tab, rightly):
    drill = tab.table.side._drill
    tap(tab.session, drill.best if rightly else drill.tempting)
    return tab.wait().table.side.verdict[0]


def records(tab):
    return {key: text for key, text in tab.storage.items.items() if key.startswith(("history", "save", "tally"))}


def test_every_mistake_of_a_finished_round_is_in_the_report_and_none_before_it_ends():
    midway, stored = after_a_round()
    assert not [key for key in midway if key.startswith("list:")]
    tab = coached(Memory(stored), "daily")
    report, lost = tab.coaching.learning.report(), tab.table.play.lost[0] / 10
    points = [leak.points for leak in report.leaks]
    assert report.rounds == 1 and points == sorted(points, reverse=True) and lost - 25 < sum(points) <= lost + 0.01
    example = report.leaks[0].examples[0]
    assert (example.game_id, tab.view.round.deal[example.turn]) == (tab.table.play.id, example.card)


def test_earlier_games_are_taken_in_in_the_background_but_never_start_a_download_unasked():
    tab = coached()
    for n, (rules, marks) in enumerate([(STANDARD, 0), (STANDARD, HINTED), (STANDARD, 0)]):
        tab.add(played(rules, n), marks, NEW_YEAR + n)
    assert not tab.wait(60_000).port.fetched
    learning, tab.saves_data = tab.coaching.learning, True
    learning.take_in_history()
    assert not tab.wait(60_000).port.fetched and len(learning.waiting) == 2 and learning.is_held_up()
    learning.insist()
    tab.wait(60_000)
    assert (learning.report().rounds, learning.waiting) == (2, [])
    later = coached(tab.storage)
    later.coaching.learning.take_in_history()
    assert not later.wait(60_000).port.asked


def test_the_report_keeps_to_the_latest_rounds_and_shows_the_trend():
    tab, game = Tab(), played(FREE, 1)
    for n in range(ROUNDS + 5):
        play = Play(played(FREE, n, 0), time=NEW_YEAR + n)
        verdicts = [{"habit": HABITS[0], "lost": 9.0 if n < 55 else 3.0}, {"habit": None, "lost": 0.4}]
        note_leaks(tab.store, play, 0, verdicts)
    [leak] = (report := LeakReport(tab.store)).leaks
    assert (report.rounds, leak.points, leak.trend) == (ROUNDS, 6.0, (9.0, 3.0))
    tab.add(game, time=NEW_YEAR)
    tab.add(newer := played(FREE, "newer"), time=NEW_YEAR + 999)
    list(find_unsorted(tab.store, found := []))
    assert found == [(newer.id, 0)] and len(Items(tab.store, LEAKS).all()) == ROUNDS


def test_an_own_drill_returns_in_disguise_at_growing_intervals_until_it_is_learnt():
    tab = coached(Memory(after_a_round()[1]), "daily")
    schedule, before = Schedule(tab.store), records(tab)
    first, *others = schedule.due(tab.now())
    for due in others:
        schedule._drills.remove([due.item])
    grids, waits = [], []
    for rightly in (False, True, True, True):
        assert tab.visit("drill").view.caption.facts[1] == "one that you missed"
        grids.append(tuple(tab.view.round.grid))
        assert (answer(tab, rightly) == 0) == rightly and not schedule.due(tab.now())
        waits.append(max(0, schedule.all()[0].time - tab.now()))
        tab.day += -(-waits[-1] // DAY)
    assert waits == [600, DAY, 4 * DAY, 0] and len(set(grids + [tuple(first.drill().grid)])) == 5
    tab.day += 99
    assert schedule.count_due(tab.now()) == 0 and records(tab) == before and not tab.port.starts


def test_the_stock_needs_no_worker_goes_from_easy_to_hard_and_a_miss_comes_back():
    tab = coached(address="drill/" + HABITS[1])
    lines, shown = stock_lines(tab.stock, HABITS[1]), []
    assert lines == [line.split(" ")[1] for line in tab.stock.splitlines() if line.startswith(HABITS[1] + " ")]
    for rightly in (True, False, True):
        shown.append(tab.table.side._drill.line())
        lost = answer(tab, rightly)
        assert (lost >= 1) != rightly and bool(tab.view.costs) != rightly
        assert (tab.view.round.card, tab.view.legal, tab.view.result) == (None, 0, None)
        tab.act("next").wait()
    assert shown == lines[:3] and not tab.port.fetched
    tab.day += 1
    assert [due.line for due in Schedule(tab.store).due(tab.now())] == [lines[1]]


def test_a_newcomers_drills_go_through_every_habit():
    tab, habits = coached(address="drill"), []
    for _ in HABITS:
        habits.append(tab.table.side._drill.habit)
        answer(tab, True)
        tab.act("next").wait()
    assert sorted(habits) == sorted(HABITS)


def test_each_lesson_has_three_drills_and_then_leads_back():
    for lesson in LESSONS:
        tab = coached(address="drill/" + lesson.name)
        for step in ("1 of 3", "2 of 3", "3 of 3"):
            assert tab.view.caption.facts[1] == step and answer(tab, True) == 0
            tab.act("next").wait()
        assert (tab.address, tab.requests) == ("free", [("help", "Lessons")])


def test_progress_is_backed_up_and_the_later_answer_stands():
    phone = coached(Memory(after_a_round()[1]))
    laptop = coached()
    laptop.restore(phone.backup())
    assert LeakReport(laptop.store).rounds == 1
    laptop.day += 1
    due = len(Schedule(laptop.store).due(laptop.now()))
    answer(laptop.visit("drill"), True)
    answer(phone.visit("drill/" + LESSONS[0].name).wait(), True)
    for tab, other in ((phone, laptop), (laptop, phone)):
        tab.restore(other.backup())
        schedule = Schedule(tab.store)
        assert (len(schedule.due(laptop.now())), schedule.done(LESSONS[0].name)) == (due - 1, 1)


def test_the_players_drills_are_kept_to_a_limit():
    tab = coached(address="drill")
    drill, schedule = tab.table.side._drill, Schedule(tab.store)
    for n in range(MOST_DRILLS + 2):
        drill.costs[drill.tempting] = 20 + n
        schedule.add(drill, NEW_YEAR + n)
    assert [due.time for due in schedule.all()] == list(range(NEW_YEAR + 2, NEW_YEAR + MOST_DRILLS + 2))


def test_a_stock_that_cannot_be_fetched_says_so_and_one_that_comes_too_late_is_not_shown():
    tab = coached(address="pro")
    assert tab.visit("drill").visit("daily").wait().address == "daily"
    tab.stock = ""
    assert "could not be fetched" in tab.visit("drill").wait().toast() and tab.address == "daily"


def test_an_import_never_sets_progress_through_the_stock_back():
    ahead, behind = Tab(), Tab(day=9)
    Schedule(ahead.store).advance(HABITS[0], 20, ahead.now())
    Schedule(behind.store).advance(HABITS[0], 3, behind.now())
    for tab, other in ((ahead, behind), (behind, ahead)):
        tab.restore(other.backup())
        assert Schedule(tab.store).done(HABITS[0]) == 20


def test_a_slow_stock_says_so_and_never_interrupts_a_player_who_has_played_on():
    tab, waiting = coached(), []
    tab.read_stock = lambda done, failed: waiting.append(done)
    assert tab.visit("drill").wait(1_000).toast() == "Loading…"
    tap(tab.session, 0)
    waiting[0](tab.stock)
    assert (tab.address, tab.toast()) == ("free", "")
