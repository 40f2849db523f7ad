"""Runs the same Python on CPython, Pyodide and MicroPython."""

import json
import subprocess
from pathlib import Path

from game.tools.paths import ROOT


def answers(interpreter, code, cases):
    """What `check(case)`, as `code` defines it, gives for each case."""
    if interpreter == "cpython":
        scope = {}
        exec(code, scope)
        return [json.loads(json.dumps(scope["check"](case))) for case in cases]
    command = ["node", Path(__file__).with_name("interpreter.mjs"), interpreter]
    given = json.dumps({"code": code, "cases": cases})
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.returncode == 0, done.stderr[-1500:]
    return [json.loads(line) for line in done.stdout.split("\n") if line]
