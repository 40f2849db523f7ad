"""Cards in words."""

from game.engine.cards import RANKS, rank_of, suit_of

RANK_WORDS = tuple("ace two three four five six seven eight nine ten jack queen king".split())
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")


def rank_sign(rank: int) -> str:
    return "10" if rank == 9 else RANKS[rank]


def card_words(card: int) -> str:
    return f"{RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"


def face_words(card: int) -> str:
    """With a figure where the face has one, so that voice control can find a card by what it shows."""
    rank = rank_of(card)
    return f"{rank + 1} of {SUIT_WORDS[suit_of(card)]}" if 0 < rank < 10 else card_words(card)
