"""A match's seed commits to a secret. Links carry the seed alone, so only whoever dealt the match can submit it."""

from game.engine.deal import SEED_BYTES, digest
from game.engine.game import PLAIN_SEED

_OPENING = 8  # digits of the seed that are random, and from which its dealer can work the secret out again


def secret_for(key: str, seed: str) -> str:
    """What the holder of this key would have used for this seed."""
    return digest(f"poker-squares/secret/{key}/{seed[:_OPENING]}")[:12].hex()


def match_seed(key: str, random_seed: str) -> str:
    return _committed(random_seed, secret_for(key, random_seed))


def needs_secret(seed: str) -> bool:
    """All but the one shape that format 1 could express."""
    return len(seed) != PLAIN_SEED


def proves(secret: str, seed: str) -> bool:
    return seed == _committed(seed, secret)


def _committed(seed: str, secret: str) -> str:
    return seed[:_OPENING] + digest(f"poker-squares/proof/{seed[:_OPENING]}/{secret}")[:SEED_BYTES].hex()
