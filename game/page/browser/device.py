"""This browser's clock, timers and randomness."""

import time

from game.engine.daily import day_number
from game.engine.deal import SEED_BYTES, seed_from
from game.page.browser.dom import call, document, later, shim, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class BrowserDevice:
    def __init__(self) -> None:
        navigator = window.navigator
        self.installed = bool(getattr(navigator, "standalone", False) or matches("(display-mode: standalone)"))
        self.saves_data = bool(getattr(getattr(navigator, "connection", None), "saveData", False))
        self.repository = str(document.documentElement.getAttribute("data-repository"))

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

    def later(self, action: "Callable[[], object]", milliseconds: int = 0) -> None:
        later(action, milliseconds)

    def read_stock(self, done: "Callable[[str], object]", failed: "Callable[[], object]") -> None:
        call(shim, "readStock", [], done, lambda name, reason: failed())


def matches(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


def site_address() -> str:
    return str(window.URL.new("./", window.location.href).href)
