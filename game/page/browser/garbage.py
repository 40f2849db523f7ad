"""Moves MicroPython's garbage collection out of the player's way."""

import gc

from game.page.browser.dom import later

_IS_MICROPYTHON = hasattr(gc, "threshold")
_due = False


def collect_soon() -> None:
    global _due
    if _IS_MICROPYTHON and not _due:
        _due = True
        later(_collect, 120)


def _collect() -> None:
    global _due
    _due = False
    gc.collect()
