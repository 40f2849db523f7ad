"""Text pasted into Friends: a table's code, a link, or a whole chat with many."""

from game.engine.codes import Player
from game.engine.errors import FormatError, GameError
from game.engine.game import Game
from game.engine.invites import parse_short_code
from game.records.friends.challenges import Inbox
from game.records.friends.links import challenge_link, links_in
from game.session.jobs import run
from game.session.routes import TABLE
from game.session.session import Session
from game.session.tables import table_address

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_LONGEST_CODE = 30  # characters, of a table's code as someone might type it
_IN_A_CODE = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


class Chat:
    """What was found in it."""

    def __init__(self) -> None:
        self.address = ""  # to go to, if all of it is about one deal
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
        if len(chat.deals) < 2:
            chat.address = challenge_link(*latest[0], site="")[1:] if latest else _table_in(text, chat.faults)

    def ended(error: GameError | None = None) -> None:
        inbox.close()
        session.catch_up()
        if error:
            failed(error)
        else:
            done(chat)

    run(session.device, steps(), ended, ended)


def _table_in(text: str, faults: list[GameError]) -> str:
    """The last invitation, or the text itself if it is no more than a table's code."""
    _, marker, rest = text.replace("%2F", "/").rpartition(f"#{TABLE}/")
    if marker:
        rest = rest[:_LONGEST_CODE]
        return table_address(*parse_short_code(rest[: len(rest) - len(rest.upper().lstrip(_IN_A_CODE))]))
    if faults or not 0 < len(text.strip()) <= _LONGEST_CODE:
        raise (faults or [FormatError("no-code")])[0]
    return table_address(*parse_short_code(text.strip()))
