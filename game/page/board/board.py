"""Draws a view."""

from game.page.board.caption import CaptionLine
from game.page.board.grid import Grid
from game.page.board.notices import NoticeBoard
from game.page.board.panel import Panel
from game.page.browser.dom import shim, when_changed
from game.session.session import Session
from game.session.view import Landing


class Board:
    def __init__(self, session: Session) -> None:
        self.grid = Grid()
        self._session = session
        self._look = when_changed(lambda theme, deck: shim.look(theme, deck))
        self._panel, self._caption, self._notices = Panel(), CaptionLine(), NoticeBoard()

    def land(self, landing: Landing) -> None:
        self._panel.land(landing)
        self.grid.land(landing)

    def draw(self) -> None:
        view = self._session.view()
        self._panel.draw(view)
        self._look(self._session.settings["theme"], self._session.settings["deck"])
        self._caption.draw(view.caption)
        self._notices.draw(view)
        # Last, because moving the focus makes the browser work out every style and position there and then.
        self.grid.draw(view)
