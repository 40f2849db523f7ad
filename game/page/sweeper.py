"""Moves MicroPython's garbage collection out of the player's way."""

import gc

from game.page.dom import later

_due = False

# As it comes, it collects after every 16 kB, which is in the middle of nearly every placement.
if threshold := getattr(gc, "threshold", None):
    threshold(2_000_000)


def sweep_soon() -> None:
    global _due
    if threshold and not _due:
        _due = True
        later(_sweep, 120)


def _sweep() -> None:
    global _due
    _due = False
    gc.collect()
