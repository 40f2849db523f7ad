"""Hatch's build hook: packs the site's sources and runtimes, so that a wheel needs neither Node nor a network."""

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
            return

        sys.path.insert(0, self.root)
        from game.tools.build.runtimes import APACHE_LICENSE, PATTERNS, runtime_paths

        paths = [root / name for name in ("index.html", "pyscript.toml", "LICENSE", "assets")]
        paths += [APACHE_LICENSE, *(path for runtime in PATTERNS for path in runtime_paths(runtime))]
        for path in paths:
            build_data["force_include"][str(path)] = f"game/tools/sources/{path.relative_to(root).as_posix()}"


def _up_to_date(root: Path) -> bool:
    installed = root / "node_modules" / ".package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= (root / "package-lock.json").stat().st_mtime
