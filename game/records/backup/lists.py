"""The short lists that a backup carries, and what each one's items must hold."""

from game.engine.errors import FormatError
from game.records.friends.identity import KEYS
from game.records.friends.party import PARTIES, parse_party
from game.records.friends.people import PEOPLE
from game.records.learning.leaks import LEAKS, parse_leaks
from game.records.learning.schedule import DRILLS, STOCK, parse_due
from game.records.replays import REPLAYS, replayed
from game.records.store.checks import whole_number
from game.records.store.items import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_READERS: "dict[str, Callable[[Item], object]]" = {
    KEYS: lambda item: None,
    PEOPLE: lambda item: None,
    PARTIES: parse_party,
    REPLAYS: replayed,
    LEAKS: parse_leaks,
    DRILLS: lambda item: parse_due(item).drill(),
    STOCK: lambda item: whole_number(item.value),
}


def check_item(name: str, item: Item) -> Item:
    if name not in _READERS:
        raise FormatError("changed")
    _READERS[name](item)
    return item
