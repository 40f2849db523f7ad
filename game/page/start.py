"""Importing this starts the game."""

from game.page.page import Page

Page().start()
