"""The few files of each npm runtime that the site loads."""

import re
from pathlib import Path

from game.tools.build.errors import BuildError as BuildError
from game.tools.paths import NODE_MODULES

PYSCRIPT = "@pyscript/core/dist"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
PYODIDE = "pyodide"
APACHE_LICENSE = NODE_MODULES / "@pyscript/core/LICENSE"

# PyScript loads its error plugin even when it is switched off. The first file of each is its entry point.
PATTERNS = {
    PYSCRIPT: ("core.js", "core-*.js", "error-*.js"),
    MICROPYTHON: ("micropython.mjs", "micropython.wasm"),
    PYODIDE: ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
}

# By the name that `--interpreter` takes: its runtime, and PyScript's script type for it.
INTERPRETERS = {"micropython": (MICROPYTHON, "mpy"), "pyodide": (PYODIDE, "py")}

# MicroPython's npm build is a debugging one. Two of its aids are put as Emscripten's release builds have them:
# a check that runs on nearly every bytecode, and a stack trace for each file that an import fails to find.
DEBUGGING_AIDS = {
    rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]+"\),': b"",
    rb"ErrnoError:class extends Error\{.{1,250}?\}\}\},": (
        b'ErrnoError:class{name="ErrnoError";constructor(errno){this.errno=errno}},'
    ),
}


def runtime_paths(runtime: str) -> list[Path]:
    found = [sorted((NODE_MODULES / runtime).glob(pattern)) for pattern in PATTERNS[runtime]]
    if not all(found):
        raise BuildError(f"{runtime} is missing: run `npm ci` in {NODE_MODULES.parent}")
    return [path for paths in found for path in paths]


def runtime_files(runtime: str) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in runtime_paths(runtime)}
    if runtime == MICROPYTHON:
        for aid, plain in DEBUGGING_AIDS.items():
            files["micropython.mjs"] = re.sub(aid, plain, files["micropython.mjs"])
    return files
