"""Storage, a clock and games for testing the session without a browser. Runs on MicroPython too."""

import json

from game.engine.codes import Player
from game.engine.deal import digest, seed_from
from game.engine.game import new_game
from game.engine.moves import FINISH, PILE, move_of
from game.engine.rules import PILE_SIZE
from game.records.friends.links import challenge_link
from game.records.history.mode_records import ModeRecords
from game.records.play import Play
from game.session.actions import act
from game.session.coaching.coaching import Coaching
from game.session.controls import tap
from game.session.records import clear_best, erase, import_backup, write_backup
from game.session.session import Session
from game.session.side_games.opening import SideGames

NEW_YEAR = 1_798_761_600  # 2027-01-01 00:00 UTC


class Index:
    def __init__(self):
        self.lines = {}

    def get(self, key):
        return self.lines.get(key, "")

    def set(self, key, line):
        self.lines[key] = line

    def remove(self, key):
        self.lines.pop(key, None)

    def pages(self, size):
        page = ""
        for line in sorted(self.lines.values()):
            page += ("\n" if page else "") + line
            if len(page) >= size:
                yield page
                page = ""
        if page:
            yield page


class Memory:
    def __init__(self, items=(), room=None):
        self.items, self.room = dict(items), room

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        growth = len(text) - len(self.items.get(key, ""))
        if self.room is not None and growth > 0 and self.used() + growth > self.room:
            return False
        self.items[key] = text
        return True

    def remove(self, key):
        self.items.pop(key, None)

    def names(self, start):
        return [key for key in self.items if key.startswith(start)]

    def holds(self, key, text):
        return key in self.items and text in self.items[key]

    def index(self):
        return Index()

    def draft(self):
        draft = Memory(self.items)
        draft.before = dict(self.items)
        return draft

    def commit(self, draft, done):
        changed = [key for key in set(draft.before) | set(draft.items) if draft.get(key) != draft.before.get(key)]
        growth = draft.used() - Memory(draft.before).used()
        if [key for key in changed if self.get(key) != draft.before.get(key)]:
            return done("busy")
        if self.room is not None and growth > 0 and self.used() + growth > self.room:
            return done("no-room")
        for key in changed:
            self.remove(key)
            if key in draft.items:
                self.items[key] = draft.items[key]
        return done("")

    def used(self):
        return sum(len(text) for text in self.items.values())


class Port:
    """To the coach. Its downloads and its worker can be made to fail."""

    def __init__(self, tab):
        self.tab = tab
        self.answer = None  # the service's; without one, no question is answered
        self.broken = {}  # by part, the reason that its download fails
        self.dead = False
        self.fetched, self.asked, self.starts = [], [], 0

    def size(self, part):
        return 100

    def is_fetched(self, part, done):
        self.tab.later(lambda: done(part in self.fetched))

    def fetch(self, part, progress, done, failed):
        self.tab.later(lambda: progress(50), 10)
        if part in self.broken:
            self.tab.later(lambda: failed(self.broken[part]), 20)
        else:
            self.fetched.append(part)
            self.tab.later(done, 20)

    def start(self, done, failed):
        self.starts += 1
        self.load("", done, failed)

    def load(self, part, done, failed):
        self.tab.later(lambda: done("{}"), 10)

    def ask(self, request, done, failed):
        self.asked.append(json.loads(request))
        if self.answer and not self.dead:
            self.tab.later(lambda: done(self.answer(request)), 10)

    def stop(self):
        self.dead = False


