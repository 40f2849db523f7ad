"""Numbers in base 62, which has no punctuation for chat apps and Markdown to trim or restyle."""

from game.engine.errors import FormatError
from game.engine.grid import CELLS

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
ORDER_WIDTH = 15
ID_WIDTH = 4  # of a player


def digits_of(number: int, width: int = 0) -> str:
    """With no width, as few as will do."""
    text = ""
    while len(text) < width or (number and not width):
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text


def parse_digits(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def order_digits(cells: tuple[int, ...]) -> str:
    """Which of the 25! orders of the cells this is."""
    empty = list(CELLS)
    number, weight = 0, 1
    for cell in cells:
        number += weight * empty.index(cell)
        weight *= len(empty)
        empty.remove(cell)
    return digits_of(number, ORDER_WIDTH)


def parse_order(digits: str) -> tuple[int, ...]:
    number, empty, cells = parse_digits(digits), list(CELLS), []
    while empty:
        number, pick = divmod(number, len(empty))
        cells.append(empty.pop(pick))
    if number or len(digits) != ORDER_WIDTH:
        raise FormatError("code-damaged")
    return tuple(cells)
