"""What the records are handed: this browser's storage, clock and randomness."""

import json
import time

from game.engine.daily import day_number
from game.engine.deal import SEED_BYTES, seed_from
from game.page.dom import document, window

# The GitHub repository that keeps this site's World lists, if any.
REPOSITORY = str(document.documentElement.getAttribute("data-repository"))


class LocalStorage:
    """Goes through the shim, which turns a blocked or full storage's exceptions into False."""

    def __init__(self) -> None:
        self._shim = window.shim

    def get(self, key: str) -> str | None:
        text = self._shim.get(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> bool:
        return bool(self._shim.set(key, text))

    def remove(self, key: str) -> None:
        self._shim.remove(key)

    def names(self) -> list[str]:
        return list(json.loads(self._shim.names()))

    def holds(self, key: str, text: str) -> bool:
        return bool(self._shim.holds(key, text))


class Device:
    def now(self) -> int:
        return int(time.time())

    def today(self) -> int:
        now = window.Date.new()
        return day_number(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def seconds_left_today(self) -> int:
        # Worked out from wall clocks and offsets, because MicroPython cuts JavaScript's milliseconds to 32 bits.
        now = window.Date.new()
        turn = window.Date.new(now.getFullYear(), now.getMonth(), now.getDate() + 1)
        minutes = (24 + turn.getHours() - now.getHours()) * 60 + turn.getMinutes() - now.getMinutes()
        return int((minutes + turn.getTimezoneOffset() - now.getTimezoneOffset()) * 60 - now.getSeconds())

    def fresh_seed(self) -> str:
        entropy = window.crypto.getRandomValues(window.Uint8Array.new(SEED_BYTES))
        return seed_from(bytes([entropy[n] for n in range(SEED_BYTES)]))


def site_address() -> str:
    return str(window.URL.new("./", window.location.href).href)
