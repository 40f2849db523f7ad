"""The whole site, as files by path."""

import base64
import hashlib
import html
import json
import re
import tomllib
import zlib
from pathlib import Path
from string import Template

from game.tools.build.board import board_html
from game.tools.build.package import page_packages
from game.tools.build.runtimes import APACHE_LICENSE, INTERPRETERS, PYODIDE, QR, runtime_files
from game.tools.build.scripts import small_scripts, worker_source
from game.tools.build.worker import SCRIPT, coach_archive, worker_runtime
from game.tools.paths import ASSETS, ROOT

Files = dict[str, bytes]

SERVICE_WORKER = "service-worker.js"
_PREVIEW = "icons/preview.png"


def site_files(interpreter: str = "micropython", repository: str = "", url: str = "") -> Files:
    runtime, script_type = INTERPRETERS[interpreter]
    scripts = small_scripts()
    pyscript = _library({"pyscript.js": scripts[interpreter + ".js"]})
    python = _library(runtime_files(runtime))
    entry = _entry(python)
    if runtime != PYODIDE:
        del python[entry]  # it is in PyScript's script, which takes only the address of the rest from this
    pyodide = python if runtime == PYODIDE else _library(worker_runtime())
    archive = _library({"coach.zip": coach_archive(), "worker.py": SCRIPT.read_bytes(), "worker.js": worker_source()})
    parts = {path.stem: _library({path.name: path.read_bytes()}) for path in sorted((ASSETS / "coach").glob("*.bin"))}
    parts[""] = pyodide | archive
    stock = _library({"stock.txt": (ASSETS / "drills" / "stock.txt").read_bytes()})
    qr = _library({"qr.mjs": runtime_files(QR)["nano.mjs"]})
    parts["extras"] = stock | qr
    coach = {path: data for files in parts.values() for path, data in files.items()}
    first_package, late_package = page_packages(runtime != PYODIDE, _styles("late"))
    late = _library({"late.pack": late_package})

    config = tomllib.loads(_text(ROOT / "pyscript.toml"))
    zipped, worker, source = archive
    about_coach = {
        "parts": {name: _listed(files) for name, files in parts.items()},
        "worker": worker,
        "source": source,
        "interpreter": _entry(pyodide),
        "config": config | {"files": {zipped: "./*"}},
    }
    wasm = next((path for path in python if path.endswith("micropython.wasm")), "")
    fetched = {"late": late, "stock": stock, "qr": qr}
    downloads = {name: json.dumps(_listed(files)[0]) for name, files in fetched.items()}
    index = _index(
        shim=_filled(scripts["shim.js"], wasm=wasm, **downloads),
        runtime=_entry(pyscript),
        python=script_type,
        first=base64.b64encode(zlib.compress(first_package, 9)).decode(),
        config=html.escape(json.dumps(config | {"interpreter": "./" + entry})),
        coach=_script_json(about_coach),
        repository=html.escape(repository),
        url=html.escape(url),
    )

    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted((ASSETS / "icons").iterdir())}
    page = pyscript | python | late | {path: data for path, data in icons.items() if path != _PREVIEW}
    page["index.html"] = index.encode()
    page["manifest.webmanifest"] = (ASSETS / "manifest.webmanifest").read_bytes()
    page["notices.txt"] = b"\n".join(
        path.read_bytes() for path in (ROOT / "LICENSE", ASSETS / "notices.txt", APACHE_LICENSE)
    )
    service_worker = Template(_text(ASSETS / "scripts" / SERVICE_WORKER)).substitute(
        page=json.dumps({path: _integrity(data) for path, data in page.items()}),
        coach=json.dumps({path: _integrity(data) for path, data in coach.items()}),
    )
    return page | coach | icons | {SERVICE_WORKER: service_worker.encode(), ".nojekyll": b""}


def _index(shim: str, **fields: str) -> str:
    styles = _styles("first")
    policy = {
        "default-src": "'self'",
        "script-src": f"'self' 'wasm-unsafe-eval' '{_integrity(shim.encode())}'",
        "style-src": f"'{_integrity(styles.encode())}'",
        "worker-src": "'self' blob:",  # PyScript starts its workers from a blob
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return Template(_text(ROOT / "index.html")).substitute(
        fields,
        policy="; ".join(f"{name} {sources}" for name, sources in policy.items()),
        styles=styles,
        shim=shim,
        shapes=_text(ASSETS / "shapes.svg"),
        board=board_html(),
    )


def _styles(folder: str) -> str:
    text = "".join(_text(path) for path in sorted((ASSETS / "styles" / folder).glob("*.css")))
    return re.sub(r"(?s)/\*.*?\*/\s*", "", text)


def _filled(script: bytes, **fields: str) -> str:
    """Not a Template, since a minified script has dollar signs of its own."""
    return re.sub(rf"\$({'|'.join(fields)})\b", lambda found: fields[found[1]], script.decode())


def _listed(files: Files) -> list[tuple[str, int, str]]:
    return [(path, len(data), _integrity(data)) for path, data in files.items()]


def _library(files: Files) -> Files:
    """Put files in a folder named for their contents, so that no cache can serve a stale one."""
    folder = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    return {f"lib/{folder}/{name}": data for name, data in files.items()}


def _entry(files: Files) -> str:
    return next(iter(files))


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _script_json(value: object) -> str:
    # Inside a script element, these are the only sequences that the HTML parser acts on.
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
