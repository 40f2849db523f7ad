"""One tab's session. An event becomes a call here; the move is made and saved; `on_change` asks for a new view."""

from game.engine.errors import FormatError, GameError
from game.engine.moves import PILE
from game.engine.round import Round
from game.records.store.saves import Saves
from game.records.store.settings import Settings
from game.records.store.store import Store
from game.session.addresses import keep_as_last, open_address, open_last
from game.session.caption import Caption
from game.session.cursor import CENTRE, Cursor
from game.session.notices import CARRY, Notices
from game.session.routes import LAST, SIDE, Route, route_text
from game.session.speech import arrival_speech, position_speech
from game.session.standing import Standing, standing_of
from game.session.table import Table
from game.session.view import Landing, Scene, Spot, View
from game.words import board as words
from game.words.grid import placement_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.records.store.storage import Storage
    from game.session.device import Device
    from game.session.side_games.side_game import SideGame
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
        self.on_landing: Callable[[Landing], None] = lambda landing: self.changed()
        self.on_address: Callable[[str, bool], None] = lambda address, push: None
        # For what the session leaves to the page: a sheet to open, or text to pass on.
        self.on_request: Callable[[str, str], None] = lambda action, value: None
        self.on_side_game: Callable[[Route, bool], None] = lambda route, push: None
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
        self.turned_away = 0  # times, in this visit
        self._caption: Caption | None = None
        self._upkeep: Upkeep | None = None

    def view(self) -> View:
        self.cursor.rest(self.table.legal())
        caption = self._caption = self._caption or Caption(self.table, self.standing)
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

    def skip_count(self) -> None:
        """Any input ends the count at the end of a round."""
        if self._is_counting():
            self.light(None)

    # Going places

    def visit(self, address: str, push: bool = True, is_return: bool = False) -> None:
        """Turn to an address. A return to a link does not open its sheet again."""
        try:
            route, request = open_address(self.table, address)
        except FormatError as error:
            self.turn_away(error, push)
            return
        if route.kind == SIDE:
            self.on_side_game(route, push)
            return
        self._arrive(push and route.kind != LAST)
        if request and not is_return:
            self.on_request(*request)

    def open_side(self, side: "SideGame", push: bool) -> None:
        self.table.open_side(side)
        self._arrive(push)

    def turn_away(self, error: FormatError, push: bool) -> None:
        """From an address that cannot be opened. If it is in the address bar already, the last one takes its place."""
        self.turned_away += 1
        if not (push and hasattr(self.table, "play")):
            open_last(self.table)
            self._arrive(False)
        self._refuse(error, seconds=8)

    def look_at(self, index: int | None) -> None:
        """Put a round of the match on the table. None, or the round being played, goes back to the match."""
        game = self.table.play.game
        is_past = index is not None and index < len(game.rounds) - (not game.finished or game.length == 1)
        self.table.looking_at = index if is_past else None
        self._show_position()

    # Playing

    def place(self, move: int) -> None:
        table, scene, cursor = self.table, self.scene, self.cursor
        if table.turn_day():
            self._arrive(False)
            return
        before = table.round()
        if before.finished or not self._try(lambda: table.move(move)):
            self.changed()
            return
        scene.before, scene.costs, scene.spot = before, {}, None
        cursor.cell, cursor.tapped, cursor.picked = move % 32 if move % 32 < PILE else cursor.cell, None, None
        self.placed += 1
        play = table.play
        if not before.moves or play.over or table.side:
            self._caption = None
        if table.side:
            self.changed()  # its answer to a move may be the whole point
        else:
            cursor.rest(table.legal())
            self.on_landing(Landing(table, cursor, scene))
        self.device.later(lambda: self._landed(before, play.id, play.game.round, play.over), _AFTER_A_FRAME)

    def pick(self, source: int | None) -> None:
        """Take up the card on a cell or a pile, or put it down again."""
        picked = self.cursor.picked = None if source == self.cursor.picked else source
        self.notices.speech = words.pick_words(self.table.round(), picked)
        self.changed()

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
        if best < PILE:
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
            self._arrive(False)
        else:
            self._caption = None
            self.changed()

    def _landed(self, before: Round, game_id: str, after: Round, over: bool) -> None:
        """What can wait until the card is on the screen."""
        table = self.table
        if over or self.store.unsaved:
            self._keeper().count(game_id)
        if after.finished and not table.side:
            self.choose("intro", "hidden")
        if table.play.id != game_id or table.round().moves != after.moves:
            return  # the player has moved on
        self.notices.speech = f"{placement_words(before, after)} {position_speech(table, self.standing)}"
        self.changed()
        self._tell_listeners(PLACED)
        if over and self.standing.rival is not None:
            self.device.later(lambda: self._offer_comparison(game_id), _BEFORE_COMPARING)

    def _is_counting(self) -> bool:
        return bool(self.scene.spot and self.scene.spot.total is not None)

    def _offer_comparison(self, game_id: str) -> None:
        if self._is_counting():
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
        keep_as_last(self.table)
        self.on_address(route_text(self.table.route), push)
        self._show_position()

    def _show_position(self) -> None:
        table, cursor = self.table, self.cursor
        self.scene, self._caption, cursor.tapped, cursor.picked = Scene(), None, None, None
        self.notices.clear()
        if not table.round().moves and not table.undone:
            cursor.cell = CENTRE
        self.standing = standing_of(table)
        self.notices.speech = arrival_speech(table, self.standing)
        self.changed()
        self._tell_listeners(ARRIVED)

    def _tell_listeners(self, event: str) -> None:
        for listener in self.listeners:
            listener(event)

    def _keeper(self) -> "Upkeep":
        if not self._upkeep:
            from game.session.upkeep import Upkeep

            self._upkeep = Upkeep(self.saves, self.device, self.catch_up)
        return self._upkeep
