"""Writing a backup: plain ASCII lines between a heading and a closing line that checks them all."""

from binascii import b2a_base64
from hashlib import sha256

from game.records.backup.lists import check_item
from game.records.counting import tidy
from game.records.friends.deals import DEALS
from game.records.friends.names import quote_name
from game.records.friends.people import NAMES
from game.records.friends.results import FRIENDS, parse_results
from game.records.history.coach_scores import COACH_SCORES
from game.records.history.high_scores import WORLD
from game.records.history.mode_records import TALLY
from game.records.history.pages import ASIDE, CLEARED_AT, HISTORY, History, parse_cleared
from game.records.play import entry_of, parse_play, upgraded
from game.records.store.checks import VERSION
from game.records.store.items import LIST, Item
from game.records.store.saves import LAST_ABANDONED, SAVE, Saves
from game.records.store.settings import CHOICES, SETTINGS, parse_settings
from game.records.store.store import COACH_RUNNING, ERASED, SPARE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

HEADING = "Poker Squares backup "
KEPT = "kept:"  # values that came in a backup, and that the device which wrote it could not read
_NOT_RECORDS = (DEALS, NAMES, TALLY, COACH_SCORES, WORLD, LAST_ABANDONED, COACH_RUNNING, ERASED)
# Attempts that do not count come after those that do.
_ORDER = (SAVE, HISTORY, FRIENDS, HISTORY + ASIDE)
_KEPT_BYTES = 45


def backup_lines(store: Store) -> "Iterator[str]":
    """Give this a draft, which nothing changes meanwhile. An empty line is only a chance to pause."""
    check = sha256()
    yield f"{HEADING}{VERSION}"
    for _ in tidy(Saves(store), set()):
        yield ""
    for key in _keys(store):
        yield ""
        for line in _lines(store, key, store.get(key) or ""):
            check.update(line.encode())
            yield line
    yield "end " + check.digest()[:8].hex()


def _keys(store: Store) -> list[str]:
    groups: list[list[str]] = [[] for _ in range(len(_ORDER) + 1)]
    for key in store.names():
        groups[max([n for n, start in enumerate(_ORDER) if key.startswith(start)], default=-1)].append(key)
    return [key for group in groups for key in group if not [1 for start in _NOT_RECORDS if key.startswith(start)]]


def _lines(store: Store, key: str, text: str) -> "Iterator[str]":
    if key.startswith(HISTORY):
        book = key.split(":")[1]
        cleared = History(store, book).cleared()
        for line in text.split("\n") if text else ():
            if entry_of(line):
                yield ("aside " if book == ASIDE else "game ") + upgraded(line, cleared)
            else:
                yield from _kept(f"{key} {line}")
        return
    for value in text.split("\n") if key.startswith(LIST) else [text]:
        try:
            yield from _readable(key, value)
        except ValueError:
            yield from _kept(value if key.startswith(KEPT) else f"{key} {value}")


def _readable(key: str, text: str) -> list[str]:
    if key.startswith(SAVE):
        play = parse_play(text)
        slot = play.game.rules.mode if key[len(SAVE) :].rstrip(SPARE) == play.game.rules.mode else play.id
        return [f"save {slot} {play.line()}"] if play.in_progress else []
    if key.startswith(FRIENDS):
        return ["friend " + result.line() for result in parse_results(text)]
    if key.startswith(LIST):
        return [f"item {key[len(LIST) :]} {check_item(key[len(LIST) :], Item(text)).line}"] if text else []
    if key.startswith(SETTINGS):
        chosen = parse_settings(text)
        lines = [f"setting {name} {chosen[name]}" for name in sorted(CHOICES) if chosen.get(name) in CHOICES[name]]
        return lines + ([f"setting name {name}"] if (name := quote_name(chosen.get("name", ""))) else [])
    if key.startswith(CLEARED_AT) and parse_cleared(text):
        return []  # it travels as a mark on each game
    raise ValueError("no such key")


def _kept(text: str) -> "Iterator[str]":
    data = text.encode()
    for at in range(0, len(data), _KEPT_BYTES):
        yield ("more " if at else "kept ") + b2a_base64(data[at : at + _KEPT_BYTES]).decode().strip()
