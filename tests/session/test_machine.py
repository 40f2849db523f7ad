"""Two devices of two tabs each do anything in any order, against a model of what must exist."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.engine.errors import FormatError
from game.engine.game import game_moves
from game.engine.marks import ABANDONED
from game.records.history.mode_records import BOOKS, ModeRecords
from game.records.history.pages import ASIDE, History
from game.records.play import Entry
from game.session.controls import point, press, tap
from game.session.routes import game_address
from tests.support.memory import Memory, Tab, link_to

TABS = st.integers(0, 3)
LONG = 10_000


def attempts(tab):
    """The id and moves of every game that a tab can see."""
    keys = tab.store.names("save:") + tab.store.names("history:")
    texts = [tab.store.get(key) or "" for key in keys] + [text for key, text in tab.store.displaced if "save:" in key]
    return {(entry.id, entry.moves) for text in texts if text for entry in map(Entry, text.split("\n"))}


def holds(found, wanted):
    return all(
        any(name == other and longer.startswith(moves[:-1]) for other, longer in found) for name, moves in wanted
    )


class Devices(RuleBasedStateMachine):
    @initialize()
    def open_tabs(self):
        Tab.dealt = 0
        storages = [Memory(), Memory()]
        self.tabs = [Tab(storages[n // 2], day=3, address="") for n in range(4)]
        self.placed = [set(), set()]  # by device: what must exist

    def note(self, n):
        table = self.tabs[n].table
        if not table.side and table.play.game.begun:
            self.placed[n // 2].add((table.play.id, game_moves(table.play.game)))

    def settle(self, n):
        """Room is made, and both tabs of the device have time to use it."""
        self.tabs[n].storage.room = None
        for tab in self.tabs[n & 2 :][:2] * 2:
            tab.session.storage_changed()
            tab.wait(LONG)
        return self.tabs[n]

    @rule(n=TABS, address=st.sampled_from(["free", "free", "pro", "daily", "daily/1", "standard", "reserve"]))
    def visit(self, n, address):
        self.tabs[n].visit(address)

    @rule(n=TABS, pick=st.integers(0, 99))
    def open_a_known_game(self, n, pick):
        if known := sorted(self.placed[n // 2]):
            self.tabs[n].visit(game_address(known[pick % len(known)][0]))

    @rule(n=TABS, cards=st.sampled_from([1, 3, 25]), pick=st.integers(0, 1))
    def place(self, n, cards, pick):
        tab = self.tabs[n]
        for _ in range(cards):
            if tab.view.legal:
                tap(tab.session, tab.view.round.legal_cells()[-pick])
        self.note(n)

    @rule(n=TABS, key=st.sampled_from(["enter", "arrowleft", "arrowdown", "n", "z", "1", "p"]), cell=st.integers(0, 24))
    def point_and_press(self, n, key, cell):
        tab = self.tabs[n]
        tab.session.catch_up()
        point(tab.session, cell)
        shown, placed = tab.view.cursor, tab.session.placed
        press(tab.session, key)
        if tab.session.placed > placed and key == "enter":
            assert tab.view.landed == 1 << shown
        self.note(n)

    @rule(n=TABS, action=st.sampled_from(["next", "abandon", "abandon", "take-back", "restart"]))
    def act(self, n, action):
        self.tabs[n].act(action, self.tabs[n].table.play.id)

    @rule(n=TABS)
    def practise(self, n):
        if self.tabs[n].view.round.finished:
            self.tabs[n].load_the_rest().side_games.practise(self.tabs[n].view.index, 20)

    @rule(n=TABS, to=TABS)
    def challenge(self, n, to):
        if (game := self.tabs[n].table.play.game).round.finished:
            self.tabs[to].visit(link_to(game.single(len(game.rounds) - 1)))

    @rule(n=TABS, milliseconds=st.sampled_from([5, 2_000]))
    def wait(self, n, milliseconds):
        self.tabs[n].wait(milliseconds)

    @rule(n=TABS, spare=st.sampled_from([None, 0, 60]))
    def fill_storage_or_make_room(self, n, spare):
        storage = self.tabs[n].storage
        storage.room = None if spare is None else storage.used() + spare

    @rule(n=TABS)
    def crash_and_reopen(self, n):
        old = self.tabs[n]
        if not old.store.unsaved and not old.store.displaced:
            self.tabs[n] = Tab(old.storage, old.day, address=old.address)

    @rule(days=st.sampled_from([-1, 1]))
    def change_the_date(self, days):
        for tab in self.tabs:
            tab.day = max(1, tab.day + days)
            tab.session.tick()

    @rule(n=TABS, book=st.sampled_from(["free", "daily"]))
    def clear(self, n, book):
        tab = self.settle(n)
        games = tab.tally(book).games
        tab.clear_best(book)
        assert (tab.tally(book).best, tab.tally(book).games) == (None, games)

    @rule(n=TABS)
    def import_from_the_other_device(self, n):
        tab, text = self.settle(n), self.settle(n ^ 2).backup()
        aside = len(list(History(tab.store, ASIDE).newest_first()))
        live = {play.id for play in map(tab.saves.at, tab.saves.slots()) if play.in_progress}
        bests = {book: tab.tally(book).best for book in BOOKS}

        report = tab.restore(text)
        self.placed[n // 2] |= self.placed[1 - n // 2]
        set_aside = [entry.line for entry in History(tab.store, ASIDE).newest_first()]
        assert len(set_aside) - aside == len(report.set_aside) == report.set_aside_count
        assert all(entry.line in set_aside for entry in report.set_aside)
        assert not any(tab.saves.find(name).marks & ABANDONED for name in live)
        for book, best in bests.items():
            if best and (best.id, best.moves) in {
                (each.id, each.moves) for each in History(tab.store, book).newest_first()
            }:
                assert tab.tally(book).best.total >= best.total

        before = dict(self.settle(n).storage.items)
        again = tab.restore(text)
        assert (again.added, again.resumed, again.set_aside, tab.storage.items) == (0, 0, [], before)

    @rule(n=TABS, cut=st.integers(1, 400))
    def import_a_damaged_backup(self, n, cut):
        tab, text = self.settle(n), self.tabs[n ^ 2].backup()
        before = dict(tab.storage.items)
        try:
            tab.restore(text[: -cut - 1])
        except FormatError:
            assert tab.storage.items == before
        else:
            raise AssertionError("it was cut short")

    @invariant()
    def no_placement_is_lost(self):
        for device, placed in enumerate(self.placed):
            assert holds(attempts(self.tabs[2 * device]) | attempts(self.tabs[2 * device + 1]), placed)

    def teardown(self):
        for device, placed in enumerate(getattr(self, "placed", ())):
            tab = Tab(self.settle(2 * device).storage)
            assert holds(attempts(tab), placed), "all of it reached storage"
            counted = [entry.id for book in BOOKS for entry in History(tab.store, book).newest_first()]
            saved = [tab.saves.at(slot) for slot in tab.saves.slots()]
            assert len(counted) == len(set(counted)), "no deal counts twice"
            assert all((play.id in counted) == play.over for play in saved if play.game.begun)
            for book in BOOKS:
                kept = tab.tally(book)
                ModeRecords(tab.store, book).forget_tally()
                fresh = tab.tally(book)
                figures = [
                    (each.games, each.points, each.hands, each.best and each.best.total) for each in (kept, fresh)
                ]
                assert figures[0] == figures[1]


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=120, stateful_step_count=40)
