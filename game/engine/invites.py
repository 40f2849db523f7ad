"""A table of friends, and its short code. Its seeds are its group and a count, so a rematch needs no message."""

from game.engine.errors import FormatError
from game.engine.game import TABLE_SEED
from game.engine.rules import ALL_RULES, Rules

# None is easily taken for another. Their count is prime, so the check finds any one slip, or two that are swapped.
_SYMBOLS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_BASE = len(_SYMBOLS)
_GROUP_WIDTH = 6


def table_seed(group: int, number: int) -> str:
    return f"{group:08x}{number:04x}"


def table_of(seed: str) -> tuple[int, int] | None:
    """The group, and which of its games this is, from 1."""
    return (int(seed[:8], 16), int(seed[8:], 16)) if len(seed) == TABLE_SEED else None


def short_code(rules: Rules, seed: str) -> str:
    """Of a table's game, or of a daily."""
    group, number = table_of(seed) or (int(seed), 1)
    values = [group // _BASE**place % _BASE for place in range(_GROUP_WIDTH)] + [ALL_RULES.index(rules)]
    text = "".join([_SYMBOLS[value] for value in values + [_check(values, number)]])
    return f"{text[:4]}-{text[4:]}" + f"-{number}" * (number > 1)


def parse_short_code(text: str) -> tuple[Rules, str]:
    """In either case, and with any spaces and punctuation."""
    plain = "".join([char for char in text[:60].upper() if "0" <= char <= "9" or "A" <= char <= "Z"])
    symbols, count = plain[:8], plain[8:] or "1"
    if len(symbols) < 8 or symbols.strip(_SYMBOLS) or len(count) > 3 or count.strip("0123456789") or not int(count):
        raise FormatError("short-code")
    *values, check = [_SYMBOLS.index(symbol) for symbol in symbols]
    if check != _check(values, int(count)):
        raise FormatError("short-code")
    if values[-1] >= len(ALL_RULES):
        raise FormatError("code-newer")
    rules, group = ALL_RULES[values[-1]], sum([values[place] * _BASE**place for place in range(_GROUP_WIDTH)])
    return rules, str(group) if rules.dated else table_seed(group, int(count))


def _check(values: list[int], number: int) -> int:
    return sum([(place + 1) * value for place, value in enumerate(values + [0, number])]) % _BASE
