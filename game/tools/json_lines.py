"""Answering other programs: one JSON line in, and one out."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from game.coach.questions import read_question
from game.engine.errors import FormatError
from game.tools.pipes import until_the_reader_leaves
from game.words.questions import fault_words

LINE_LIMIT = 65_536

Answerer = Callable[[dict[str, Any]], dict[str, Any]]


def answer_all(answer: Answerer) -> int:
    with until_the_reader_leaves():
        for line in _lines(sys.stdin.buffer):
            if reply := reply_to(answer, line):
                print(json.dumps(reply), flush=True)
    return 0


def reply_to(answer: Answerer, line: bytes) -> dict[str, Any] | None:
    """Nothing for a blank line."""
    try:
        text = _text(line)
        return answer(read_question(text)) if text else None
    except FormatError as error:
        return {"error": fault_words(error)}


def _text(line: bytes) -> str:
    if len(line.removesuffix(b"\n")) > LINE_LIMIT:
        raise FormatError("line-too-long", LINE_LIMIT)
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError as error:
        raise FormatError("not-utf-8", error.start + 1) from None


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Lines, of which an over-long one is cut short so that it never fills the memory."""
    while line := stream.readline(LINE_LIMIT + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(LINE_LIMIT)
