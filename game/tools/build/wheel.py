"""Hatch's build hook: packs the site's sources, runtimes and compiled files, so that a wheel needs nothing else."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteSources(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm")
        if not npm:
            sys.exit("Building Poker Squares needs Node's npm, to fetch the Python runtimes that the site ships.")
        if not _up_to_date(root):
            subprocess.run([npm, "ci", "--ignore-scripts"], cwd=root, check=True)
        if version == "editable":
            # It compiles as the sources change, so it keeps the compiler.
            build_data["dependencies"] += [
                each for each in self.metadata.build.requires if each.startswith("mpy-cross")
            ]
            return

        sys.path.insert(0, self.root)
        from game.tools.build.runtimes import APACHE_LICENSE, PATTERNS, runtime_paths

        paths = [root / name for name in ("index.html", "pyscript.toml", "LICENSE", "assets")]
        paths += [APACHE_LICENSE, *(path for runtime in PATTERNS for path in runtime_paths(runtime))]
        for path in [*paths, *_compiled_files()]:
            build_data["force_include"][str(path)] = f"game/tools/sources/{path.relative_to(root).as_posix()}"


def _compiled_files() -> list[Path]:
    from game.tools.build.bytecode import bytecode_path, micropython_bytecode
    from game.tools.build.cache import CACHE
    from game.tools.build.scripts import small_scripts
    from game.tools.build.worker import CACHE_ENTRY, coach_archive

    coach_archive()
    return [CACHE / name for name in (CACHE_ENTRY, *small_scripts(), *map(bytecode_path, micropython_bytecode()))]


def _up_to_date(root: Path) -> bool:
    """By versions, since a fresh checkout has new dates, and `npm ci` empties a node_modules that may be shared."""
    installed = root / "node_modules" / ".package-lock.json"
    return installed.exists() and _versions(installed) == _versions(root / "package-lock.json")


def _versions(lock: Path) -> dict[str, str]:
    return {path: package["version"] for path, package in json.loads(lock.read_bytes())["packages"].items() if path}
