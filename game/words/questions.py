"""Why the coach refuses a question or a weights file, in words for a program's author."""

from game.engine.errors import GameError
from game.engine.rules import Rules
from game.words.errors import error_words
from game.words.games import title

FAULTS = {
    # Any question
    "line-too-long": "the line is too long: the limit is {:,} bytes",
    "not-utf-8": "the line is not UTF-8: see byte {}",
    "too-deep": "the JSON is nested too deeply",
    "not-json": "not JSON: {}",
    "not-an-object": "not a JSON object",
    "missing": "{} is missing",
    "not-a-string": "{} must be a string",
    "not-a-list": "{} must be a list",
    "not-a-number": "{} must be a whole number",
    "unknown-ask": "unknown ask {!r}",
    "unknown-rules": "unknown rules {!r}",
    "no-coach": "{} has no coach",
    "no-points": "{} has no points to make the most of",
    # A position
    "grid-cell": 'each cell of grid must be a card such as "Th", or null',
    "waste-card": 'each item of waste must be a card such as "Th"',
    "no-waste": "{} has no waste: waste must be empty",
    "waste-size": "{} allows only {} discards",
    "card-number": "a card must be a number from 0 to 51",
    "card-twice": "{} appears twice",
    "grid-size": "a grid has 25 cells, not {}",
    "grid-full": "the grid is full",
    "no-deck": "{} shows no card on deck: on_deck must be null",
    "last-card": "the 25th card has nothing on deck: on_deck must be null",
    "deck-missing": "{} shows a card on deck: on_deck is missing",
    "not-from-the-left": "{} cannot reach this grid: each row fills from the left",
    "not-joined": "{} cannot reach this grid: every card goes beside another",
    "illegal-cell": "{} must be a cell where the card may go",
    # A round
    "deal-size": "a deal has 25 cards, not {}",
    "deal-with-piles": "a deal with piles has {1} cards, not {0}",
    "cells": "cells must be a list of 25 cell numbers, with a 25 for each discard",
    "turns": "turns must be from 0 to {}",
    # Weights
    "not-loaded": "the weights for {} are not loaded",
    "not-weights": "that is not a weights file",
    "weights-format": "the weights are in format {}, and this coach reads format {}",
    "other-weights": "the weights are not for {}",
    "damaged-weights": "the weights file is damaged",
}


def fault_words(error: GameError) -> str:
    """For the engine's errors too, since a question holds its cards, modes and moves."""
    if error.args[0] not in FAULTS:
        return error_words(error)
    return FAULTS[error.args[0]].format(*[title(each) if isinstance(each, Rules) else each for each in error.args[1:]])
