"""A move is a small number that says where a card comes from and where it goes. A placement is just its cell."""

from game.engine.errors import FormatError

# Where a card can be, after the 25 cells.
PILE = 25  # and 26
HAND = 27
FINISH = HAND  # as a move: ends a round of swaps

ROUND_END = "."
_TARGETS = "abcdefghijklmnopqrstuvwxy01z"
_SOURCES = "ABCDEFGHIJKLMNOPQRSTUVWXY89"
# Dictionaries, so that `map` can do the looping, which MicroPython does many times faster than a comprehension.
_LETTERS = dict(enumerate(_TARGETS))
_TARGET_OF = dict(zip(_TARGETS.encode(), range(len(_TARGETS))))


def move_of(source: int, target: int) -> int:
    return target if source == HAND else 32 * (source + 1) + target


def ends_of(move: int) -> tuple[int, int]:
    """The source and the target."""
    return (HAND, move) if move < 32 else (move // 32 - 1, move % 32)


def moves_text(moves: tuple[int, ...]) -> str:
    """A letter for each target, after a letter for its source unless that is the hand."""
    if moves and max(moves) >= 32:
        return "".join([_SOURCES[source : source + 1] + _TARGETS[target] for source, target in map(ends_of, moves)])
    return "".join(map(_LETTERS.__getitem__, moves))


def parse_moves(text: str) -> tuple[int, ...]:
    if not text.strip(_TARGETS):
        return tuple(map(_TARGET_OF.__getitem__, text.encode()))
    moves, source = [], HAND
    for letter in text:
        if letter in _TARGETS:
            moves.append(move_of(source, _TARGETS.index(letter)))
            source = HAND
        elif letter in _SOURCES and source == HAND:
            source = _SOURCES.index(letter)
        else:
            raise FormatError("moves")
    if source != HAND:
        raise FormatError("moves")
    return tuple(moves)


def swaps_to(start: "tuple[int, ...]", goal: "list[int | None] | list[int]") -> tuple[int, ...]:
    """The fewest swaps that turn one arrangement of some cards into another."""
    grid: list[int | None] = list(start)
    swaps = []
    for cell, card in enumerate(goal):
        if (source := grid.index(card)) != cell:
            grid[source], grid[cell] = grid[cell], card
            swaps.append(move_of(source, cell))
    return tuple(swaps)
