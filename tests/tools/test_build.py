import os
import re
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile
from contextlib import contextmanager

import pytest
from hatchling.metadata.core import ProjectMetadata

from game.tools.build.bytecode import MPY_CROSS, micropython_bytecode
from game.tools.build.output import RECORD
from game.tools.build.site import site_files
from game.tools.build.wheel import SiteSources
from game.tools.cli import main
from game.tools.paths import ROOT


def listing(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(
        [*command, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def get(address):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address)


def requirements(wheel):
    """Those of a plain install, with no extras."""
    [metadata] = [each / "METADATA" for each in zipfile.Path(wheel).iterdir() if each.name.endswith(".dist-info")]
    return " ".join(re.findall(r"(?m)^Requires-Dist: (?!.*extra ==)(.+)", metadata.read_text("utf-8")))


def test_a_build_is_repeatable_and_replaces_only_an_earlier_one(tmp_path, monkeypatch):
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    (tmp_path / "CNAME").write_bytes(b"kept")
    assert main(["build", "--out", str(tmp_path), "--interpreter", "pyodide"]) == 0
    (tmp_path / "lib" / "mine.js").write_bytes(b"kept")
    assert main(["build", "--out", str(tmp_path)]) == 0
    (tmp_path / RECORD).unlink()
    assert listing(tmp_path) == site_files() | {"CNAME": b"kept", "lib/mine.js": b"kept"}
    assert not any(part.startswith("_") for path in site_files() for part in path.split("/")), "Jekyll would drop it"


def test_another_site_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_bytes(b"theirs")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert str(tmp_path / "index.html") in capsys.readouterr().err
    assert listing(tmp_path) == {"index.html": b"theirs"}


def test_the_build_learns_its_repository_and_address(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/fork")
    main(["build", "--out", str(tmp_path), "--url", "https://example.org/fork"])
    page = (tmp_path / "index.html").read_text("utf-8")
    assert 'data-repository="owner/fork"' in page
    assert 'content="https://example.org/fork/icons/preview.png"' in page
    with pytest.raises(SystemExit):
        main(["build", "--out", str(tmp_path), "--repository", '"><script>'])


def test_a_wheel_serves_the_game_from_anywhere_without_node(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    # -S leaves out site-packages, and with it the checkout.
    command = [sys.executable, "-S", "-c", "from game.tools.cli import main; main()"]
    bare = {"PATH": os.devnull, "PYTHONPATH": str(tmp_path / "installed")}
    assert not shutil.which("node", path=bare["PATH"])
    with serving(*command, cwd=tmp_path, env=bare) as address:
        for path, data in site_files().items():
            assert get(address + path).read() == data
        assert (
            get(address + next(path for path in site_files() if path.endswith(".wasm"))).headers["Content-Type"]
            == "application/wasm"
        )
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(address + "pyproject.toml")
        taken = subprocess.run(
            [*command, "--port", address.split(":")[2][:-1]], env=bare, cwd=tmp_path, capture_output=True
        )
        assert b"Choose another with --port" in taken.stderr
    bytecode = "from game.tools.build.bytecode import micropython_bytecode; print(micropython_bytecode())"
    assert subprocess.check_output([*command[:-1], bytecode], env=bare, cwd=tmp_path, text=True) == (
        f"{micropython_bytecode()}\n"
    )
    assert "mpy-cross" not in requirements(next(tmp_path.glob("*.whl")))


def test_an_editable_install_brings_the_compiler_and_keeps_current_runtimes(tmp_path, monkeypatch):
    (tmp_path / "node_modules").mkdir()
    for path in ("node_modules/.package-lock.json", "package-lock.json", "pyproject.toml"):
        shutil.copy(ROOT / path, tmp_path / path)
    os.utime(tmp_path / "node_modules/.package-lock.json", (0, 0))
    commands, build_data = [], {"dependencies": []}
    monkeypatch.setattr(subprocess, "run", lambda command, **options: commands.append(command[1]))
    hook = SiteSources(str(tmp_path), {}, None, ProjectMetadata(str(tmp_path), None), str(tmp_path), "wheel")
    hook.initialize("editable", build_data)
    assert (commands, build_data) == ([], {"dependencies": [f"mpy-cross=={MPY_CROSS}"]})

    lock = tmp_path / "package-lock.json"
    lock.write_text(lock.read_text().replace('"version": "', '"version": "9'))
    hook.initialize("editable", build_data)
    assert commands == ["ci"]
