"""The JavaScript that the first card waits for, made small."""

from functools import partial

from game.tools.build.cache import cached
from game.tools.build.node import run_node
from game.tools.build.runtimes import MICROPYTHON, runtime_files
from game.tools.paths import ASSETS, NODE_MODULES

_TERSER = NODE_MODULES / "terser" / "bin" / "terser"


def small_scripts() -> dict[str, bytes]:
    """By name, which is also each one's entry in the cache. The page's own keep their dollar names."""
    shim, boot, storage, files = (
        (ASSETS / "scripts" / f"{name}.js").read_bytes() for name in ("shim", "boot", "storage", "files")
    )
    sources = {
        "shim.js": b"{%s}" % shim.replace(b"$storage", storage).replace(b"$files", files),
        "boot.js": boot,
        "micropython.mjs": runtime_files(MICROPYTHON)["micropython.mjs"],
    }
    return {name: cached(name, [source], partial(_minified, name, source)) for name, source in sources.items()}


def _minified(name: str, source: bytes) -> bytes:
    # Compressing ours would work out conditions on values that are still to be filled in.
    options = ["--module", "--mangle"] + ["--compress"] * name.endswith(".mjs")
    return run_node(f"minifying {name}", [_TERSER, *options], source).strip()
