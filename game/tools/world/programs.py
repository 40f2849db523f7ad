"""Running `git` and `gh`, never through a shell."""

import subprocess
from pathlib import Path

from game.tools.world.errors import WorldError


def output_of(program: str, *arguments: str, folder: Path | None = None) -> str:
    done = subprocess.run(
        [program, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise WorldError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout
