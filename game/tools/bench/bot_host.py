"""Run a Python bot as a command that speaks `advise`'s lines: `python -P bot_host.py FILE`.

It runs in a process of its own and imports nothing of the game, so the bot has only what the questions hold.
Its first line says whether the file loaded.
"""

import json
import operator
import os
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

Answer = dict[str, Any]


def main(path: Path) -> None:
    # The bot may print or read as it likes, even below Python, so the lines move to descriptors of their own.
    questions, answers = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    bot = ModuleType("__bot__")
    print(json.dumps(_guarded(path, partial(_load, bot, path))), file=answers)
    for line in questions:
        print(json.dumps(_guarded(path, partial(_ask, bot, json.loads(line)))), file=answers)


def _load(bot: ModuleType, path: Path) -> Answer:
    """As `python FILE` would, but for its name, so that a `__main__` block stays idle."""
    bot.__file__, sys.modules[bot.__name__], sys.argv = str(path), bot, [str(path)]
    sys.path.insert(0, str(path.parent))
    random.seed(0)  # so that a run can be repeated
    exec(compile(path.read_bytes(), path, "exec"), vars(bot))
    if not callable(getattr(bot, "place", None)):
        return {"error": "it has no function place(grid, card, legal, on_deck)"}
    return {"cell": None}


def _ask(bot: ModuleType, question: Answer) -> Answer:
    cell = bot.place(question["grid"], question["card"], question["legal"], question["on_deck"])
    if isinstance(cell, bool) or not hasattr(cell, "__index__"):  # NumPy's integers will do
        return {"error": f"place returned {cell!r:.60}, which is not a cell number"}
    return {"cell": operator.index(cell)}


def _guarded(path: Path, step: Callable[[], Answer]) -> Answer:
    try:
        return step()
    except BaseException as error:  # sys.exit() is a crash too
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        if frames:
            print("Traceback (most recent call last):\n", *traceback.format_list(frames), sep="", end="")
        print(*traceback.format_exception_only(error), sep="", end="")
        own = [f" ({path.name}, line {frame.lineno})" for frame in frames if frame.filename == str(path)]
        return {"error": type(error).__name__ + (f": {error}" if str(error) else "") + "".join(own[-1:])}


if __name__ == "__main__":
    main(Path(sys.argv[1]))
