"""Dragging a card by mouse or finger: from the hand or a reserve to its place, or from one cell to another."""

from game.engine.moves import PILE
from game.page.board.events import cell_of
from game.page.browser.dom import document, listen
from game.session.actions import act
from game.session.controls import point, tap
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SLACK = 6  # pixels that a tap may move


class Drag:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._holder: Any = None  # of the card under the pointer
        self._source: int | None = None  # its cell or pile
        self._position: object = None
        self._is_moving = False
        self._pointer = self._x = self._y = 0
        listen(document, "pointerdown", self._pressed)
        listen(document, "pointermove", self._moved)
        listen(document, "pointerup", self._dropped)
        listen(document, "pointercancel", self._dropped)

    def _pressed(self, event: "Any") -> None:
        table = self._session.table
        holders = "[data-cell]" if table.round().rules.swaps else "#current, [data-action=top]"
        holder = None if self._holder or event.button else event.target.closest(holders)
        if holder and holder.firstChild and table.legal():
            self._holder, self._pointer, self._x, self._y = holder, event.pointerId, event.clientX, event.clientY
            pile = holder.getAttribute("data-value")
            self._source, self._position = PILE + int(pile) if pile else cell_of(holder), table.round()

    def _moved(self, event: "Any") -> None:
        if not self._holder or event.pointerId != self._pointer:
            return
        session, across, down = self._session, event.clientX - self._x, event.clientY - self._y
        if not self._is_moving and abs(across) + abs(down) > _SLACK and self._is_current():
            self._is_moving = True
            self._lift(True)
            if session.cursor.picked != self._source:
                session.pick(self._source)
        if self._is_moving and self._is_current():
            self._holder.firstChild.style.translate = f"{across}px {down}px"
            point(session, cell_of(self._under(event)))

    def _dropped(self, event: "Any") -> None:
        if not self._holder or event.pointerId != self._pointer:
            return
        session, under, was_moving = self._session, self._under(event), self._is_moving
        self._lift(False)
        self._holder, self._is_moving = None, False
        if not was_moving or not self._is_current():
            return
        cell, pile = cell_of(under), under.closest(".pile")
        if event.type == "pointerup" and cell is not None and cell != self._source:
            tap(session, cell)
        elif event.type == "pointerup" and pile and self._source is None:
            act(session, "pile", pile.lastElementChild.getAttribute("data-value"))
        else:
            session.pick(None)
            point(session, None)

    def _lift(self, is_up: bool) -> None:
        self._holder.toggleAttribute("data-dragged", is_up)
        self._holder.parentElement.toggleAttribute("data-raised", is_up)
        if face := self._holder.firstChild:
            face.style.translate = ""

    def _is_current(self) -> bool:
        # A key or another tab may have played the card meanwhile, and the next one is not the player's choice.
        return self._session.table.round() is self._position

    def _under(self, event: "Any") -> "Any":
        return document.elementFromPoint(event.clientX, event.clientY) or document.body
