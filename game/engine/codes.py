"""Replay codes: a finished game as a short run of letters and digits. It holds no score."""

from game.engine.deal import SEED_BYTES, digest, seed_from
from game.engine.errors import FormatError, IllegalMoveError, NewerError
from game.engine.game import Game, replay
from game.engine.grid import CELLS
from game.engine.marks import CHALLENGE, HINTED
from game.engine.rules import ALL_RULES, DAILY

MAX_TEXT = 20_000

# No punctuation, which chat apps and Markdown would trim or restyle.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_PREFIX = "PS"
_VERSION = "1"
_KIND_AT = 3
_WHOLE_MATCH = 4  # in the kind digit, beside the two marks
_SEED_WIDTH = 11
_ROUND_WIDTH = 15
_CHECK_WIDTH = 5
_SHORTEST = _KIND_AT + 1 + _SEED_WIDTH + _ROUND_WIDTH + _CHECK_WIDTH
_DAMAGED = "The code is cut short or mistyped. Copy the whole of it again."


def replay_code(game: Game, marks: int = 0) -> str:
    if not game.finished:
        raise ValueError("only a finished game has a code")
    kind = ALL_RULES.index(game.rules) * 8 + (_WHOLE_MATCH if game.length > 1 else 0) + (marks & (HINTED | CHALLENGE))
    body = _PREFIX + _VERSION + _DIGITS[kind] + _digits(int(game.seed, 10 if game.rules is DAILY else 16), _SEED_WIDTH)
    body += "".join([_digits(_order_number(each.cells), _ROUND_WIDTH) for each in game.rounds])
    return body + _check(body)


def read_code(text: str) -> tuple[Game, int]:
    """Find the first sound code in pasted text and replay it. Gives the game and its marks."""
    if len(text) > MAX_TEXT:
        raise FormatError(f"That is too long to be a code: the limit is {MAX_TEXT:,} characters.")
    # Mail and chat apps wrap and quote long lines. What they add is no letter or digit, until an address escapes it.
    for escape in ("%20", "%0A", "%0D", "%3E"):
        text = text.replace(escape, "")
    packed = "".join([char for char in text if char in _DIGITS])
    fault = FormatError("There is no Poker Squares code in that text.")
    start = packed.find(_PREFIX)
    while start >= 0:
        version = packed[start + len(_PREFIX) : start + _KIND_AT]
        if version == _VERSION:
            code = _sound_code(packed, start)
            if code:
                return _decode(code)
            fault = FormatError(_DAMAGED)
        elif version.isdigit() and version > _VERSION and len(packed) - start >= _SHORTEST and str(fault) != _DAMAGED:
            fault = NewerError("The code is mistyped, or comes from a newer release of the game.")
        start = packed.find(_PREFIX, start + 1)
    raise fault


def _sound_code(packed: str, start: int) -> str:
    rules, flags = divmod(_number(packed[start + _KIND_AT : start + _KIND_AT + 1]), 8)
    if rules >= len(ALL_RULES) or (flags & _WHOLE_MATCH and ALL_RULES[rules].rounds == 1):
        return ""
    size = _SHORTEST + (ALL_RULES[rules].rounds - 1 if flags & _WHOLE_MATCH else 0) * _ROUND_WIDTH
    code = packed[start : start + size]
    return code if len(code) == size and _check(code[:-_CHECK_WIDTH]) == code[-_CHECK_WIDTH:] else ""


def _decode(code: str) -> tuple[Game, int]:
    index, flags = divmod(_number(code[_KIND_AT]), 8)
    rules = ALL_RULES[index]
    first = _KIND_AT + 1 + _SEED_WIDTH
    number = _number(code[_KIND_AT + 1 : first])
    if number >> 8 * SEED_BYTES:
        raise FormatError(_DAMAGED)
    seed = str(number) if rules is DAILY else seed_from(number.to_bytes(SEED_BYTES, "big"))
    starts = range(first, len(code) - _CHECK_WIDTH, _ROUND_WIDTH)
    placements = [_order(_number(code[at : at + _ROUND_WIDTH])) for at in starts]
    try:
        return replay(rules, seed, len(placements), placements), flags & (HINTED | CHALLENGE)
    except IllegalMoveError as error:
        raise FormatError(f"The code holds a game that breaks the rules. {error}") from None


def _order_number(cells: tuple[int, ...]) -> int:
    """Which of the 25! orders of the cells this is."""
    empty = list(CELLS)
    number, weight = 0, 1
    for cell in cells:
        number += weight * empty.index(cell)
        weight *= len(empty)
        empty.remove(cell)
    return number


def _order(number: int) -> tuple[int, ...]:
    empty = list(CELLS)
    cells = []
    while empty:
        number, pick = divmod(number, len(empty))
        cells.append(empty.pop(pick))
    if number:
        raise FormatError(_DAMAGED)
    return tuple(cells)


def _check(body: str) -> str:
    return _digits(int.from_bytes(digest(body)[:8], "big"), _CHECK_WIDTH)


def _digits(number: int, width: int) -> str:
    text = ""
    for _ in range(width):
        number, digit = divmod(number, len(_DIGITS))
        text = _DIGITS[digit] + text
    return text


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    return number
