"""Every stored line opens with its format's version and closes with a check, so damage never passes for data."""

from game.engine.deal import digest
from game.engine.errors import FormatError, NewerError

VERSION = 1
OPENING = f"{VERSION} "


def seal(text: str) -> str:
    return f"{OPENING}{text} {_check(text)}"


def unseal(line: str) -> str:
    if not line.startswith(OPENING):
        version = line[:5].split(" ")[0]
        if version and not version.strip("0123456789") and int(version) > VERSION:
            raise NewerError("It was written by a newer release of the game.")
        raise FormatError("It is not a record of this game.")
    text, _, check = line[len(OPENING) :].rpartition(" ")
    if check != _check(text):
        raise FormatError("It has been changed or cut short.")
    return text


def whole_number(text: str) -> int:
    """Stricter than `int`, whose leniency differs between interpreters."""
    if not 1 <= len(text) <= 10 or text.strip("0123456789"):
        raise FormatError("It holds something else where a number belongs.")
    return int(text)


def _check(text: str) -> str:
    return digest(text)[:3].hex()
