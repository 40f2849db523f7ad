"""The runtimes as the site ships them, patched and with the game compiled for them, in Node."""

import io
import json
import re
import subprocess
import zipfile

import pytest

from game.tools.build import bytecode, cache, worker
from game.tools.build.errors import BuildError
from game.tools.build.patches import PATCHES, patched
from game.tools.build.runtimes import MICROPYTHON, PATTERNS, runtime_files, runtime_paths
from game.tools.build.sources import package_sources

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Mobile/15E148"
IPAD = f"{MAC} {WEBKIT} Version/18.3 Safari/605.1.15"
CHROME_FOR_IOS = f"{MAC} {WEBKIT} CriOS/140 Version/11.1.1 Safari/605.1.15"
CHROME = f"{MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"

START_MICROPYTHON = """
const python = await (await import("./micropython.mjs")).loadMicroPython();
for (const path of readdirSync(".", { recursive: true }).filter((path) => path.endsWith(".mpy"))) {
  python.FS.mkdirTree(dirname(`/${path}`));
  python.FS.writeFile(`/${path}`, readFileSync(path));
}
"""
START_PYODIDE = """
const python = await (await import("./pyodide.mjs")).loadPyodide();
python.unpackArchive(new Uint8Array(readFileSync("coach.zip")), "zip");
"""
# Only Pyodide's small modules come this way. Instructions for garbage-collected types start with 0xfb.
COUNT_SMALL_MODULES = """
globalThis.small_modules = 0;
const counted = (bytes) => (small_modules += bytes.includes(0xfb), bytes);
WebAssembly.compile = new Proxy(WebAssembly.compile, { apply: (compile, _, [bytes]) => compile(counted(bytes)) });
WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, [bytes]) => new Module(counted(bytes)) });
"""


def printed(folder, files, start, code, browser=CHROME):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    (folder / "run.mjs").write_text(f"""
        import {{ readFileSync, readdirSync }} from "node:fs";
        import {{ dirname }} from "node:path";
        Object.defineProperty(globalThis, "navigator", {{ value: {{ userAgent: {json.dumps(browser)} }} }});
        {start}
        python.runPython({json.dumps(code)});
    """)
    # These runs are too short for optimising the WebAssembly to pay.
    done = subprocess.run(["node", "--liftoff-only", "run.mjs"], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-1500:]
    return done.stdout.strip()


def worker_files():
    return worker.worker_runtime() | {"coach.zip": worker.coach_archive()}


def imports(paths):
    return "".join(f"import {path[:-3].removesuffix('/__init__').replace('/', '.')}\n" for path in paths)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")


@pytest.mark.parametrize("name", PATCHES)
def test_a_patch_must_fit_exactly_once(name):
    [script] = [path.read_bytes() for runtime in PATTERNS for path in runtime_paths(runtime) if path.match(name)]
    assert patched(name, script) != script
    for changed, places in ((b"", 0), (script + b"\n" + script, 2)):
        with pytest.raises(BuildError, match=re.escape(f"{PATCHES[name][0].subject} fits {name} in {places} places")):
            patched(name, changed)


def test_micropython_starts_on_chrome_for_ios(tmp_path):
    assert printed(tmp_path, runtime_files(MICROPYTHON), START_MICROPYTHON, "print(6 * 7)", CHROME_FOR_IOS) == "42"


def test_a_string_made_as_the_game_runs_serves_as_a_name_though_it_is_not_sought(tmp_path):
    code = """
def up(lines=0): return lines
for made in ("li" + "nes", "all lines"[4:]):
    print(made is "lines", made == "lines", {"lines": 1}[made], {made: 2}["lines"], up(**{made: 3}), end=" ")
    print(hash(made) == hash("lines"), hasattr("", "split" + made), made in ("lines",))
"""
    lines = printed(tmp_path, runtime_files(MICROPYTHON), START_MICROPYTHON, code).splitlines()
    assert lines == ["False True 1 2 3 True True True"] * 2


