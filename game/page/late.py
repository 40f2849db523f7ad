"""All of the page that the first card does not need: sheets, the coach, dragging, cheers, sound, offline play."""

from game.engine.cards import DECK
from game.page.board.drag import Drag
from game.page.board.faces import prototype
from game.page.board.grid import Grid
from game.page.board.side import Side
from game.page.browser.address import Address
from game.page.browser.coach_port import BrowserCoachPort
from game.page.browser.device import matches
from game.page.browser.dom import call, document, listen, window
from game.page.browser.garbage import collect_soon
from game.page.browser.offline import keep_offline
from game.page.browser.sounds import Sounds, vibrate
from game.page.sheets.confirm import confirm_abandon
from game.page.sheets.friends.challenges import Challenges
from game.page.sheets.friends.compare import Comparison
from game.page.sheets.friends.sharing import copy_challenge, copy_result, share_result, show_copied
from game.page.sheets.game.help import Help
from game.page.sheets.game.play import Games
from game.page.sheets.game.scorecard import Scorecard
from game.page.sheets.game.scoring import ScoringChart
from game.page.sheets.game.settings import SettingsSheet
from game.page.sheets.game.unseen import Unseen
from game.page.sheets.records.backup import BackupSheet
from game.page.sheets.records.calendar import Calendar
from game.page.sheets.records.overview import Records
from game.page.sheets.records.submit import Submission
from game.page.sheets.records.world import World
from game.page.sheets.review.match import review_of
from game.page.sheets.stack import Sheet, Stack
from game.session.actions import act
from game.session.coaching.coaching import Coaching
from game.session.notices import UPDATED
from game.session.session import PLACED, Session
from game.session.spotlight import Spotlight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# What the session leaves to the page. Each is given the action's value, and may give a sheet to open.
REQUESTS: "dict[str, Callable[[Stack, str], Sheet | None]]" = {
    "calendar": Calendar,
    "challenge": copy_challenge,
    "chart": ScoringChart,
    "close": lambda stack, value: stack.close(),
    "compare": Comparison,
    "confirm-abandon": confirm_abandon,
    "copy": copy_result,
    "friends": Challenges,
    "games": Games,
    "help": Help,
    "hint": lambda stack, value: stack.coaching.advice.hint(),
    "hint-again": lambda stack, value: act(stack.session, "hint"),
    "offer-compare": lambda stack, value: None if stack.top() else Comparison(stack, value),
    "records": Records,
    "review": review_of,
    "scorecard": Scorecard,
    "scoring": ScoringChart,
    "settings": SettingsSheet,
    "share": share_result,
    "show-copied": show_copied,
    "submit": Submission,
    "unseen": Unseen,
    "world": World,
}


class Late:
    def __init__(self, session: Session, address: Address, grid: Grid) -> None:
        self._session = session
        self._sounds: Sounds | None = None
        coaching = Coaching(session, BrowserCoachPort())
        self._stack = Stack(session, coaching, address, grid)
        self._backup = BackupSheet(self._stack)
        self._spotlight = Spotlight(session, lambda: not matches("(prefers-reduced-motion: reduce)"))
        Side(session)
        Drag(session)
        session.listeners.append(self._heard)
        for kind in ("pointerdown", "keydown", "click"):
            listen(window, kind, lambda event: self._spotlight.skip(), first=True)
        listen(window, "online", lambda event: coaching.client.try_again())
        listen(window, "pagehide", lambda event: coaching.client.set_visible(False))
        listen(document, "visibilitychange", lambda event: coaching.client.set_visible(not document.hidden))
        keep_offline(lambda: session.notices.warn(UPDATED))
        session.device.later(lambda: [prototype(card) for card in DECK])
        collect_soon()

    def request(self, action: str, value: str) -> None:
        if action == "line":
            self._spotlight.explain(int(value))
        elif sheet := self._backup if action == "backup" else REQUESTS[action](self._stack, value):
            self._stack.show(sheet)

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
        if session.table.play.over:
            # Now there is something worth keeping, so a browser that asks the player has a reason to give.
            call(getattr(window.navigator, "storage", False), "persist", [])
