"""The yardstick: an empty page on PyScript and Pyodide as they come, from the same host."""

from game.tools.build.runtimes import PYODIDE, PYSCRIPT
from game.tools.paths import NODE_MODULES

_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def stock_files():
    folders = {"pyscript": NODE_MODULES / PYSCRIPT, "pyodide": NODE_MODULES / PYODIDE}
    paths = [(name, path) for name, folder in folders.items() for path in folder.iterdir() if path.suffix != ".map"]
    return {"index.html": _PAGE} | {f"{name}/{path.name}": path.read_bytes() for name, path in paths}
