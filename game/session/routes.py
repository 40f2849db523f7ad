"""What follows the # in an address."""

from game.engine.daily import daily_seed
from game.engine.errors import FormatError
from game.engine.game import game_id, parse_game_id
from game.engine.rules import MODES, rules_for
from game.records.play import Entry

LAST = "last"  # whatever was last on the table
OWN = "own"  # a mode's own game; in a dated mode, today's
GAME = "game"  # a game by its id
ASIDE = "aside"  # an attempt that does not count, by its id and its line's check
LINK = "link"  # a friend's, with results
TABLE = "table"  # a table of friends, by its short code
FRIENDS = "friends"
SIDE = "side"  # a game that is on no record

PRACTICE, GUIDE, POSITION, REVIEW, DRILL = "practice", "guide", "position", "review", "drill"
_SIDE_GAMES = (PRACTICE, GUIDE, POSITION, REVIEW, DRILL, "party", "replay", "rearrange")
_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-/"


class Route:
    def __init__(self, kind: str, name: str = "", check: str = "", link: str = "") -> None:
        self.kind = kind
        self.name = name  # a mode, a game's id, a link's text, a short code, or a side game's address
        self.check = check  # of an attempt that is set aside; for a side game, which kind it is
        self.link = link  # the address that it was reached by, if that says more
        self.on_record = kind not in (SIDE, ASIDE)


def parse_route(address: str) -> Route:
    # Apps and sentences add to an address, and escape it.
    text = address[:200].lower().replace("%2f", "/")
    text = text[: len(text) - len(text.lstrip(_LETTERS))].rstrip("/-")
    first, _, rest = text.partition("/")
    has_code = "PS1" in address or "PS2" in address
    if not address:
        return Route(LAST)
    if first in _SIDE_GAMES:
        return Route(SIDE, address if has_code else text, first)
    if first in (TABLE, FRIENDS):
        return Route(first, rest)
    if has_code or first.startswith("challenge"):
        return Route(LINK, address)
    if text in MODES:
        return Route(OWN, text)
    if first in MODES and rules_for(first).dated and not rest.strip("0123456789"):
        if not rest.strip("0"):
            raise FormatError("before-first-daily")
        first, rest = GAME, game_id(rules_for(first), daily_seed(int(rest[:9])), 1)
    name, _, check = rest.rpartition("/") if first == ASIDE else (rest, "", "")
    try:
        parse_game_id(name if first in (GAME, ASIDE) else "")
    except FormatError:
        raise FormatError("route") from None
    return Route(first, name, check)


def route_text(route: Route) -> str:
    if route.link:
        return route.link
    if route.kind == GAME:
        rules, seed, _ = parse_game_id(route.name)
        return f"{rules.mode}/{seed}" if rules.dated else f"{GAME}/{route.name}"
    if route.kind == ASIDE:
        return f"{ASIDE}/{route.name}/{route.check}"
    return route.name


def game_address(game_id: str) -> str:
    return route_text(Route(GAME, game_id))


def aside_address(entry: Entry) -> str:
    return route_text(Route(ASIDE, entry.id, entry.line.rpartition(" ")[2]))
