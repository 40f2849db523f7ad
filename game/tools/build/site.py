"""The whole site, as files by path."""

import base64
import hashlib
import html
import json
import tomllib
from pathlib import Path
from string import Template

from game.tools.build.package import page_package
from game.tools.build.runtimes import APACHE_LICENSE, INTERPRETERS, PYODIDE, PYSCRIPT, runtime_files
from game.tools.build.worker import coach_archive, worker_runtime
from game.tools.paths import ASSETS, PACKAGE, ROOT

Files = dict[str, bytes]

SERVICE_WORKER = "service-worker.js"
_PREVIEW = "icons/preview.png"


def site_files(interpreter: str = "micropython", repository: str = "", url: str = "") -> Files:
    runtime, script_type = INTERPRETERS[interpreter]
    pyscript, python = (_library(runtime_files(name)) for name in (PYSCRIPT, runtime))
    pyodide = python if runtime == PYODIDE else _library(worker_runtime())
    archive = _library({"coach.zip": coach_archive(), "worker.py": (PACKAGE / "page" / "worker.py").read_bytes()})
    weights: Files = {}
    for path in sorted((ASSETS / "coach").glob("*.bin")):
        weights |= _library({path.name: path.read_bytes()})
    coach = pyodide | weights | archive

    config = tomllib.loads(_text(ROOT / "pyscript.toml"))
    zipped, worker = archive
    coach_files = {
        "sizes": [[path, len(data)] for path, data in coach.items()],
        "worker": worker,
        "interpreter": _entry(pyodide),
        "config": config | {"files": {zipped: "./*"} | dict.fromkeys(weights, "./weights/")},
    }
    index = _index(
        start_up=pyscript | python,
        boot=Template(_text(ASSETS / "scripts" / "boot.js")).safe_substitute(core=_entry(pyscript)),
        python=script_type,
        config=html.escape(json.dumps(config | {"interpreter": "./" + _entry(python)})),
        coach=_script_json(coach_files),
        repository=html.escape(repository),
        url=html.escape(url),
    )

    icons = {f"icons/{path.name}": path.read_bytes() for path in sorted((ASSETS / "icons").iterdir())}
    page = pyscript | python | {path: data for path, data in icons.items() if path != _PREVIEW}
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


def _index(start_up: Files, boot: str, **fields: str) -> str:
    styles = "".join(_text(path) for path in sorted((ASSETS / "styles").glob("*.css")))
    shim = _text(ASSETS / "scripts" / "shim.js")
    policy = {
        "default-src": "'self'",
        "script-src": f"'self' 'wasm-unsafe-eval' '{_integrity(shim.encode())}' '{_integrity(boot.encode())}'",
        "style-src": f"'{_integrity(styles.encode())}'",
        "worker-src": "'self' blob:",  # PyScript starts its workers from a blob
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    # Named at the top of the page, every start-up file is fetched at once instead of one after another.
    preloads = [
        f'<link rel="modulepreload" href="{path}">'
        if path.endswith("js")
        else f'<link rel="preload" href="{path}" as="fetch" crossorigin>'
        for path in sorted(start_up, key=lambda path: -len(start_up[path]))
    ]
    return Template(_text(ROOT / "index.html")).substitute(
        fields,
        policy="; ".join(f"{name} {sources}" for name, sources in policy.items()),
        preloads="\n  ".join(preloads),
        styles=styles,
        shim=shim,
        boot=boot,
        shapes=_text(ASSETS / "shapes.svg"),
        package=_script_json(_by_folder(page_package())),
    )


def _by_folder(sources: dict[str, str]) -> dict[str, dict[str, str]]:
    folders: dict[str, dict[str, str]] = {}
    for path, source in sources.items():
        folder, _, name = path.rpartition("/")
        folders.setdefault(folder, {})[name] = source
    return folders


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
