"""The coach's files and its worker."""

import json

from game.page.browser.device import site_address
from game.page.browser.dom import call, create_proxy, document, shim, to_js

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class BrowserCoachPort:
    def __init__(self) -> None:
        self._coach = json.loads(document.getElementById("coach").textContent)
        self._parts: dict[str, list[tuple[str, int, str]]] = self._coach["parts"]  # path, size and hash of each file
        self._worker: Any = None

    def size(self, part: str) -> int:
        return sum([size for _, size, _ in self._parts[part]])

    def is_fetched(self, part: str, done: "Callable[[bool], object]") -> None:
        call(shim, "areCached", [self._parts[part]], done, lambda name, message: done(False))

    def fetch(
        self,
        part: str,
        progress: "Callable[[int], object]",
        done: "Callable[[], object]",
        failed: "Callable[[str], object]",
    ) -> None:
        values = [self._parts[part], create_proxy(progress)]
        call(shim, "downloadAll", values, lambda value: done(), lambda name, reason: failed(reason))

    def start(self, done: "Callable[[str], object]", failed: "Callable[[], object]") -> None:
        coach = self._coach
        options = {"type": "pyodide", "version": site_address() + coach["interpreter"], "config": coach["config"]}
        shim.workerSource = site_address() + coach["source"]
        self._worker = shim.PyWorker(coach["worker"], to_js(options))
        self._worker.onerror = create_proxy(lambda event: failed())
        call(self._worker.ready, "then", [], lambda worker: done("{}"), lambda name, message: failed())

    def load(self, part: str, done: "Callable[[str], object]", failed: "Callable[[], object]") -> None:
        worker = self._worker

        def read(weights: "Any") -> None:
            call(worker.sync, "load", [part, weights], done, lambda name, message: failed())

        call(shim, "download", [self._parts[part][0]], read, lambda name, reason: done('{"error": "weights"}'))

    def ask(self, request: str, done: "Callable[[str], object]", failed: "Callable[[], object]") -> None:
        call(self._worker.sync, "answer", [request], done, lambda name, message: failed())

    def stop(self) -> None:
        self._worker.terminate()
