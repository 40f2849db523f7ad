"""Sheets about friends, and passing text on to them."""
