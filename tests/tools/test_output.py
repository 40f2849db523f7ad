"""`build --out DIR` touches only what a build wrote."""

import base64
import hashlib
import json
from pathlib import Path

import pytest

from game.tools.build.errors import BuildError
from game.tools.build.output import RECORD, write_site


def release(name):
    paths = ["index.html", "manifest.webmanifest", "icons/preview.png", "service-worker.js", f"lib/{name}/core.js"]
    return {path: f"{path} of {name}".encode() for path in paths} | {"lib/both/python.wasm": b"same", ".nojekyll": b""}


OLD, NEW, NEWER = release("old"), release("new"), release("newer")
THEIRS = {"CNAME": b"a", "lib/mine.js": b"b", "lib/old/notes.txt": b"c", "lib/0123456789ab/d.js": b"d", "icons/e": b"e"}


def put(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def listing(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def written_by_the_first_release(folder):
    def hashes(*paths):
        digests = {path: base64.b64encode(hashlib.sha256(OLD[path]).digest()).decode() for path in paths}
        return json.dumps({path: f"sha256-{digest}" for path, digest in digests.items()})

    worker = (
        "// Keeps one whole release for offline play. The build fills in the file lists: path -> integrity hash.\n"
        f"const PAGE = {hashes('index.html', 'manifest.webmanifest', 'lib/old/core.js')};\n"
        f"const COACH = {hashes('lib/both/python.wasm')};\n\n"
        'const open = () => caches.open("poker-squares:" + new URL(home).pathname);\n'
    )
    put(folder, OLD | {"service-worker.js": worker.encode()})


@pytest.fixture(params=[lambda folder: write_site(OLD, folder), written_by_the_first_release], ids=["listed", "1.0.0"])
def build_old(request):
    return request.param


def test_a_second_build_replaces_the_first_and_keeps_all_else(tmp_path, build_old):
    build_old(tmp_path)
    put(tmp_path, THEIRS)
    (tmp_path / "lib" / "empty").mkdir()
    write_site(NEW, tmp_path)
    write_site(NEWER, tmp_path)
    assert listing(tmp_path) == NEWER | THEIRS
    assert (tmp_path / "lib" / "empty").exists() and not (tmp_path / "lib" / "new").exists()


def test_a_first_build_goes_beside_other_files(tmp_path):
    put(tmp_path, THEIRS | {".nojekyll": b""})
    write_site(NEW, tmp_path)
    write_site({}, tmp_path)
    assert listing(tmp_path) == THEIRS | {".nojekyll": b""}


@pytest.mark.parametrize("path", [*NEW, "icons", "lib/new", "index.html/inside", RECORD])
def test_a_file_in_the_way_is_named_and_nothing_changes(tmp_path, path):
    put(tmp_path, {path: b"theirs"})
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(BuildError) as refusal:
        write_site(NEW, tmp_path)
    assert str(tmp_path / path.removesuffix("/inside")) in str(refusal.value)
    assert sorted(tmp_path.rglob("*")) == before and (tmp_path / path).read_bytes() == b"theirs"


def test_a_file_changed_since_the_build_is_no_longer_the_builds(tmp_path, build_old):
    build_old(tmp_path)
    put(tmp_path, {"index.html": b"theirs", "lib/old/core.js": b"edited"})
    with pytest.raises(BuildError, match=r"index\.html"):
        write_site(NEW, tmp_path)
    (tmp_path / "index.html").unlink()
    write_site(NEW, tmp_path)
    assert listing(tmp_path) == NEW | {"lib/old/core.js": b"edited"}


def test_nothing_outside_the_folder_is_touched(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    write_site(OLD, site)
    put(outside, {"core.js": OLD["lib/old/core.js"]})
    (site / RECORD).write_text((site / RECORD).read_text().replace("lib/old/", "../outside/"))
    write_site(NEW, site)
    (site / "lib" / "newer").symlink_to(outside)
    with pytest.raises(BuildError, match="newer"):
        write_site(NEWER, site)
    assert listing(outside) == {"core.js": OLD["lib/old/core.js"]}


@pytest.mark.parametrize("writes", range(7))
@pytest.mark.parametrize("following", [NEW, NEWER], ids=["the same release", "another"])
def test_an_interrupted_build_can_be_repeated(tmp_path, monkeypatch, build_old, writes, following):
    build_old(tmp_path)
    allowed, write = iter(range(writes)), Path.write_bytes

    def write_until_interrupted(path, data):
        if next(allowed, None) is None:
            write(path, data[:3])
            raise KeyboardInterrupt
        write(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "write_bytes", write_until_interrupted)
        write_site(NEW, tmp_path)
    write_site(following, tmp_path)
    assert listing(tmp_path) == following
