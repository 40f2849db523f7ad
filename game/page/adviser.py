"""The page's line to the coach: fetches its files, starts its worker, and puts one question at a time."""

import json

from pyscript import PyWorker
from pyscript.ffi import create_proxy

from game.page import app
from game.page.device import site_address
from game.page.dom import call, document, later, listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Answered = Callable[[Any], None]

IDLE, FETCHING, FETCHED, STARTING, READY, FAILED = range(6)
_START_LIMIT = 90_000


class Adviser:
    def __init__(self) -> None:
        self.state = IDLE
        self.fault = ""
        self.watcher: Callable[[], None] | None = None  # told of progress and failure
        self._files = json.loads(document.getElementById("coach-files").textContent)
        self._size = sum([size for _, size in self._files["sizes"]])
        self._fetched = self._attempt = 0
        self._wanted = False
        self._worker: Any = None
        self._questions: list[tuple[str, Answered]] = []
        self._busy = False

    def prepare(self) -> None:
        """Fetch in the background, unless the player is saving data. The worker waits for a sign of play."""
        if getattr(getattr(window.navigator, "connection", None), "saveData", False):
            call(window.shim, "isCached", [self._files["worker"]], lambda cached: self._fetch() if cached else None)
        else:
            later(self._fetch, 600)
            listen(window, "online", lambda event: self._fetch())
        if app.table.play.game.begun:
            self._wanted = True
        for kind in ("click", "keydown"):
            listen(document, kind, lambda event: self._wanted or later(self._want, 250))

    def percent(self) -> int:
        return int(100 * self._fetched // self._size)

    def ask(self, request: "dict[str, Any]", answered: "Answered", waiting: bool) -> None:
        """A question that the player is waiting for goes first, and fetches the coach whatever it takes."""
        self._questions.insert(0 if waiting else len(self._questions), (json.dumps(request), answered))
        if waiting:
            self._fetch()
        self._want()
        self._put_next()

    def forget(self, answered: "Answered") -> None:
        self._questions = [question for question in self._questions if question[1] != answered]

    def _want(self) -> None:
        self._wanted = True
        if self.state == FETCHED:
            self._start()

    def _fetch(self) -> None:
        if self.state not in (IDLE, FAILED):
            return
        self._attempt += 1
        attempt, pending = self._attempt, [path for path, _ in self._files["sizes"]]
        self._fetched = 0
        self._become(FETCHING)

        def progress(count: int) -> None:
            if attempt == self._attempt:
                before = self.percent() // 5
                self._fetched += count
                if self.state == FETCHING and self.percent() // 5 != before:
                    self._become(FETCHING)

        def arrived(value: object) -> None:
            pending.pop()
            if not pending:
                self._become(FETCHED)
                if self._wanted:
                    self._start()

        cache = "poker-squares:" + window.URL.new(site_address()).pathname
        for path, size in self._files["sizes"]:
            call(window.shim, "download", [cache, path, size, create_proxy(progress)], arrived, self._failure())

    def _start(self) -> None:
        self._become(STARTING)
        files, failed = self._files, self._failure()
        interpreter = site_address() + files["interpreter"]
        self._worker = PyWorker(files["worker"], type="pyodide", version=interpreter, config=files["config"])
        call(self._worker.ready, "then", [], lambda worker: self._started(), failed)
        later(lambda: self.state == STARTING and failed("", "it took too long to start"), _START_LIMIT)

    def _started(self) -> None:
        self._become(READY)
        self.ask({"rules": app.table.play.game.rules.name}, lambda answer: None, waiting=False)

    def _put_next(self) -> None:
        if self.state != READY or self._busy or not self._questions:
            return
        request = self._questions[0][0]
        failed = self._failure()
        self._busy = True

        def replied(text: str) -> None:
            answer = json.loads(text)
            # One answer serves all who have asked the same, so opening a review that is under way adds no wait.
            askers = [answered for asked, answered in self._questions if asked == request]
            self._questions = [question for question in self._questions if question[0] != request]
            if "error" in answer:
                failed("", answer["error"])
                return
            self._busy = False
            for answered in askers:
                answered(answer)
            self._put_next()

        call(self._worker.sync, "answer", [request], replied, failed)

    def _failure(self) -> "Callable[[str, str], None]":
        attempt = self._attempt

        def failed(name: str, message: str) -> None:
            if attempt == self._attempt and self.state != FAILED:
                if self._worker:
                    self._worker.terminate()
                self._worker, self._busy = None, False
                self.fault = "its files could not be fetched" if self.state == FETCHING else message.strip()[-120:]
                self._become(FAILED)

        return failed

    def _become(self, state: int) -> None:
        self.state = state
        if self.watcher:
            self.watcher()

    def status(self) -> str:
        if self.state == FAILED:
            return f"The coach is not available: {self.fault}."
        if self.state == FETCHING:
            return f"Loading the coach… {self.percent()}%"
        return "The coach is thinking…" if self.state == READY else "Starting the coach…"


adviser = Adviser()
