"""Compiled files, kept until what they were made from changes. A wheel carries them, and so never compiles."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.tools.paths import ROOT

CACHE = ROOT / ".compiled"


def cached(name: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    key = hashlib.sha256(b"".join(hashlib.sha256(data).digest() for data in inputs)).digest()
    entry = CACHE / name
    kept = entry.read_bytes() if entry.exists() else b""
    if kept.startswith(key):
        return kept.removeprefix(key)
    data = make()
    entry.parent.mkdir(parents=True, exist_ok=True)
    (CACHE / ".gitignore").write_text("*\n")
    # Renamed into place, since another process may be reading it.
    with TemporaryDirectory(dir=CACHE) as folder:
        draft = Path(folder, entry.name)
        draft.write_bytes(key + data)
        draft.replace(entry)
    return data
