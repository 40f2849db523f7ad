"""From a seed to its cards. Saves, links and published dailies all rest on this never changing."""

from hashlib import sha256

from game.engine.cards import DECK

SEED_BYTES = 8


def digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


def seed_from(entropy: bytes) -> str:
    return entropy[:SEED_BYTES].hex()


def deal(seed: str, count: int = 25) -> tuple[int, ...]:
    """Read the seed's hash as a number, whose digits in bases 52, 51, … each pick a remaining card."""
    number = int.from_bytes(digest("poker-squares/deal/" + seed), "big")
    deck = list(DECK)
    cards = []
    for top in range(52, 52 - count, -5):
        # Five digits at a time fit a machine integer, which MicroPython handles without allocating.
        number, digits = divmod(number, top * (top - 1) * (top - 2) * (top - 3) * (top - 4))
        for remaining in range(top, top - 5, -1):
            cards.append(deck.pop(digits % remaining))
            digits //= remaining
    return tuple(cards)


def round_seed(match_seed: str, index: int) -> str:
    """Each round of a match has a seed of its own, so sharing one round gives away no other."""
    return seed_from(digest(f"poker-squares/round/{match_seed}/{index}"))
