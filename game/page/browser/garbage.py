"""Moves MicroPython's garbage collection out of the player's way."""

import gc

from game.page.browser.dom import later

_due = False

# As it comes, it collects after every 16 kB, which is in the middle of nearly every placement.
if threshold := getattr(gc, "threshold", None):
    threshold(2_000_000)


def collect_soon() -> None:
    global _due
    if threshold and not _due:
        _due = True
        later(_collect, 120)


def _collect() -> None:
    global _due
    _due = False
    gc.collect()