class Tab:
    """A session and the device that it runs on. Two tabs given one storage are two tabs of one browser."""

    installed = saves_data = False
    repository = stock = ""
    dealt = 0

    def __init__(self, storage=None, day=2, address=None, has_mouse=True):
        self.storage, self.day = storage or Memory(), day
        self.milliseconds, self.timers, self.requests, self.address = 0, [], [], None
        session = self.session = Session(self.storage, self, has_mouse)
        self.store, self.saves, self.settings = session.store, session.saves, session.settings
        self.table = session.table
        session.on_change = self.draw
        session.on_request = lambda action, value: self.requests.append((action, value))
        self.port = Port(self)
        self.coaching = self.side_games = None
        session.on_side_game = lambda route, push: self.load_the_rest().side_games.open(route, push)
        session.on_address = lambda address, push: setattr(self, "address", address)
        if address is not None:
            session.visit(address)
            session.start_upkeep()

    # The device

    def now(self):
        return NEW_YEAR + 86_400 * (self.day - 1) + 43_200

    def today(self):
        return self.day

    def seconds_left_today(self):
        return 43_200

    def fresh_seed(self):
        Tab.dealt += 1
        return seed_of(f"tab {Tab.dealt}")

    def later(self, action, milliseconds=0):
        self.timers.append((self.milliseconds + milliseconds, action))

    def read_stock(self, done, failed):
        self.later(lambda: done(self.stock) if self.stock else failed())

    def load_the_rest(self):
        if not self.coaching:
            self.coaching = Coaching(self.session, self.port)
            self.side_games = SideGames(self.session, self.coaching)
        return self

    def wait(self, milliseconds=100):
        end = self.milliseconds + milliseconds
        while self.timers and (soonest := min([(due, n) for n, (due, _) in enumerate(self.timers)]))[0] <= end:
            self.milliseconds, action = self.timers.pop(soonest[1])
            action()
        self.milliseconds = end
        return self

    def draw(self):
        if self.address is not None:
            self.view = self.session.view()

    # The player

    def visit(self, address):
        self.session.visit(address)
        return self

    def act(self, action, value=""):
        act(self.session, action, value)
        return self

    def play(self, address, cards=250, pick=0):
        """Go to an address, and play on the first legal cells, or on those that `pick` says."""
        self.visit(address)
        for _ in range(cards):
            if self.table.play.over:
                break
            if self.table.round().finished:
                self.act("next")
            round = self.table.round()
            if round.rules.swaps:
                self.session.place(open_moves(round)[0])
            else:
                tap(self.session, round.legal_cells()[pick % len(round.legal_cells())])
        return self.wait().table.play

    def abandon(self):
        return self.act("abandon", self.table.play.id).wait()

    def toast(self):
        return self.view.toast.text if self.view.toast else ""

    def remark(self):
        return self.view.remark[0] if self.view.remark else ""

    def add(self, game, marks=0, time=NEW_YEAR, lost=None):
        play = Play(game, marks, time, lost)
        ModeRecords(self.store, play.book).add(play)

    def tally(self, book):
        records = ModeRecords(self.store, book)
        list(records.count_up())
        return records.tally()

    def backup(self):
        pieces = []
        self._finish(lambda done, failed: write_backup(self.session, pieces.append, done))
        return "".join(pieces)

    def restore(self, text, piece=8_000):
        pieces = [text[start : start + piece] for start in range(0, len(text), piece)]
        return self._finish(lambda done, failed: import_backup(self.session, lambda: pieces, done, failed))

    def clear_best(self, book):
        self._finish(lambda done, failed: (clear_best(self.session, book, failed), done()))

    def erase(self):
        self._finish(lambda done, failed: erase(self.session, done, failed))

    def _finish(self, job):
        if self.address is None:
            self.visit("daily/1")  # a page always has a game on its table, and this one stores nothing but its address
        outcome, faults = [], []
        job(lambda value=None: outcome.append(value), faults.append)
        self.wait(0)
        if faults:
            raise faults[0]
        return outcome[0]


def seed_of(label):
    return seed_from(digest(str(label)))


def played(rules, label, cards=250, seed=None, length=0):
    """A game of scattered legal placements that depends only on its label. A daily's label is its number."""
    game = new_game(rules, seed or (str(label) if rules.dated else seed_of(label)), length)
    for turn in range(cards):
        if game.finished:
            break
        if game.round.finished:
            game = game.next_round()
        legal = open_moves(game.round)
        game = game.place(legal[digest(f"{label} {turn}")[0] % len(legal)])
    return game


def open_moves(round):
    """Every placement, and some of each other kind of move. A round of swaps is finished after 24."""
    if round.rules.swaps:
        return [move_of(len(round.moves), cell) for cell in range(len(round.moves) + 1, 25)] or [FINISH]
    cells, piles = round.legal_cells(), list(enumerate(round.piles, PILE))
    from_piles = [move_of(at, cells[0]) for at, pile in piles if pile and round.rules.reserve]
    return cells + [at for at, pile in piles if len(pile) < PILE_SIZE] * 3 + from_piles


def link_to(game, name="", marks=0, id="", site=""):
    """A friend's. With no site, it is an address."""
    return challenge_link(game, [Player(game, marks, name, id)], site).lstrip("#")
