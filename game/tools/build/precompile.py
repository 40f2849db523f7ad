"""Finds the library that the worker imports, and compiles it. This runs on Pyodide, since a .pyc fits one Python.

What this file imports is counted too, so it keeps to modules that Pyodide's own start-up loads.
"""

import ast
import io
import json
import marshal
import sys
import traceback
import warnings
import zipfile
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER

# Python imports a codec on its first use. cp437 is for the names in a zip.
_CODECS = ("ascii", "cp437", "latin-1", "utf-8-sig", "utf-16", "unicode-escape")


def precompile(request: str) -> bytes:
    """A zip of two zips: the library and the coach."""
    job = json.loads(request)
    sources = {path: source.encode() for path, source in job["sources"].items()}
    coach = _compiled(sources)
    _start_worker(coach, job["script"], list(sources))
    _load_late_imports([job["script"], *job["sources"].values()])
    return _zip({"python_stdlib.zip": _compiled(_library_in_use()), "coach.zip": coach})


def _start_worker(coach: bytes, script: str, paths: list[str]) -> None:
    import_module("pyodide_js").unpackArchive(import_module("pyodide.ffi").to_js(coach), "zip")
    invalidate_caches()
    exec(compile(script, "worker.py", "exec"), {"__name__": "__main__"})
    for path in paths:
        import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))


def _load_late_imports(sources: list[str]) -> None:
    """Those inside our own functions, and those that Python makes for a codec, a traceback or a warning."""
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "module", "").startswith("game."):
            exec(compile(ast.Module([node], []), "import", "exec"), {})
    for codec in _CODECS:
        "text".encode(codec)
    for mistake in ("import json; json.lods", "import json; json.loads('♠')"):
        try:
            exec(mistake, {})
        except Exception:
            traceback.format_exc()
    warnings.formatwarning("text", UserWarning, "worker.py", 1)


def _library_in_use() -> dict[str, bytes]:
    [archive] = [path for path in sys.path if path.endswith(".zip")]
    # By origin, since a module that is built into the interpreter also claims a file.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin for spec in specs if isinstance(spec, ModuleSpec) and spec.origin]
    paths = {origin.removeprefix(archive + "/") for origin in origins if origin.startswith(archive)}
    with zipfile.ZipFile(archive) as library:
        return {path: library.read(path) for path in sorted(paths)}


def _compiled(sources: dict[str, bytes]) -> bytes:
    """A zip of .pyc files, with no docstrings or asserts. With no source beside it, a .pyc's date is never read."""
    codes = {path: compile(source, path, "exec", dont_inherit=True, optimize=2) for path, source in sources.items()}
    return _zip({path + "c": MAGIC_NUMBER + bytes(12) + marshal.dumps(code) for path, code in codes.items()})


def _zip(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path, data in files.items():
            # A bare ZipInfo carries no date.
            zipped.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()
