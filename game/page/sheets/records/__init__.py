"""Sheets about past games."""
