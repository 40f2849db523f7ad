"""The deals that the player has with friends, the latest first: a copy, so that a list never reads them all."""

from game.engine.game import TABLE_SEED, parse_game_id
from game.records.friends.names import quote_name
from game.records.friends.people import keep_names, key_of
from game.records.friends.results import FRIENDS, Friends
from game.records.history.pages import History
from game.records.play import CHALLENGES
from game.records.store.saves import Saves
from game.records.store.store import SPARE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DEALS = "index:deals"

_HEADING = "deals\n"  # so that an empty list is known from a missing one
_AT_ONCE = 20
_LAST_TIME = 9_999_999_999


def is_listed(store: Store) -> bool:
    return store.holds(DEALS, _HEADING) or not store.names(FRIENDS)


def latest_deals(store: Store, most: int) -> list[str]:
    """A deal is written at the top whenever it has news, and counts where it stands highest."""
    found: list[str] = []
    rest = (store.get(DEALS) or "")[len(_HEADING) :]
    while rest and len(found) < most:
        *ids, rest = rest.split("\n", 4 * most) if "\n" in rest else [""]
        for each in ids:
            if len(found) < most and each not in found and _is_a_game(each):
                found.append(each)
    return found


def start_list(store: Store) -> None:
    """Before the first results are stored. After that, a list that is missing is for `list_deals` to make."""
    if not store.holds(DEALS, _HEADING) and not store.names(FRIENDS):
        store.put(DEALS, _HEADING)


def note_deals(store: Store, game_ids: list[str]) -> None:
    """The latest last."""
    if game_ids and store.holds(DEALS, _HEADING):
        new = "".join([each + "\n" for each in game_ids[::-1]])
        store.put(DEALS, _HEADING + new + (store.get(DEALS) or "")[len(_HEADING) :])


def list_deals(store: Store) -> "Iterator[None]":
    """Make the lists of deals and of names again, from the results."""
    deals, names = store.storage.index(), store.storage.index()
    # A table is listed before any result has come.
    saves = Saves(store)
    own = [(play.id, play.time) for play in map(saves.at, saves.slots()) if play]
    own += [(entry.id, entry.time) for _, entry in zip(range(_AT_ONCE), History(store, CHALLENGES).newest_first())]
    for game_id, time in own:
        if len(parse_game_id(game_id)[1]) == TABLE_SEED:
            deals.set(game_id, f"{_LAST_TIME - time:010d} {game_id}")
    for count, key in enumerate(store.names(FRIENDS)):
        game_id = key[len(FRIENDS) :].rstrip(SPARE)
        results = Friends(store, game_id, []).others()
        if results:
            deals.set(game_id, f"{_LAST_TIME - max([each.time for each in results]):010d} {game_id}")
        for each in results:
            # Sorted as text, the latest comes first, and any name before none.
            line = f"{int(not each.name)}{_LAST_TIME - each.time:010d} {key_of(each)} {quote_name(each.name)}"
            if key_of(each) and line < (names.get(key_of(each)) or "2"):
                names.set(key_of(each), line)
        if not count % _AT_ONCE:
            yield None
    listed = [_HEADING]
    for page in deals.pages(4_000):
        listed.append("".join([line[11:] + "\n" for line in page.split("\n")]))
        yield None
    store.put(DEALS, "".join(listed))
    for page in names.pages(20_000):
        keep_names(store, [(key, name) for _, key, name in [line.split(" ") for line in page.split("\n")]])
        break


def _is_a_game(text: str) -> bool:
    try:
        return bool(parse_game_id(text))
    except ValueError:
        return False
