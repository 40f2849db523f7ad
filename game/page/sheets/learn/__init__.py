"""Sheets that teach: the rules, the player's leaks, and lessons."""
