"""Text pasted into Friends: a table's code, a link, or a whole chat with many."""

from game.engine.codes import Player, read_table
from game.engine.errors import FormatError, GameError
from game.engine.game import Game, new_game
from game.engine.invites import parse_short_code
from game.engine.rules import Rules
from game.records.friends.challenges import Inbox
from game.records.friends.links import challenge_link, links_in
from game.session.jobs import run
from game.session.routes import LAST, LINK, TABLE, parse_route
from game.session.session import Session
from game.session.tables import table_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_LONGEST_CODE = 30  # characters, of a table's code as someone might type it
_SHORT_MESSAGE = 300
_INVITATION = f"#{TABLE}/"
_IN_A_CODE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


class Chat:
    """What was found in it."""

    def __init__(self) -> None:
        self.address = ""  # to go to, if it ends on an invitation or is all about one deal
        self.deals: set[str] = set()
        self.added = 0
        self.faults: list[GameError] = []


def read_chat(
    session: Session, text: str, done: "Callable[[Chat], object]", failed: "Callable[[GameError], object]"
) -> None:
    chat, inbox = Chat(), Inbox(session.saves, session.settings["name"])
    latest: list[tuple[Game, list[Player]]] = []

    def steps() -> "Iterator[None]":
        for found in links_in(text):
            if isinstance(found, FormatError):
                chat.faults.append(found)
            elif found:
                dealt, players = found
                try:
                    chat.added += inbox.take(dealt, players, session.device.now())
                except FormatError as error:
                    chat.faults.append(error)
                    continue
                chat.deals.add(dealt.id)
                latest[:] = [found]
            yield None
        if not latest or text.rfind(_INVITATION) > text.rfind("#challenge"):
            try:
                chat.address = (not chat.faults and not latest and _place_in(text)) or table_address(*table_in(text))
            except FormatError as error:
                if not latest:
                    raise (chat.faults + [error])[0] from None
        if len(chat.deals) == 1 and not chat.address:
            chat.address = challenge_link(*latest[0], site="")[1:]

    def ended(error: GameError | None = None) -> None:
        inbox.close()
        session.catch_up()
        if error:
            failed(error)
        else:
            done(chat)

    run(session.device, steps(), ended, ended)


def _place_in(text: str) -> str:
    """An address such as #classic, in a short message. An installed app has no address bar to put one in."""
    _, marker, rest = text.rpartition("/#")
    if not marker or len(text) > _SHORT_MESSAGE or _INVITATION in text.replace("%2F", "/"):
        return ""
    address = (rest.split() or [""])[0]
    return "" if parse_route(address).kind in (LAST, LINK) else address


def table_in(text: str) -> tuple[Rules, str]:
    """The game of the last invitation, or of a table's code in a short message."""
    _, marker, rest = text.replace("%2F", "/").rpartition(_INVITATION)
    if marker:
        return parse_short_code(_code_at_start(rest))
    words = [_code_at_start(word) for word in text.split()] if len(text) <= _SHORT_MESSAGE else []
    shaped = [word for word in words if word[4:5] == "-" and len(word) >= 9]
    if not shaped and ("/" in text or not 0 < len(text.strip()) <= _LONGEST_CODE):
        raise FormatError("no-code")
    return parse_short_code(shaped[-1] if shaped else text.strip())


def _code_at_start(text: str) -> str:
    text = text[:_LONGEST_CODE]
    return text[: len(text) - len(text.lstrip(_IN_A_CODE + _IN_A_CODE.lower()))]


def game_in(text: str) -> str:
    """The id of the game that a link, a code or a table's code names."""
    try:
        return read_table(text)[0].id
    except FormatError as error:
        if error.args[0] != "no-code":
            raise
    return new_game(*table_in(text)).id
