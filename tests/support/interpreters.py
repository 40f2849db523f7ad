"""Runs the same Python on CPython, Pyodide and MicroPython."""

import json
import subprocess
from pathlib import Path
from tempfile import NamedTemporaryFile

from game.tools.build.runtimes import MICROPYTHON, runtime_files
from game.tools.paths import ROOT


def answers(interpreter, code, cases):
    """What `check(case)`, as `code` defines it, gives for each case."""
    if interpreter == "cpython":
        scope = {}
        exec(code, scope)
        return [json.loads(json.dumps(scope["check"](case))) for case in cases]
    with NamedTemporaryFile() as shipped:
        Path(shipped.name).write_bytes(runtime_files(MICROPYTHON)["micropython.wasm"])
        command = ["node", Path(__file__).with_name("interpreter.mjs"), interpreter, shipped.name]
        given = json.dumps({"code": code, "cases": cases})
        done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.returncode == 0, done.stderr[-1500:]
    return [json.loads(line) for line in done.stdout.split("\n") if line]
