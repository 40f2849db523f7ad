"""Poker Squares, the 5×5 poker solitaire."""
