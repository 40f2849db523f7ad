"""What the coach's worker loads: Pyodide with only the library that it imports, and the coach, both as .pyc."""

import io
import json
import zipfile
from pathlib import Path

from game.tools.build.cache import cached
from game.tools.build.node import run_node
from game.tools.build.runtimes import PYODIDE, runtime_files, runtime_paths
from game.tools.build.sources import package_sources
from game.tools.paths import NODE_MODULES, PACKAGE

FOLDERS = ("engine", "coach")
SCRIPT = PACKAGE / "page" / "worker.py"
CACHE_ENTRY = "worker.zip"

_LIBRARY = "python_stdlib.zip"
_LOCK = "pyodide-lock.json"
_RUNNER = Path(__file__).with_name("precompile.mjs")
_COMPILER = Path(__file__).with_name("precompile.py")


def worker_runtime() -> dict[str, bytes]:
    """Stands in for `runtime_files(PYODIDE)`."""
    files = runtime_files(PYODIDE)
    lock = json.loads(files[_LOCK]) | {"packages": {}}
    return files | {_LIBRARY: _archive(_LIBRARY), _LOCK: json.dumps(lock).encode()}


def coach_archive() -> bytes:
    return _archive("coach.zip")


def _archive(name: str) -> bytes:
    sources = {path: source.decode() for path, source in package_sources(*FOLDERS).items()}
    job = json.dumps({"sources": sources, "script": SCRIPT.read_text("utf-8")}).encode()
    # The entry point of the runtime names its build.
    tools = (_RUNNER, _COMPILER, runtime_paths(PYODIDE)[0])
    archives = cached(CACHE_ENTRY, (job, *(path.read_bytes() for path in tools)), lambda: _precompile(job))
    return zipfile.ZipFile(io.BytesIO(archives)).read(name)


def _precompile(job: bytes) -> bytes:
    return run_node("compiling the coach", [_RUNNER, NODE_MODULES, _COMPILER], job)
