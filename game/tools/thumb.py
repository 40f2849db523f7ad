"""The rules of thumb. Each rates a cell; those that it rates highest go on to the next rule, and the first left wins.

`game.words.lessons` has their sentences, under the same names.
"""

from collections.abc import Callable, Iterable
from random import Random

from game.coach.position import legal_cells
from game.coach.search import Coach
from game.engine.cards import rank_of, suit_of
from game.engine.grid import LINES
from game.engine.hands import STRAIGHTS
from game.engine.seen import Seen

# Takes the card in hand, and the cards of the cell's row and of its column.
Rule = Callable[[int, list[int], list[int]], int]


def _straight_flush(card: int, row: list[int], column: list[int]) -> bool:
    return len(column) >= 3 and suits_of(column) == {suit_of(card)} and fits_a_straight([*column, card])


def _join_rank(card: int, row: list[int], column: list[int]) -> bool:
    return rank_of(card) in ranks_of(row) and len(ranks_of(row)) <= 2


def _follow_suit(card: int, row: list[int], column: list[int]) -> int:
    return len(column) if suits_of(column) == {suit_of(card)} else 0


def _spare_flushes(card: int, row: list[int], column: list[int]) -> int:
    return -len(column) if len(suits_of(column)) == 1 and suit_of(card) not in suits_of(column) else 0


def _take_pair(card: int, row: list[int], column: list[int]) -> bool:
    return rank_of(card) in ranks_of(row + column)


def _two_ranks(card: int, row: list[int], column: list[int]) -> bool:
    return len(ranks_of(row)) != 2 or rank_of(card) in ranks_of(row)


def _emptiest_row(card: int, row: list[int], column: list[int]) -> int:
    return -len(row)


RULES: dict[str, Rule] = {
    "straight-flush": _straight_flush,
    "join-rank": _join_rank,
    "follow-suit": _follow_suit,
    "spare-flushes": _spare_flushes,
    "take-pair": _take_pair,
    "two-ranks": _two_ranks,
    "emptiest-row": _emptiest_row,
}


def rules_of_thumb(coach: Coach, seen: Seen, random: Random) -> int:
    return cells_left(seen, RULES)[0]


def cells_left(seen: Seen, names: Iterable[str]) -> list[int]:
    """After these rules, in reading order."""
    cells, lines = legal_cells(seen), [line_cards(seen, line) for line in range(10)]
    for name in names:
        if len(cells) == 1:
            break
        ratings = [RULES[name](seen.card, lines[cell // 5], lines[5 + cell % 5]) for cell in cells]
        highest = max(ratings)
        cells = [cell for cell, rating in zip(cells, ratings) if rating == highest]
    return cells


def all_but(name: str) -> list[str]:
    return [other for other in RULES if other != name]


def line_cards(seen: Seen, line: int) -> list[int]:
    return [card for cell in LINES[line] if (card := seen.grid[cell]) is not None]


def ranks_of(cards: list[int]) -> set[int]:
    return {rank_of(card) for card in cards}


def suits_of(cards: list[int]) -> set[int]:
    return {suit_of(card) for card in cards}


def fits_a_straight(cards: list[int]) -> bool:
    ranks = ranks_of(cards)
    return len(ranks) == len(cards) and any(all(run >> rank & 1 for rank in ranks) for run in STRAIGHTS)
