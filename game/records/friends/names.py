"""A player's optional name: short plain text, percent-encoded in links and in storage."""

from game.engine.digits import DIGITS

MAX_NAME = 24
_SAFE = DIGITS.encode()
# Controls, odd spaces and the marks that reverse the text around them.
_BLANKED = ((0, 0x20), (0x7F, 0xA0), (0x2028, 0x202F), (0x2066, 0x2069), (0xD800, 0xDFFF), (0xFEFF, 0xFEFF))
# The same few names stand on thousands of results, and reading one is slow on MicroPython.
_read: dict[str, str] = {}
_MOST_READ = 500


def clean_name(name: str) -> str:
    chars = [" " if [1 for low, high in _BLANKED if low <= ord(char) <= high] else char for char in name[:200]]
    return " ".join([word for word in "".join(chars).split(" ") if word])[:MAX_NAME].rstrip(" ")


def quote_name(name: str) -> str:
    return "".join([chr(byte) if bytes([byte]) in _SAFE else f"%{byte:02X}" for byte in clean_name(name).encode()])


def unquote_name(quoted: str) -> str:
    """A name that was cut or mangled on the way is dropped; the result that it came with is not."""
    if quoted not in _read:
        if len(_read) > _MOST_READ:
            _read.clear()
        _read[quoted] = _unquoted(quoted)
    return _read[quoted]


def _unquoted(quoted: str) -> str:
    first, *escapes = quoted[:400].split("%")
    try:
        return clean_name(
            (first.encode() + b"".join([bytes.fromhex(part[:2]) + part[2:].encode() for part in escapes])).decode()
        )
    except (ValueError, UnicodeError):
        return ""