def test_micropython_imports_the_bytecode(tmp_path):
    compiled = bytecode.micropython_bytecode()
    assert {"game/__init__.py", "game/engine/cards.py"} < compiled.keys()
    assert {data[:4] for data in compiled.values()} == {b"M\x06\x00\x1f"}, "format 6, no machine code, 31-bit ints"
    files = runtime_files(MICROPYTHON) | {bytecode.bytecode_path(path): data for path, data in compiled.items()}
    files["game/late.mpy"] = bytecode.compile_module("game/late.py", b"print(2**30 + 1)\nraise ValueError")
    for_types = ("game/records/store/storage.py", "game/session/device.py")
    code = imports(path for path in compiled if not path.startswith(("game/page/", *for_types)))
    code += "import sys\ntry: import game.late\nexcept ValueError as error: sys.print_exception(error)"
    output = printed(tmp_path, files, START_MICROPYTHON, code)
    assert output.startswith("1073741825") and 'File "game/late.py", line 2' in output


def test_bytecode_is_the_same_each_time(monkeypatch, tmp_path):
    kept = bytecode.micropython_bytecode()
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    assert bytecode.micropython_bytecode() == kept


def test_what_micropython_cannot_compile_is_named():
    with pytest.raises(BuildError, match=r"(?s)game/new\.py.*line 2"):
        bytecode.compile_module("game/new.py", b"pass\nmatch 1:\n    case 1: pass\n")


@pytest.mark.usefixtures("own_cache")
def test_a_file_is_made_again_only_when_its_inputs_change():
    assert cache.cached("a/b", [b"1", b"2"], lambda: b"first") == b"first"
    assert cache.cached("a/b", [b"1", b"2"], lambda: b"second") == b"first"
    assert cache.cached("a/b", [b"12", b""], lambda: b"third") == b"third"


@pytest.mark.parametrize(
    ("browser", "small_modules"),
    [(IPHONE, "0"), (IPAD, "0"), (CHROME_FOR_IOS, "0"), (CHROME, "2"), (FIREFOX, "2")],
    ids=["iPhone", "iPad", "Chrome for iOS", "Chrome", "Firefox"],
)
def test_the_coach_starts_and_only_apple_goes_without_collected_types(tmp_path, browser, small_modules):
    start = "delete WebAssembly.Suspending;" + COUNT_SMALL_MODULES + START_PYODIDE
    code = imports(package_sources(*worker.FOLDERS)) + "import js; print(js.small_modules)"
    assert printed(tmp_path, worker_files(), start, code, browser) == small_modules


def test_the_workers_library_is_compiled_and_small():
    files = worker_files()
    for name in ("python_stdlib.zip", "coach.zip"):
        assert all(path.endswith(".pyc") for path in zipfile.ZipFile(io.BytesIO(files[name])).namelist())
    assert len(files["python_stdlib.zip"]) < 1_100_000 and len(files["pyodide-lock.json"]) < 1000


def test_a_changed_coach_leaves_the_library_as_it_was(tmp_path, monkeypatch):
    before, sources = worker_files(), package_sources(*worker.FOLDERS)
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    monkeypatch.setattr(worker, "package_sources", lambda *folders: sources | {"game/coach/new.py": b"name = 'self'"})
    assert worker.coach_archive() != before["coach.zip"]
    assert worker.worker_runtime()["python_stdlib.zip"] == before["python_stdlib.zip"]


@pytest.mark.usefixtures("own_cache")
def test_the_library_follows_the_coachs_imports_and_can_report_an_error(tmp_path, monkeypatch):
    new = b"import colorsys\ndef half():\n    from fractions import Fraction\n    return Fraction(1, 2).numerater"
    sources = package_sources(*worker.FOLDERS) | {"game/coach/new.py": new}
    monkeypatch.setattr(worker, "package_sources", lambda *folders: sources)
    code = (
        "import traceback, game.coach.new\ntry: game.coach.new.half()\nexcept Exception: print(traceback.format_exc())"
    )
    output = printed(tmp_path, worker_files(), START_PYODIDE, code)
    assert 'File "game/coach/new.py", line 4' in output and "Did you mean: 'numerator'" in output
