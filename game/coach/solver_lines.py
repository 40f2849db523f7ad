"""Lines as numbers. A card is the bit of its turn, so a line is the sum of its cards and an earlier card is less."""

from collections.abc import Callable, Sequence

from game.engine.hands import hand_of
from game.engine.scoring import Scoring

TURNS = [1 << turn for turn in range(25)]


class ByLine(dict[int, int]):
    """A number for each set of cards, worked out from its turns when first met. A lookup is quicker than a call."""

    def __init__(self, of_turns: Callable[[list[int]], int]) -> None:
        self.of_turns = of_turns

    def __missing__(self, line: int) -> int:
        turns, rest = [], line
        while rest:
            turns.append((rest & -rest).bit_length() - 1)
            rest &= rest - 1
        self[line] = value = self.of_turns(turns)
        return value


def line_points(scoring: Scoring, deal: Sequence[int]) -> ByLine:
    return ByLine(lambda turns: scoring.points[hand_of([deal[turn] for turn in turns])])


def turns_in(line: int) -> list[int]:
    return [turn for turn in TURNS if turn & line]


def as_turns(deal: Sequence[int], cards: Sequence[int]) -> list[int]:
    return [1 << deal.index(card) for card in cards]


def as_cards(deal: Sequence[int], turns: Sequence[int]) -> list[int]:
    return [deal[turn.bit_length() - 1] for turn in turns]
