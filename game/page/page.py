"""Puts the session, the board and the address together, and fetches the rest of the page once a card can be played."""

from game.page.board.board import Board
from game.page.board.events import Events
from game.page.browser.address import Address
from game.page.browser.device import BrowserDevice, matches
from game.page.browser.dom import call, document, later, listen, shim, window
from game.page.browser.storage import BrowserStorage
from game.session.routes import DRILL, Route
from game.session.session import Session
from game.words.board import REST_FAILED, REST_LOADING, TRY_AGAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.page.late import Late

_SIDE_GAME, _REQUEST = range(2)


class Page:
    def __init__(self) -> None:
        session = self._session = Session(BrowserStorage(shim.storage), BrowserDevice(), matches("(hover: hover)"))
        self._board = Board(session)
        self._address = Address(lambda address, is_return: session.visit(address, False, is_return))
        self._late: Late | None = None
        self._is_fetching = self._has_arrived = self._is_catching_up = False
        self._unloaded: list[str] = []
        self._is_live = False
        # What was asked for before the rest had come: a side game, and then a request.
        self._waiting: dict[int, Callable[[Late], None]] = {}
        session.on_change, session.on_address = self._draw, self._write_address
        session.on_landing = self._board.land
        session.on_request, session.on_side_game = self._request, self._open_side_game

    def start(self) -> None:
        self._session.visit(self._address.text, push=False)

    def _draw(self) -> None:
        if self._is_live:
            self._board.draw()

    def _write_address(self, address: str, push: bool) -> None:
        self._address.write(address, push)
        if not self._is_live:
            self._is_live = True
            self._session.listeners.insert(0, self._go_live)

    def _go_live(self, event: str) -> None:
        """Once the first game has been drawn."""
        self._session.listeners[0] = lambda event: None
        Events(self._session, self._board.grid)
        listen(window, "storage", self._storage_changed)
        # A page brought back from the back-forward cache has missed every storage event.
        listen(window, "pageshow", lambda event: self._session.storage_changed() if event.persisted else None)
        document.documentElement.setAttribute("data-ready", "")
        later(self._start_the_rest, 30)

    def _start_the_rest(self) -> None:
        self._fetch_late()
        self._tick()
        listen(window, "online", lambda event: self._fetch_late())
        later(self._session.start_upkeep, 100)

    def _tick(self) -> None:
        later(self._tick, 1000 - window.Date.new().getMilliseconds())
        if self._session.table.play.game.rules.dated:
            self._session.tick()

    def _storage_changed(self, event: "Any") -> None:
        """Waits a moment, since another tab's move is several writes and they arrive one by one."""
        if shim.storage.isOurs(event.key) and not self._is_catching_up:
            self._is_catching_up = True
            later(self._catch_up, 30)

    def _catch_up(self) -> None:
        self._is_catching_up = False
        self._session.storage_changed()

    def _request(self, action: str, value: str) -> None:
        if action == "reload":
            window.location.reload()
        elif action == "fetch-late":
            self._fetch_late()
        else:
            self._with_the_rest(_REQUEST, lambda late: late.request(action, value))

    def _open_side_game(self, route: Route, push: bool) -> None:
        session, placed = self._session, self._session.placed

        def open_side_game(late: "Late") -> None:
            if session.placed == placed:  # or else the player has given up waiting, and plays on
                late.side_games.open(route, push)

        if route.check == DRILL:
            session.device.read_stock(lambda stock: None, lambda: None)  # alongside the rest, not after it
        self._with_the_rest(_SIDE_GAME, open_side_game)

    def _with_the_rest(self, kind: int, use: "Callable[[Late], None]") -> None:
        if self._has_arrived:
            use(self._loaded())
        else:
            self._waiting[kind] = use
            self._fetch_late()
            later(self._say_loading, 400)

    def _say_loading(self) -> None:
        if self._is_fetching:
            self._session.tell(REST_LOADING, seconds=0)

    def _fetch_late(self) -> None:
        if not self._is_fetching and not self._has_arrived:
            self._is_fetching = True
            call(shim, "loadLate", [], self._arrived, self._failed)

    def _arrived(self, modules: str) -> None:
        self._is_fetching, self._has_arrived, self._unloaded = False, True, modules.split()
        if self._waiting:
            self._session.notices.toast = None
            self._session.changed()
        for kind in sorted(self._waiting):
            self._waiting.pop(kind)(self._loaded())
        self._load_one()

    def _failed(self, name: str, reason: str) -> None:
        self._is_fetching = False
        if not self._is_live:
            self._session.visit("", push=False)
        if self._waiting:
            self._session.tell(REST_FAILED, TRY_AGAIN, "fetch-late", seconds=20)

    def _load_one(self) -> None:
        """A module at a time, so that no input waits for long."""
        if self._unloaded:
            __import__(self._unloaded.pop(0))
            later(self._load_one)
        else:
            self._loaded()

    def _loaded(self) -> "Late":
        if not self._late:
            # The one import of what is fetched late. The build splits the package here.
            from game.page.late import Late

            self._late = Late(self._session, self._address, self._board.grid)
        return self._late
