"""One tab's session. An event becomes a call here; the move is made and saved; `on_change` asks for a new view."""

from game.engine.errors import FormatError, GameError
from game.engine.grid import ANYWHERE
from game.engine.marks import CHALLENGE
from game.engine.round import Round
from game.engine.rules import FREE
from game.records.store.saves import Saves
from game.records.store.settings import Settings
from game.records.store.store import Store
from game.session.caption import Caption
from game.session.cursor import CENTRE, Cursor
from game.session.notices import CARRY, Notices
from game.session.offers import next_step, offers
from game.session.routes import ASIDE, GAME, LAST, LINK, OWN, PRACTICE, Route, game_address, parse_route, route_text
from game.session.standing import Standing, standing_of
from game.session.table import Practice, Table
from game.session.view import View
from game.words import board as words
from game.words.games import rule_words
from game.words.grid import placement_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.records.store.storage import Storage
    from game.session.device import Device
    from game.session.upkeep import Upkeep

# What listeners are told of.
PLACED, ARRIVED, RECORDS = "placed", "arrived", "records"
# Long enough for the last card to be seen landing.
_BEFORE_COMPARING = 700
_ON_THE_BOARD = ("next", "restart", "take-back", "undo", "hint", "review", "copy", "share", "challenge")


class Session:
    def __init__(self, storage: "Storage", device: "Device", has_mouse: bool = False) -> None:
        self.device = device
        self.on_change: Callable[[], None] = lambda: None
        self.on_address: Callable[[str, bool], None] = lambda address, push: None
        # For what the session leaves to the page: a sheet to open, or text to pass on.
        self.on_request: Callable[[str, str], None] = lambda action, value: None
        self.listeners: list[Callable[[str], None]] = []
        self.notices = Notices(device, self.changed)
        self.store = Store(storage, self.notices.warn)
        self.settings = Settings(self.store)
        self.saves = Saves(self.store)
        self.table = Table(self.saves, self.settings, device)
        self.cursor = Cursor(has_mouse)
        self.standing = Standing()
        self.before: Round | None = None  # the round before the card that has just landed
        self.costs: dict[int, float] = {}
        self.placed = 0  # cards, in this visit
        self._caption: Caption | None = None
        self._landing = False
        self._upkeep: Upkeep | None = None

    def view(self) -> View:
        self.cursor.rest(self.table.legal())
        caption = self._caption = self._caption or Caption(self.table, self.standing)
        return View(
            self.table, self.standing, caption, self.cursor, self.notices, self.before, self.costs, self._landing
        )

    def changed(self) -> None:
        self.on_change()

    def tell(self, text: str, button: str = "", action: str = "", seconds: int = 4) -> None:
        self.notices.tell(text, button, action, seconds)
        self.changed()

    # Going places

    def visit(self, address: str, push: bool = True) -> None:
        """Turn to an address. Failing that, to the last one used; failing that, to free play."""
        fault: GameError | None = None
        for choice in (address, self.settings["place"], FREE.mode):
            route = Route(LAST)
            try:
                route = parse_route(choice)
                if route.kind == LINK:
                    self.open_link(choice, push)
                    return
                if route.kind != LAST:
                    self.table.open(route)
                    break
            except FormatError as error:
                if choice == address and route.kind != PRACTICE:
                    fault = FormatError("link", error) if route.kind == LINK else error
        self._arrive(push)
        rules = self.table.play.game.rules
        if fault:
            self._refuse(fault, seconds=8)
        elif not self.table.play.game.begun and rules.placement != ANYWHERE:
            self.tell(rule_words(rules))

    def open_link(self, text: str, push: bool = True) -> None:
        """Play a friend's deal, or compare grids if the player already has. Raises FormatError, and changes nothing."""
        from game.records.friends.challenges import accept, standings
        from game.records.friends.links import read_link

        dealt, players = read_link(text)
        if len(players) == 1 and players[0].game.begun and not players[0].game.finished:
            if dealt.rules.dated and not standings(self.saves, dealt.id).mine():
                raise FormatError("daily-not-played", dealt.seed)
            game = players[0].game
            self.table.practice = Practice(game, len(game.rounds) - 1, len(game.round.moves), Route(LAST), None)
            self.visit(PRACTICE, push)
        elif accept(self.saves, dealt, players, self.device.now()):
            self.visit("", push=False)
            self.on_request("compare", text)
        else:
            self.visit(game_address(dealt.id), push)
            if players and players[0].game.finished and self.table.play.id == dealt.id:
                self.tell(words.challenge_words(players[0].name, players[0].game.total), seconds=6)

    def practise(self, index: int, turn: int) -> None:
        """Set up a round of the game on the table again, as it stood after `turn` moves."""
        table = self.table
        # A daily goes by its number, since midnight may pass meanwhile.
        way_back = (
            Route(GAME, table.play.id) if table.play.game.rules.dated and table.route.kind == OWN else table.route
        )
        practice = Practice(table.play.game, index, turn, way_back, table.looking_at)
        if table.practice and table.route.kind == PRACTICE:
            table.practice.play = practice.play
        else:
            table.practice = practice
        self.visit(PRACTICE)

    def look_at(self, index: int | None) -> None:
        """Put a round of the match on the table. None, or the round being played, goes back to the match."""
        game = self.table.play.game
        is_past = index is not None and index < len(game.rounds) - (not game.finished or game.length == 1)
        self.table.looking_at = index if is_past else None
        self._show_position()

    # Playing

    def place(self, cell: int) -> None:
        table = self.table
        if table.turn_day():
            self._show_position()
            return
        before = table.round()
        if before.finished or not self._try(lambda: table.move(cell)):
            self.changed()
            return
        self.before, self.costs, self._landing = before, {}, True
        self.cursor.cell, self.cursor.tapped = cell, None
        self.placed += 1
        play = table.play
        if not before.moves or play.over:
            self._caption = None
        self.changed()
        self._landing = False
        self.device.later(lambda: self._landed(before, play.id, play.game.round, play.over), 1)

    def act(self, action: str, value: str = "") -> None:
        table = self.table
        if action in _ON_THE_BOARD and action not in offers(table):
            return
        if action == "next":
            self._advance()
        elif action == "restart":
            self._restart()
        elif action == "abandon":
            # Another tab may have dealt afresh while the question was up.
            if table.has_own_game() and table.play.id == value and self._try(table.redeal):
                self._show_position()
        elif action in ("take-back", "undo"):
            if self._try(table.take_back if action == "take-back" else table.undo):
                self._show_position()
        elif action == "visit":
            self.visit(value)
        elif action == "today":
            self.visit(f"{table.play.game.rules.mode}/{self.device.today()}")
        elif action == "got-it":
            self.choose("intro", "hidden")
        elif action == "dismiss":
            self.notices.dismiss(value)
            if value == CARRY:
                self.settings.choose(CARRY, "hidden")
            self.changed()
        else:
            self.on_request(action, value)

    def choose(self, name: str, value: str) -> None:
        self.settings.choose(name, value)
        self.catch_up()

    def show_hint(self, costs: dict[int, float], best: int, marks_game: bool) -> bool:
        if marks_game and not self._try(self.table.take_hint):
            return False
        self.costs, self._caption = costs, None
        self.cursor.steer(best)
        return True

    # Keeping up

    def start_upkeep(self) -> None:
        """Once the first card can be played."""
        self._keeper().start()
        if self.device.installed and self.settings[CARRY] == "shown" and not self.store.names("history:"):
            self.notices.warn(CARRY)

    def storage_changed(self) -> None:
        """Another tab has written, or this one has changed much at once."""
        self.catch_up()
        self._keeper().soon()

    def catch_up(self) -> None:
        self.settings.refresh()
        try:
            moved = self.table.refresh()
        except FormatError:
            self.visit("", push=False)  # it has been erased
            return
        if moved:
            self._show_position()
        else:
            self.standing, self._caption = standing_of(self.table), None
            self.changed()
        self._tell_listeners(RECORDS)

    def tick(self) -> None:
        """Every second, while a daily is on the table."""
        if self.table.turn_day():
            self._show_position()
        else:
            self._caption = None
            self.changed()

    def _landed(self, before: Round, game_id: str, after: Round, over: bool) -> None:
        """What can wait until the card is on the screen."""
        table = self.table
        if over or self.store.unsaved:
            self._keeper().count(game_id)
        if after.finished:
            self.settings.choose("intro", "hidden")
            self.catch_up()
        if table.play.id != game_id or table.round().moves != after.moves:
            return  # the player has moved on
        self.notices.speech = f"{placement_words(before, after)} {self._position_words()}"
        self.changed()
        self._tell_listeners(PLACED)
        if over and self.standing.rival is not None:
            self.device.later(
                lambda: table.play.id == game_id and self.on_request("offer-compare", ""), _BEFORE_COMPARING
            )

    def _advance(self) -> None:
        table, step = self.table, next_step(self.table)
        if step == "leave-practice" and (practice := table.practice):
            self.visit(route_text(practice.way_back), push=False)
            if practice.original is not None and table.play.id == practice.source:
                self.look_at(practice.looking_at)
                self.on_request("review", f"{practice.index} {practice.turn}")
        elif step == "back-to-match":
            self.look_at(None)
        elif step == "next-round":
            if self._try(table.next_round):
                self._show_position()
        elif step == "free-play":
            self.visit(FREE.mode)
            if table.play.over:
                self._restart()
        else:
            self._restart()

    def _restart(self) -> None:
        if self.table.play.in_progress:
            self.on_request("confirm-abandon", self.table.play.id)
        else:
            self.act("abandon", self.table.play.id)

    def _try(self, move: "Callable[[], None]") -> bool:
        """Make a move at the table, or say why not."""
        seen = self.table.play
        try:
            move()
        except GameError as error:
            if isinstance(error, FormatError):
                self.visit("", push=False)
            elif error.args[0] == "moved-elsewhere":
                self._show_position()
            self._refuse(error)
            return False
        self.notices.toast = None
        if seen.id != self.table.play.id and seen.game.begun:
            self._keeper().soon()
        return True

    def _refuse(self, error: GameError, seconds: int = 4) -> None:
        from game.words.errors import error_words

        self.tell(error_words(error), seconds=seconds)

    def _arrive(self, push: bool) -> None:
        play, route = self.table.play, self.table.route
        if route.kind not in (PRACTICE, ASIDE) and not (play.over and play.marks & CHALLENGE):
            self.settings.choose("place", route_text(route) if play.marks & CHALLENGE else play.game.rules.mode)
        self.on_address(route_text(route), push)
        self._show_position()

    def _show_position(self) -> None:
        table, cursor = self.table, self.cursor
        self.before, self.costs, self._caption, self.notices.toast = None, {}, None, None
        cursor.tapped = None
        if not table.round().moves:
            cursor.cell = CENTRE
        self.standing = standing_of(table)
        self.notices.speech = words.arrival_words(table.play.game, table.index()) + " " + self._position_words()
        self.changed()
        self._tell_listeners(ARRIVED)

    def _position_words(self) -> str:
        text = words.score_words(self.table.play.game, self.table.index())
        if result := None if self.table.legal() else self.view().result:
            return f"{text} {result.heading}. {result.summary}."
        return f"{text} {words.hand_words(self.table.round())}"

    def _tell_listeners(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)

    def _keeper(self) -> "Upkeep":
        if not self._upkeep:
            from game.session.upkeep import Upkeep

            self._upkeep = Upkeep(self.saves, self.device, self.catch_up)
        return self._upkeep
