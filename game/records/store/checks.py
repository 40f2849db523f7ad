"""Every stored line opens with its format's version and closes with a check, so damage never passes for data."""

from game.engine.deal import digest
from game.engine.errors import FormatError, NewerError

VERSION = 2
OPENINGS = ("1 ", "2 ")


def checked_line(text: str) -> str:
    return f"{VERSION} {text} {check_of(text)}"


def line_text(line: str) -> str:
    if line[:2] not in OPENINGS:
        version = line[:5].split(" ")[0]
        if version and not version.strip("0123456789") and int(version) > VERSION:
            raise NewerError("newer")
        raise FormatError("changed")
    text, _, check = line[2:].rpartition(" ")
    if check != check_of(text):
        raise FormatError("changed")
    return text


def check_of(text: str) -> str:
    return digest(text)[:3].hex()


def whole_number(text: str) -> int:
    """Stricter than `int`, whose leniency differs between interpreters."""
    if not 1 <= len(text) <= 10 or text.strip("0123456789"):
        raise FormatError("changed")
    return int(text)
