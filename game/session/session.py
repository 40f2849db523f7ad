"""One tab's session. An event becomes a call here; the move is made and saved; `on_change` asks for a new view."""

from game.engine.errors import FormatError, GameError
from game.engine.marks import CHALLENGE
from game.engine.round import Round
from game.engine.rules import FREE
from game.records.store.saves import Saves
from game.records.store.settings import Settings
from game.records.store.store import Store
from game.session.caption import Caption
from game.session.cursor import CENTRE, Cursor
from game.session.notices import CARRY, Notices
from game.session.routes import GAME, GUIDE, LAST, LINK, OWN, PRACTICE, Route, parse_route, route_text
from game.session.standing import Standing, standing_of
from game.session.table import Practice, Table
from game.session.view import Scene, Spot, View
from game.words import board as words
from game.words.grid import placement_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.records.store.storage import Storage
    from game.session.device import Device
    from game.session.upkeep import Upkeep

# What listeners are told of.
PLACED, ARRIVED, RECORDS = "placed", "arrived", "records"
_AFTER_A_FRAME = 20
# Long enough for the last card to be seen landing.
_BEFORE_COMPARING = 700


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
        self.scene = Scene()
        self.placed = 0  # cards, in this visit
        self._caption: Caption | None = None
        self._upkeep: Upkeep | None = None

    def view(self) -> View:
        self.cursor.rest(self.table.legal())
        caption = self._caption = self._caption or Caption(self.table)
        return View(self.table, self.standing, caption, self.cursor, self.notices, self.scene)

    def changed(self) -> None:
        self.on_change()

    def tell(self, text: str, button: str = "", action: str = "", seconds: int = 4) -> None:
        self.notices.tell(text, button, action, seconds)
        self.changed()

    def remark(self, text: str) -> None:
        self.notices.remark = (text, (), "") if text else None
        self.changed()

    def light(self, spot: Spot | None) -> None:
        self.scene.spot = spot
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
                    self._open_link(choice, push)
                    return
                if route.kind != LAST:
                    self.table.open(route)
                    break
            except FormatError as error:
                if choice == address and route.kind != PRACTICE:
                    fault = FormatError("link", error) if route.kind == LINK else error
        self._arrive(push)
        if fault:
            self._refuse(fault, seconds=8)

    def practise(self, index: int, turn: int) -> None:
        """Set up a round of the game on the table again, as it stood after `turn` moves."""
        table = self.table
        # A daily goes by its number, since midnight may pass meanwhile.
        is_todays = table.play.game.rules.dated and table.route.kind == OWN
        way_back = Route(GAME, table.play.id) if is_todays else table.route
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
        table, scene = self.table, self.scene
        if table.turn_day():
            self._show_position()
            return
        before = table.round()
        if before.finished or not self._try(lambda: table.move(cell)):
            self.changed()
            return
        scene.before, scene.costs, scene.spot, scene.landing = before, {}, None, True
        self.cursor.cell, self.cursor.tapped = cell, None
        self.placed += 1
        play = table.play
        if not before.moves or play.over:
            self._caption = None
        self.changed()
        scene.landing = False
        self.device.later(lambda: self._landed(before, play.id, play.game.round, play.over), _AFTER_A_FRAME)

    def change_table(self, change: "Callable[[], None]") -> None:
        if self._try(change):
            self._show_position()

    def choose(self, name: str, value: str) -> None:
        self.settings.choose(name, value)
        self.catch_up()

    def show_hint(self, costs: dict[int, float], best: int, marks_game: bool) -> bool:
        if marks_game and not self._try(self.table.take_hint):
            return False
        self.scene.costs, self._caption = costs, None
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

    def _open_link(self, text: str, push: bool) -> None:
        from game.session.links import follow_link

        address = follow_link(self.table, text)
        self.visit(address, push and bool(address))
        if not address:
            self.on_request("compare", text)

    def _landed(self, before: Round, game_id: str, after: Round, over: bool) -> None:
        """What can wait until the card is on the screen."""
        table = self.table
        if over or self.store.unsaved:
            self._keeper().count(game_id)
        if after.finished:
            self.choose("intro", "hidden")
        if table.play.id != game_id or table.round().moves != after.moves:
            return  # the player has moved on
        self.notices.speech = f"{placement_words(before, after)} {self._position_words()}"
        self.changed()
        self._tell_listeners(PLACED)
        if over and self.standing.rival is not None:
            self.device.later(lambda: self._offer_comparison(game_id), _BEFORE_COMPARING)

    def _offer_comparison(self, game_id: str) -> None:
        if self.scene.spot and self.scene.spot.total is not None:
            self.device.later(lambda: self._offer_comparison(game_id), _BEFORE_COMPARING)
        elif self.table.play.id == game_id:
            self.on_request("offer-compare", "")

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
        self.notices.clear()
        if seen.id != self.table.play.id and seen.game.begun:
            self._keeper().soon()
        return True

    def _refuse(self, error: GameError, seconds: int = 4) -> None:
        from game.words.errors import error_words

        self.tell(error_words(error), seconds=seconds)

    def _arrive(self, push: bool) -> None:
        play, route = self.table.play, self.table.route
        if route.on_record and not (play.over and play.marks & CHALLENGE):
            self.settings.choose("place", route_text(route) if play.marks & CHALLENGE else play.game.rules.mode)
        elif route.name == GUIDE:
            self.settings.choose("intro", "hidden")
        self.on_address(route_text(route), push)
        self._show_position()

    def _show_position(self) -> None:
        table, cursor = self.table, self.cursor
        self.scene, self._caption, cursor.tapped = Scene(), None, None
        self.notices.clear()
        if not table.round().moves:
            cursor.cell = CENTRE
        self.standing = standing_of(table)
        self.notices.speech = words.arrival_words(table.play.game, table.index()) + " " + self._position_words()
        self.changed()
        self._tell_listeners(ARRIVED)

    def _position_words(self) -> str:
        text = words.score_words(self.table.play.game, self.table.index())
        if result := None if self.table.legal() else self.view().result:
            return " ".join([text] + [each + "." for each in [result.verdict] + result.honours])
        return f"{text} {words.hand_words(self.table.round())}"

    def _tell_listeners(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)

    def _keeper(self) -> "Upkeep":
        if not self._upkeep:
            from game.session.upkeep import Upkeep

            self._upkeep = Upkeep(self.saves, self.device, self.catch_up)
        return self._upkeep
