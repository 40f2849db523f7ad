"""Finding replay codes in text as people send it: among other words, quoted, and with wrapped lines."""

from game.engine.deal import digest
from game.engine.digits import DIGITS, ORDER_WIDTH, digits_of, parse_digits
from game.engine.errors import FormatError, NewerError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PREFIX = "PS"
SIZE_WIDTH = 2
CHECK_WIDTH = 5
SEED_WIDTH = 11

_SHORTEST = 26
_LONGEST = 3 + SIZE_WIDTH + len(DIGITS) ** SIZE_WIDTH + CHECK_WIDTH
_PIECE = 4_000
_MOST_FAULTS = 500
_IS_DIGIT = set(DIGITS.encode())


def check_digits(body: str) -> str:
    return digits_of(int.from_bytes(digest(body)[:8], "big"), CHECK_WIDTH)


def codes_in(text: str) -> "Iterator[str | FormatError | None]":
    """Each code whose check holds, and a fault for whatever else begins like one. None is a chance to pause."""
    # Mail and chat apps wrap and quote long lines. What they add is no letter or digit, until an address escapes it.
    for escape in ("%20", "%0A", "%0D", "%3E"):
        text = text.replace(escape, "")
    data, packed, faults = text.encode("utf-8", "ignore"), "", 0
    for at in range(0, len(data), _PIECE):
        packed += bytes(filter(_IS_DIGIT.__contains__, data[at : at + _PIECE])).decode()
        start = packed.find(PREFIX)
        while start >= 0 and (at + _PIECE >= len(data) or start + _LONGEST <= len(packed)):
            if found := _code_at(packed, start):
                faults += not isinstance(found, (str, NewerError))  # each has cost a hash
                if faults > _MOST_FAULTS:
                    raise FormatError("code-damaged")
                yield found
            start = packed.find(PREFIX, start + (len(found) if isinstance(found, str) else 1))
        packed = packed[start:]
        yield None


def _code_at(packed: str, start: int) -> "str | FormatError | None":
    head = packed[start : start + _SHORTEST]
    if head[2:3] == "1":
        # One digit for the rules, a whole match and the marks; then the seed and the orders.
        size = 4 + SEED_WIDTH + ORDER_WIDTH * (10 if parse_digits(head[3:4]) & 4 else 1)
    elif head[2:3] == "2":
        size = 3 + SIZE_WIDTH + parse_digits(head[3 : 3 + SIZE_WIDTH])
    else:
        return NewerError("code-newer") if len(head) == _SHORTEST and "2" < head[2] <= "9" else None
    code = packed[start : start + size + CHECK_WIDTH]
    return code if code[size:] == check_digits(code[:size]) else FormatError("code-damaged")
