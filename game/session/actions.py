"""What each button does. Those that the session has no part in go to the page as requests."""

from game.engine.rules import FREE
from game.session.notices import CARRY
from game.session.offers import next_step, offers
from game.session.routes import route_text
from game.session.session import Session

_ON_THE_BOARD = ("next", "restart", "take-back", "undo", "hint", "review", "copy", "share", "challenge")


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
    elif action in ("take-back", "undo"):
        session.change_table(table.take_back if action == "take-back" else table.undo)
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
    if step in ("leave-practice", "skip-guide", "leave-guide") and (practice := table.practice):
        session.visit(route_text(practice.way_back), push=False)
        if practice.original is not None and table.play.id == practice.source:
            session.look_at(practice.looking_at)
            session.on_request("review", f"{practice.index} {practice.turn}")
    elif step == "back-to-match":
        session.look_at(None)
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
    if play.in_progress:
        session.on_request("confirm-abandon", play.id)
    else:
        act(session, "abandon", play.id)
