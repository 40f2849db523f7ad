"""Hints, reviews and verdicts: when the coach is fetched, what it is asked, and what is kept."""
