"""Turning the table to an address, and remembering the last one."""

from game.engine.errors import FormatError
from game.engine.marks import CHALLENGE
from game.engine.rules import FREE
from game.session.routes import FRIENDS, GAME, LAST, LINK, OWN, SIDE, TABLE, Route, game_address, parse_route
from game.session.table import Table


def open_address(table: Table, address: str) -> "tuple[Route, tuple[str, str] | None]":
    """Gives where it led, and any sheet that opens there. A side game is left for the caller to open."""
    route, request = parse_route(address), None
    if route.kind == FRIENDS:
        route, request = Route(LAST), (FRIENDS, "")
    elif route.kind in (LINK, TABLE) or (route.kind == GAME and not table.knows(route.name)):
        from game.session.links import follow_link

        try:
            route, compared = follow_link(table, route)
        except FormatError as error:
            raise FormatError("link", error) from None
        request = ("compare", compared) if compared else None
    # There must be a game on the table, though unseen, while a side game is fetched.
    if route.kind == LAST or (route.kind == SIDE and not hasattr(table, "play")):
        open_last(table)
    elif route.kind != SIDE:
        table.open(route)
    return route, request


def open_last(table: Table) -> None:
    """Failing that, free play."""
    try:
        route = parse_route(table.settings["place"])
        table.open(route if route.kind in (OWN, GAME) else Route(OWN, FREE.mode))
    except FormatError:
        table.open(Route(OWN, FREE.mode))


def keep_as_last(table: Table) -> None:
    play = table.play
    if table.route.on_record and not (play.over and play.marks & CHALLENGE):
        table.settings.choose("place", game_address(play.id) if play.marks & CHALLENGE else play.game.rules.mode)
