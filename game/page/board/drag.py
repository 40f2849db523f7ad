"""Dragging the card in hand to a cell, by mouse or finger."""

from game.page.board.events import cell_of
from game.page.browser.dom import document, listen
from game.session.controls import point, tap
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Drag:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._holder = document.getElementById("current")
        self._face: Any = None  # the one being dragged
        self._card = ""
        self._pointer = self._x = self._y = 0
        listen(self._holder, "pointerdown", self._picked_up)
        listen(document, "pointermove", self._moved)
        listen(document, "pointerup", self._dropped)
        listen(document, "pointercancel", self._dropped)

    def _picked_up(self, event: "Any") -> None:
        if not self._face and not event.button and (face := self._holder.firstChild):
            self._face, self._pointer, self._x, self._y = face, event.pointerId, event.clientX, event.clientY
            self._card = self._holder.getAttribute("data-card")
            face.classList.add("dragged")

    def _moved(self, event: "Any") -> None:
        if self._face and event.pointerId == self._pointer:
            self._face.style.translate = f"{event.clientX - self._x}px {event.clientY - self._y}px"
            point(self._session, self._cell_under(event))

    def _dropped(self, event: "Any") -> None:
        if not self._face or event.pointerId != self._pointer:
            return
        cell = self._cell_under(event) if event.type == "pointerup" else None
        self._face.style.translate = ""
        self._face.classList.remove("dragged")
        self._face = None
        if cell is None:
            point(self._session, None)
        else:
            tap(self._session, cell)

    def _cell_under(self, event: "Any") -> int | None:
        # A key or another tab may have played the card meanwhile, and the next one is not the player's choice.
        under = document.elementFromPoint(event.clientX, event.clientY)
        return cell_of(under) if under and self._holder.getAttribute("data-card") == self._card else None
