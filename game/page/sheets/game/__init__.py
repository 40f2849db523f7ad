"""Sheets about the game and how it is set up."""
