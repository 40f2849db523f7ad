"""Running the build's tools that need Node."""

import shutil
import subprocess
from pathlib import Path

from game.tools.build.errors import BuildError


def run_node(task: str, arguments: list[Path | str], data: bytes) -> bytes:
    node = shutil.which("node")
    if not node:
        raise BuildError(f"{task} needs Node")
    done = subprocess.run([node, *arguments], input=data, capture_output=True)
    if done.returncode:
        raise BuildError(f"{task} failed:\n{done.stderr.decode(errors='replace').strip()}")
    return done.stdout
