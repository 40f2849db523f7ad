"""Puts the session, the board and the address together, and fetches the rest of the page once a card can be played."""

from game.page.board.board import Board
from game.page.board.events import Events
from game.page.browser.address import Address
from game.page.browser.device import BrowserDevice, matches
from game.page.browser.dom import call, document, later, listen, shim, window
from game.page.browser.storage import BrowserStorage
from game.session.session import Session
from game.words.board import REST_FAILED, REST_LOADING, TRY_AGAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.page.late import Late


class Page:
    def __init__(self) -> None:
        session = self._session = Session(BrowserStorage(shim.storage), BrowserDevice(), matches("(hover: hover)"))
        self._board = Board(session)
        self._address = Address(lambda address: session.visit(address, push=False))
        self._late: Late | None = None
        self._is_fetching = self._has_arrived = self._is_catching_up = False
        self._unloaded: list[str] = []
        self._waiting: tuple[str, str] | None = None  # a request made before the rest had come
        session.on_change, session.on_address, session.on_request = self._board.draw, self._address.write, self._request

    def start(self) -> None:
        self._session.visit(self._address.text, push=False)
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
            self._request(*self._waiting or ("close", ""))
        elif self._has_arrived:
            self._loaded().request(action, value)
        else:
            self._waiting = (action, value)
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
            self._request(*self._waiting)
        self._load_one()

    def _failed(self, name: str, reason: str) -> None:
        self._is_fetching = False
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
