"""The page's Python, compiled for MicroPython."""

import subprocess
from functools import partial
from importlib import metadata

lazy import mpy_cross  # absent beside a wheel, which never compiles

from game.tools.build.cache import cached
from game.tools.build.errors import BuildError
from game.tools.build.sources import package_sources

FOLDERS = ("engine", "records", "session", "words", "page")
MPY_CROSS = "1.29.0.post2"

_OPTIONS = ("-msmall-int-bits=31",)


def micropython_bytecode() -> dict[str, bytes]:
    """Each source's .mpy, by the source's path."""
    settings = " ".join((MPY_CROSS, *_OPTIONS)).encode()
    return {
        path: cached(bytecode_path(path), (settings, source), partial(compile_module, path, source))
        for path, source in package_sources(*FOLDERS).items()
    }


def bytecode_path(path: str) -> str:
    return path.removesuffix(".py") + ".mpy"


def compile_module(path: str, source: bytes) -> bytes:
    """`path` is the name that tracebacks show."""
    if not any(found.version == MPY_CROSS for found in metadata.distributions(name="mpy-cross")):
        raise BuildError(f"compiling {path} needs `pip install mpy-cross=={MPY_CROSS}`")
    command = [mpy_cross.mpy_cross, *_OPTIONS, "-s", path, "-"]
    done = subprocess.run(command, input=source, capture_output=True)
    if done.returncode:
        raise BuildError(f"MicroPython cannot compile {path}:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout
