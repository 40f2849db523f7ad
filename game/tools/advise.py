"""`poker-squares advise`: the coach for other programs, one JSON line in and one out."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

from game.coach.questions import advice, field, read_question
from game.engine.cards import parse_card
from game.engine.errors import FormatError
from game.engine.rules import rules_for
from game.engine.scoring import AMERICAN
from game.tools.coaches import load_coach
from game.words.errors import REASONS, error_words

LINE_LIMIT = 65_536


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'In: {"mode": "daily", "scoring": "american", "grid": ["As", null, …25 in all], "card": "Th", "on_deck": null}.'
        ' Out: {"cell": 12, "values": {"12": 127.4, …}}, or {"error": "As appears twice"}.'
    )


def run(options: argparse.Namespace) -> int:
    try:
        for line in _lines(sys.stdin.buffer):
            if reply := answer(line):
                print(json.dumps(reply), flush=True)
    except BrokenPipeError:
        # The reader has gone. Python would try the pipe once more on leaving.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def answer(line: bytes) -> dict[str, Any] | None:
    """Nothing for a blank line."""
    if len(line.removesuffix(b"\n")) > LINE_LIMIT:
        return {"error": f"the line is too long: the limit is {LINE_LIMIT:,} bytes"}
    try:
        text = line.decode("utf-8-sig").strip()
        return _advise(read_question(text)) if text else None
    except UnicodeDecodeError as error:
        return {"error": f"the line is not UTF-8: see byte {error.start + 1}"}
    except FormatError as error:
        return {"error": error_words(error) if error.args[0] in REASONS else str(error)}


def _advise(question: dict[str, Any]) -> dict[str, Any]:
    scoring = AMERICAN.name if question.get("scoring") is None else field(question, "scoring", str)
    rules = rules_for(field(question, "mode", str), scoring)
    grid = field(question, "grid", list)
    if not all(name is None or isinstance(name, str) for name in grid):
        raise FormatError('each cell of grid must be a card such as "Th", or null')
    cards = [None if name is None else parse_card(name) for name in grid]
    on_deck = None if question.get("on_deck") is None else parse_card(field(question, "on_deck", str))
    return advice(load_coach(rules), cards, parse_card(field(question, "card", str)), on_deck)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Lines, of which an over-long one is cut short so that it never fills the memory."""
    while line := stream.readline(LINE_LIMIT + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)
