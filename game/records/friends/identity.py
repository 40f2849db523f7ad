"""Who this player is, with no account: a random key, made on first need and carried by backups."""

from game.engine.deal import digest
from game.engine.digits import ID_WIDTH, digits_of
from game.engine.secrets import proves, secret_for
from game.records.store.items import Items
from game.records.store.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

KEYS = "keys"


def own_key(store: Store, now: int, fresh: "Callable[[], str]") -> str:
    """The oldest, so that a new device goes on as the player whom friends know."""
    keys = Items(store, KEYS)
    if not keys.all():
        keys.put(fresh(), now, "-")
    return min([(each.time, each.id) for each in keys.all()])[1]


def player_id(key: str) -> str:
    return digits_of(int.from_bytes(digest("poker-squares/player/" + key)[:8], "big"), ID_WIDTH)


def own_ids(store: Store) -> list[str]:
    return [player_id(each.id) for each in Items(store, KEYS).all()]


def secret_of(store: Store, seed: str) -> str:
    """ "" unless one of this player's devices dealt it."""
    secrets = [secret_for(each.id, seed) for each in Items(store, KEYS).all()]
    return "".join([secret for secret in secrets if proves(secret, seed)])
