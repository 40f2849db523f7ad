"""The few files of each npm runtime that the site loads."""

from pathlib import Path

from game.tools.build.errors import BuildError
from game.tools.build.patches import patched
from game.tools.paths import NODE_MODULES

PYSCRIPT = "@pyscript/core/dist"
MICROPYTHON = "@micropython/micropython-webassembly-pyscript"
PYODIDE = "pyodide"
QR = "lean-qr"
APACHE_LICENSE = NODE_MODULES / "@pyscript/core/LICENSE"

# The first file of each is its entry point.
PATTERNS = {
    PYSCRIPT: ("core-*.js",),
    MICROPYTHON: ("micropython.mjs", "micropython.wasm"),
    PYODIDE: ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"),
    QR: ("nano.mjs",),
}

# By the name that `--interpreter` takes: its runtime, and PyScript's script type for it.
INTERPRETERS = {"micropython": (MICROPYTHON, "mpy"), "pyodide": (PYODIDE, "py")}


def runtime_paths(runtime: str) -> list[Path]:
    found = [sorted((NODE_MODULES / runtime).glob(pattern)) for pattern in PATTERNS[runtime]]
    if not all(found):
        raise BuildError(f"{runtime} is missing: run `npm ci` in {NODE_MODULES.parent}")
    return [path for paths in found for path in paths]


def runtime_files(runtime: str) -> dict[str, bytes]:
    paths = zip(PATTERNS[runtime], runtime_paths(runtime), strict=True)
    return {path.name: patched(pattern, path.read_bytes()) for pattern, path in paths}
