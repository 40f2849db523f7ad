"""A bot's process: a question goes in on a line, and an answer comes out in time, or there is a BotError."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from game.coach.questions import read_question
from game.engine.errors import FormatError
from game.tools.json_lines import LINE_LIMIT

_PARTING = 1.0  # seconds for a bot to end by itself, once its input or its output has closed


class BotError(Exception):
    """Says what the bot did wrong."""


class BotProcess:
    def __init__(self, command: list[str]) -> None:
        try:
            # In a session of its own, so that whatever it starts can be ended along with it.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise BotError(f"it cannot be run: {error.strerror}") from None
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self._printed = ""
        self._thinking = False
        # Writing can block as well as reading, so both are left to a thread that nothing waits on for ever.
        Thread(target=self._converse, args=(self._process.stdin, self._process.stdout), daemon=True).start()

    def ask(self, question: dict[str, Any] | None, seconds: float) -> object:
        """The `cell` of its next answer. Without a question, this only listens."""
        self._printed, self._thinking = "", True
        self._questions.put(b"" if question is None else json.dumps(question).encode() + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise BotError(f"it was past its clock, with no answer in {seconds:g} s{self._instead()}") from None
        self._thinking = False
        if answer is None:
            raise BotError(f"it {self._ending()} without an answer{self._instead()}")
        if "cell" not in answer:
            raise BotError(f"{answer['error']!s:.300}")
        return answer["cell"]

    def close(self) -> None:
        self._questions.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if self._thinking else _PARTING)
        finally:
            with suppress(OSError):  # it has gone already
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def _converse(self, to_bot: IO[bytes], from_bot: IO[bytes]) -> None:
        with suppress(OSError), from_bot, to_bot:
            for question in iter(self._questions.get, None):
                with suppress(OSError):  # a bot that has stopped reading may still have said why
                    to_bot.write(question)
                    to_bot.flush()
                self._answers.put(self._next_answer(from_bot))

    def _next_answer(self, from_bot: IO[bytes]) -> dict[str, Any] | None:
        """Any other line is the bot's own chatter, and is passed on."""
        while line := from_bot.readline(LINE_LIMIT):
            text = line.decode("utf-8-sig", "replace").strip()
            with suppress(FormatError):
                if (answer := read_question(text)).keys() & {"cell", "error"}:
                    return answer
            self._printed = text
            with suppress(OSError, ValueError):
                print(text, file=sys.stderr)
        return None

    def _instead(self) -> str:
        return f'; it printed {self._printed[:60]!r}, but an answer is like {{"cell": 12}}' if self._printed else ""

    def _ending(self) -> str:
        try:
            status = self._process.wait(_PARTING)
        except subprocess.TimeoutExpired:
            return "closed its output"
        return f"exited with status {status}" if status >= 0 else f"was killed by signal {-status}"
