"""Importing this starts the game."""

import gc

# As it comes, MicroPython collects after every 16 kB: before the first card, and in nearly every placement.
if threshold := getattr(gc, "threshold", None):
    threshold(2_000_000)

from game.page.page import Page

Page().start()
