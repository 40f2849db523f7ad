"""The JavaScript that the first card waits for, made small and quick to start."""

import ast
import re
from functools import partial

from game.tools.build.cache import cached
from game.tools.build.node import run_node
from game.tools.build.patches import AS_CLASSIC_SCRIPTS, WORKER_SOURCE, patched
from game.tools.build.runtimes import MICROPYTHON, PYSCRIPT, runtime_files
from game.tools.paths import ASSETS, NODE_MODULES

_TERSER = NODE_MODULES / "terser" / "bin" / "terser"
_INCLUDED = ("storage", "files", "boot")


def small_scripts() -> dict[str, bytes]:
    """By name, which is also each one's entry in the cache. The shim keeps its dollar names."""
    shim = (ASSETS / "scripts" / "shim.js").read_bytes()
    for name in _INCLUDED:
        shim = shim.replace(f"${name}\n".encode(), (ASSETS / "scripts" / f"{name}.js").read_bytes())
    [core] = runtime_files(PYSCRIPT).values()
    pyscript = _classic("core-*.js", core)
    micropython = _classic("micropython.mjs", runtime_files(MICROPYTHON)["micropython.mjs"])
    # PyScript, with whatever of each interpreter can go with it. A browser keeps a classic script compiled once
    # a service worker has installed it, and a module only after running it twice.
    sources = {"shim.js": b"{%s}" % shim, "pyodide.js": pyscript, "micropython.js": micropython + pyscript}
    return {name: cached(name, [source], partial(_minified, name, source)) for name, source in sources.items()}


def worker_source() -> bytes:
    [core] = runtime_files(PYSCRIPT).values()
    [literal] = re.findall(WORKER_SOURCE, core)
    return str(ast.literal_eval(literal.decode())).encode()


def _classic(name: str, module: bytes) -> bytes:
    body = patched(name, module, AS_CLASSIC_SCRIPTS).replace(b"import.meta", b"({url:location.href})")
    return b'(async()=>{"use strict";%s\n})();' % body


def _minified(name: str, source: bytes) -> bytes:
    # Compressing the shim would work out conditions on values that are still to be filled in.
    options = ["--mangle"] + ["--compress"] * (name != "shim.js")
    return run_node(f"minifying {name}", [_TERSER, *options], source).strip()
