"""Writing the site into a folder. A file there is a build's only while it holds the bytes that a build put in it."""

import base64
import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path, PurePosixPath

from game.tools.build.errors import BuildError

RECORD = ".poker-squares-build"

_DRAFT = f"{RECORD}.draft"
_HEADING = "The files that `poker-squares build` wrote here, and may replace:"

# Pairs of a path and a hash. While a build is under way, a path has both its old hash and its new one.
Written = set[tuple[str, str]]


def write_site(files: dict[str, bytes], out: Path) -> None:
    """Replace an earlier build in place. If any other file is in the way, refuse and change nothing."""
    out = out.resolve()
    earlier = _read_record(out) if (out / RECORD).exists() else _first_release(out)
    ours = {path for path, digest in earlier if _digest_at(out, path) == digest}
    wanted = {path: _digest(data) for path, data in files.items()}
    changed = [path for path in files if _digest_at(out, path) != wanted[path]]
    if obstacles := sorted({found for path in changed if path not in ours for found in _obstacles(out, path)}):
        names = ", ".join(map(str, obstacles))
        raise BuildError(f"nothing was written, since no build wrote {names}. Move it away, or choose another folder.")

    # Recorded first, so that whatever an interrupted build leaves is known to the next.
    written = {(path, wanted[path]) for path in files if path in ours or path in changed}
    _write_record(out, earlier | written)
    for path in changed:
        _write(out, path, files[path])
    for path in ours - files.keys():
        (out / path).unlink()
        with suppress(OSError):
            (out / path).parent.rmdir()  # only if it is empty
    _write_record(out, written)


def _obstacles(out: Path, path: str) -> list[Path]:
    folders = [out / folder for folder in PurePosixPath(path).parents]
    taken = [each for each in (out / path, *folders) if each.exists() or each.is_symlink()]
    return [each for each in taken if each == out / path or each.is_symlink() or not each.is_dir()]


def _write(out: Path, path: str, data: bytes) -> None:
    """Renamed into place, since half a file would look like someone else's."""
    (out / path).parent.mkdir(parents=True, exist_ok=True)
    (out / _DRAFT).write_bytes(data)
    (out / _DRAFT).replace(out / path)


def _write_record(out: Path, written: Written) -> None:
    lines = [_HEADING, *(f"{path}\t{digest}" for path, digest in sorted(written)), ""]
    _write(out, RECORD, "\n".join(lines).encode())


def _read_record(out: Path) -> Written:
    text = (out / RECORD).read_text("utf-8", "replace")
    if not text.startswith(_HEADING):
        raise BuildError(f"nothing was written, since {out / RECORD} is damaged. Choose another folder.")
    return set(re.findall(r"(?m)^(.+)\t(.+)$", text))


def _first_release(out: Path) -> Written:
    """Release 1.0.0 kept no record, but its service worker has the hash of all its files but these."""
    unlisted = ("service-worker.js", "icons/preview.png", ".nojekyll")
    worker = out / unlisted[0]
    text = worker.read_text("utf-8", "replace") if worker.is_file() else ""
    lists = re.search(r'(?s)const PAGE = (\{"[^\n]+"\});\nconst COACH = (\{"[^\n]+"\});\n.*"poker-squares:"', text)
    if not lists:
        return set()
    listed = json.loads(lists[1]) | json.loads(lists[2])
    return {*listed.items(), *((path, digest) for path in unlisted if (digest := _digest_at(out, path)))}


def _digest_at(out: Path, path: str) -> str | None:
    """None unless it is a plain file inside the folder, reached through no link."""
    file = out / path
    inside = file.is_relative_to(out) and file.resolve() == file
    return _digest(file.read_bytes()) if inside and file.is_file() else None


def _digest(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
