"""All of the page that the first card does not need: sheets, the coach, dragging, cheers, sound, offline play."""

from game.engine.cards import DECK
from game.page.board.drag import Drag
from game.page.board.faces import prototype
from game.page.board.grid import Grid
from game.page.board.side import Side
from game.page.browser.address import Address
from game.page.browser.coach_port import BrowserCoachPort
from game.page.browser.device import matches
from game.page.browser.dom import call, document, listen, to_js, window
from game.page.browser.garbage import collect_soon
from game.page.browser.offline import keep_offline
from game.page.browser.sounds import Sounds, vibrate
from game.page.sheets.confirm import confirm_abandon
from game.page.sheets.events import SheetEvents
from game.page.sheets.friends.compare import Comparison
from game.page.sheets.friends.invitation import Invitation, invite
from game.page.sheets.friends.overview import FriendsSheet
from game.page.sheets.friends.party import Seating, grids_of
from game.page.sheets.friends.sharing import copy_challenge, copy_result, share_result, show_copied
from game.page.sheets.game.play import Games
from game.page.sheets.game.replays import Replays
from game.page.sheets.game.scorecard import Scorecard
from game.page.sheets.game.scoring import ScoringChart
from game.page.sheets.game.settings import SettingsSheet, rename
from game.page.sheets.game.solution import solution_of
from game.page.sheets.game.unseen import Unseen
from game.page.sheets.learn.learn import Learn
from game.page.sheets.records.backup import BackupSheet
from game.page.sheets.records.calendar import Calendar
from game.page.sheets.records.overview import Records
from game.page.sheets.records.submit import Submission
from game.page.sheets.records.world import World
from game.page.sheets.review.match import review_of
from game.page.sheets.stack import Sheet, Stack
from game.records.replays import rearranging_address
from game.session.actions import act
from game.session.coaching.coaching import Coaching
from game.session.notices import UPDATED
from game.session.session import PLACED, Session
from game.session.side_games.opening import SideGames
from game.session.spotlight import Spotlight
from game.session.tables import rematch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# What the session leaves to the page. Each is given the action's value, and may give a sheet to open.
REQUESTS: "dict[str, Callable[[Stack, str], Sheet | None]]" = {
    "calendar": Calendar,
    "challenge": copy_challenge,
    "chart": ScoringChart,
    "close": lambda stack, value: stack.close(),
    "compare": Comparison,
    "confirm-abandon": confirm_abandon,
    "copy": copy_result,
    "friends": FriendsSheet,
    "games": Games,
    "grids": grids_of,
    "help": Learn,
    "hint": lambda stack, value: stack.coaching.advice.hint(),
    "hint-again": lambda stack, value: act(stack.session, "hint"),
    "invite": invite,
    "offer-compare": lambda stack, value: stack.offer(Comparison(stack, value)),
    "offer-grids": lambda stack, value: stack.offer(grids_of(stack, value)),
    "party": Seating,
    "rearrange": lambda stack, value: stack.visit(rearranging_address(stack.session.table.round())),
    "records": Records,
    "rematch": lambda stack, value: stack.visit(rematch(value)),
    "replays": Replays,
    "review": review_of,
    "scorecard": Scorecard,
    "scoring": ScoringChart,
    "settings": SettingsSheet,
    "share": share_result,
    "show-copied": show_copied,
    "solution": solution_of,
    "submit": Submission,
    "table": Invitation,
    "target": lambda stack, value: stack.coaching.target.insist(),
    "unseen": Unseen,
    "world": World,
}


class Late:
    def __init__(self, session: Session, address: Address, grid: Grid) -> None:
        self._session = session
        self._sounds: Sounds | None = None
        coaching = Coaching(session, BrowserCoachPort())
        self.side_games = SideGames(session, coaching)
        self._stack = Stack(session, coaching, self.side_games, address, grid)
        self._backup = BackupSheet(self._stack)
        self._spotlight = Spotlight(session, lambda: not matches("(prefers-reduced-motion: reduce)"))
        SheetEvents(self._stack)
        Side(session)
        Drag(session)
        session.listeners.append(self._heard)
        listen(document.getElementById("name"), "input", self._named)
        listen(window, "online", lambda event: coaching.client.try_again())
        listen(window, "pagehide", lambda event: coaching.client.set_visible(False))
        listen(document, "visibilitychange", lambda event: coaching.client.set_visible(not document.hidden))
        keep_offline(lambda: session.notices.warn(UPDATED))
        session.device.later(lambda: [prototype(card) for card in DECK])
        session.device.later(coaching.learning.report, 500)
        if session.placed:  # on a slow network, a game can end before this has come
            self._ask_to_keep_storage()
        collect_soon()

    def request(self, action: str, value: str) -> None:
        collect_soon()
        if action == "line":
            self._spotlight.explain(int(value))
            document.getElementById("remark").scrollIntoView(to_js({"block": "nearest"}))  # with large text
        elif sheet := self._backup if action == "backup" else REQUESTS[action](self._stack, value):
            self._stack.show(sheet if value else self._stack.resumed(sheet))

    def _named(self, event: "Any") -> None:
        self._session.scene.naming = True
        rename(self._session, event.target.value)

    def _heard(self, event: str) -> None:
        session = self._session
        collect_soon()
        if event != PLACED or not (before := session.scene.before):
            return
        if session.settings["vibration"] == "on":
            vibrate(before, session.table.round())
        if session.settings["sound"] == "on":
            self._sounds = self._sounds or Sounds()
            self._sounds.placement(before, session.table.round())
        self._ask_to_keep_storage()

    def _ask_to_keep_storage(self) -> None:
        if self._session.table.play.over and not self._session.table.side:
            # Now there is something worth keeping, so a browser that asks the player has a reason to give.
            call(getattr(window.navigator, "storage", False), "persist", [])
