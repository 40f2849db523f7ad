"""What each button does. Those that the session has no part in go to the page as requests."""

from game.engine.moves import FINISH, PILE
from game.engine.rules import FREE
from game.session.notices import CARRY
from game.session.offers import next_step, offers
from game.session.session import Session

_ON_THE_BOARD = "next restart take-back undo redo finish solution hint review copy share challenge".split()


def act(session: Session, action: str, value: str = "") -> None:
    table = session.table
    if action in _ON_THE_BOARD and action not in offers(table):
        return
    if action == "next":
        _advance(session)
    elif action == "restart":
        _restart(session)
    elif action == "abandon":
        # Another tab may have dealt afresh while the question was up.
        if table.has_own_game() and table.play.id == value:
            session.change_table(table.redeal)
    elif action == "take-back":
        session.change_table(table.take_back)
    elif action == "undo":
        if table.round().moves:
            session.change_table(table.undo)
    elif action == "redo":
        if table.undone:
            session.place(table.undone[-1])
    elif action == "finish":
        session.place(FINISH)
    elif action in ("pile", "top"):
        _use_pile(session, int(value), action == "top")
    elif action == "visit":
        session.visit(value)
    elif action == "today":
        session.visit(f"{table.play.game.rules.mode}/{session.device.today()}")
    elif action == "dismiss":
        session.notices.dismiss(value)
        if value == CARRY:
            session.settings.choose(CARRY, "hidden")
        session.changed()
    else:
        session.on_request(action, value)


def _advance(session: Session) -> None:
    table, step = session.table, next_step(session.table)
    if step == "back-to-match":
        session.look_at(None)
    elif table.side:
        table.side.advance()
    elif step == "rematch":
        session.on_request(step, table.play.id)
    elif step == "next-round":
        session.change_table(table.next_round)
    elif step == "free-play":
        session.visit(FREE.mode)
        if table.play.over:
            _restart(session)
    else:
        _restart(session)


def _restart(session: Session) -> None:
    play = session.table.play
    if session.table.side:
        session.table.side.restart()
    elif play.in_progress:
        session.on_request("confirm-abandon", play.id)
    else:
        act(session, "abandon", play.id)


def _use_pile(session: Session, pile: int, from_top: bool) -> None:
    round = session.table.round()
    if not session.table.legal() or not 0 <= pile < len(round.piles):
        return
    if not from_top:
        session.place(PILE + pile)
    elif round.rules.reserve and round.piles[pile]:
        session.pick(PILE + pile)
