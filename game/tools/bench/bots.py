"""Other people's players: from a word on the command line to a command, and from a command to played rounds."""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from game.coach.position import legal_targets
from game.engine.round import Round
from game.engine.seen import Seen
from game.tools.advise import question_of
from game.tools.bench.bot_process import BotError, BotProcess
from game.tools.bench.trials import Played, Trial, dealt

START_UP = 10.0  # seconds beyond the clock, for a bot to load

_HOST = Path(__file__).with_name("bot_host.py")


class Bot(NamedTuple):
    command: list[str]
    hosted: bool  # it is a Python file, whose host first says whether it loaded


class StoppedError(Exception):
    """A bot's fault, and the position that it was asked about. Without one, it never started."""

    def __init__(self, cause: BotError, number: int = 0, before: Round | None = None) -> None:
        self.cause = str(cause)
        self.number = number
        self.before = before


def find_bot(text: str) -> Bot:
    """From the path of a Python file or a program, or a command line. Raises ValueError with the reason."""
    if os.path.isfile(text):  # noqa: PTH113 (pathlib raises for a command that is too long to be a name)
        path = Path(text).resolve()
        if text.lower().endswith(".py"):
            return Bot([sys.executable, "-P", str(_HOST), str(path)], hosted=True)
        if not os.access(path, os.X_OK):
            raise ValueError(f"{text} is neither a .py file nor executable: give the command that runs it, in quotes")
        return Bot([str(path)], hosted=False)
    try:
        # Windows has backslashes in its paths, not escapes.
        first, *arguments = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError:
        first, arguments = text, []
    # `poker-squares advise` is found even if its virtual environment is not active.
    program = shutil.which(first) or shutil.which(first, path=Path(sys.executable).parent)
    if not program:
        raise ValueError(
            f"there is no {'file' if text.lower().endswith('.py') else 'player, file or program'} {text!r}"
        )
    return Bot([program, *arguments], hosted=False)


def play_bot(bot: Bot, trial: Trial, numbers: Iterable[int], clock: float) -> Iterator[Played]:
    """One process plays all these deals, in order. Raises StoppedError at its first fault."""
    number, before, seconds = 0, None, clock + START_UP
    try:
        with closing(BotProcess(bot.command)) as process:
            if bot.hosted:
                process.ask(None, seconds)
                seconds = clock
            for number in numbers:
                before, began = dealt(trial, number), perf_counter()
                while not before.finished:
                    before = before.place(_move(process, before.seen(), seconds))
                    seconds = clock
                yield Played(number, before.moves, perf_counter() - began)
    except BotError as error:
        raise StoppedError(error, number, before) from None


def question_for(seen: Seen) -> dict[str, object]:
    return {**question_of(seen), "legal": legal_targets(seen)}


def _move(process: BotProcess, seen: Seen, seconds: float) -> int:
    cell = process.ask(question_for(seen), seconds)
    if type(cell) is not int:
        raise BotError(f"its cell was {json.dumps(cell):.60}, which is not a cell number")
    if cell not in legal_targets(seen):
        raise BotError(f"it chose cell {cell}, which is illegal")
    return cell
