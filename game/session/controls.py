"""What a tap, the mouse and a key do at the grid."""

from game.engine.grid import cells_in
from game.engine.moves import PILE
from game.session.actions import act
from game.session.cursor import step
from game.session.keys import ARROWS, PICK_KEY, PILE_KEYS, SHORTCUTS
from game.session.offers import offers
from game.session.session import Session
from game.words.board import TAP_AGAIN


def tap(session: Session, cell: int, by_touch: bool = False) -> None:
    cursor, is_legal = session.cursor, session.table.legal() >> cell & 1
    is_a_swap = session.table.round().rules.swaps  # which takes two taps as it is
    if by_touch and is_legal and not is_a_swap and session.settings["confirm"] == "on" and cursor.tapped != cell:
        cursor.steer(cell)
        cursor.tapped = cell
        session.tell(TAP_AGAIN, seconds=1)
    else:
        cursor.point(None, 0)
        _play(session, cell)


def point(session: Session, cell: int | None) -> None:
    """The mouse has moved to a cell, or off the grid."""
    if cell != session.cursor.pointed:
        session.cursor.point(cell, session.table.legal())
        session.changed()


def steer(session: Session, cell: int) -> None:
    if session.table.legal() >> cell & 1:
        session.cursor.steer(cell)
        session.changed()


def press(session: Session, key: str) -> bool:
    """True if the key means something now."""
    legal, cursor, action = session.table.legal(), session.cursor, SHORTCUTS.get(key, "")
    cursor.rest(legal)
    if key in ARROWS:
        if legal:
            steer(session, step(cells_in(legal), cursor.cell, *ARROWS[key]))
    elif key in ("enter", " "):
        was_shown = cursor.previewing or cursor.always_marked
        cursor.steer(cursor.cell)
        if legal and was_shown:
            _play(session, cursor.cell)
        elif legal:
            session.changed()  # the first press only shows where the card would go
        elif key == "enter":
            act(session, "next")
    elif key in PILE_KEYS and session.table.round().piles:
        act(session, "pile", str(PILE_KEYS[key]))
    elif key == PICK_KEY and legal and session.table.round().rules.reserve:
        tops = [PILE + n for n, pile in enumerate(session.table.round().piles) if pile]
        later = [each for each in tops if cursor.picked is None or each > cursor.picked]
        session.pick(later[0] if later else None)
    elif key == "escape" and cursor.picked is not None:
        session.pick(None)
    elif action == "help" or action in offers(session.table):
        act(session, action)
    elif action == "line" and legal:
        # Each press takes the next line through the cursor's cell.
        lines = session.table.round().rules.lines_through(cursor.cell)
        lit = [n for n, line in enumerate(lines) if session.scene.spot and session.scene.spot.lines == 1 << line]
        act(session, action, str(lines[min(len(lines) - 1, lit[0] + 1) if lit else 0]))
    else:
        return False
    return True


def _play(session: Session, cell: int) -> None:
    if session.table.legal() and session.table.round().rules.swaps and session.cursor.picked in (None, cell):
        session.cursor.cell = cell
        session.pick(cell)
    else:
        session.place(session.cursor.move_to(cell))
