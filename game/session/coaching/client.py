"""The line to the coach: fetches its parts, starts its worker, and puts one question at a time. Every wait ends."""

import json

from game.records.store.store import COACH_RUNNING
from game.session.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from game.session.device import CoachPort

RUNTIME = ""  # the part that is not some mode's weights
EXTRAS = "extras"  # nor is this: the stock of drills, and the maker of QR codes

_FETCHING, _FETCHED, _HELD, _FAILED = range(4)
# Limits are counted in short waits, so that the time for which a phone had the page asleep costs only one.
_WAIT = 5_000
_WAITS_TO_START = 12
_WAITS_TO_ANSWER = 5


class Question:
    def __init__(
        self,
        coach: str,
        request: "dict[str, Any]",
        answered: "Callable[[Any], object]",
        failed: "Callable[[str], object]" = lambda reason: None,
    ) -> None:
        self.coach = coach
        self.request = request
        self.answered = answered
        self.failed = failed  # with "stalled", "unreachable", "damaged" or "stopped"; it is then never answered


class CoachClient:
    def __init__(self, session: Session, port: "CoachPort") -> None:
        self.background: Callable[[], Question | None] = lambda: None  # asked for work whenever nobody is waiting
        self.watchers: list[Callable[[], None]] = []  # told of progress
        self._session = session
        self._port = port
        self._waiting: list[Question] = []
        self._parts: dict[str, int] = {}
        self._bytes: dict[str, int] = {}
        self._loaded: set[str] = set()  # into the worker; the runtime, once that has started
        self._has_worker = self._busy = False
        self._calls = 0
        # If the worker took a tab down, it runs again only when it is asked for.
        self._unasked = not session.store.holds(COACH_RUNNING)

    def ask(self, question: Question) -> None:
        """For a player who is waiting: it goes first, and fetches the coach whatever that takes."""
        self._waiting.append(question)
        self._unasked = True
        for part in (RUNTIME, question.coach):
            if self._parts.get(part) in (_HELD, _FAILED):
                del self._parts[part]
        self.work()

    def is_held_up(self, coach: str) -> bool:
        """Until the player asks."""
        return not self._unasked or bool(
            [part for part in (RUNTIME, coach) if self._parts.get(part) in (_HELD, _FAILED)]
        )

    def withdraw(self, question: Question) -> None:
        self._waiting = [each for each in self._waiting if each is not question]

    def try_again(self) -> None:
        """The network is back, or the setting has changed."""
        self._parts = {part: state for part, state in self._parts.items() if state in (_FETCHING, _FETCHED)}
        self.work()

    def prefetch(self, parts: list[str]) -> None:
        if self._parts.get(RUNTIME) == _FETCHED and not self._holds_back():
            for part in parts:
                self._fetch(part, asked=False)

    def status(self, coach: str) -> tuple[str, int]:
        """What a question to this coach is waiting for, and how many hundredths of the download have come."""
        parts = (RUNTIME, coach)
        if [part for part in parts if self._parts.get(part) != _FETCHED]:
            fetched = sum([self._bytes.get(part, 0) for part in parts])
            return "fetching", min(99, 100 * fetched // sum(map(self._port.size, parts)))
        return "thinking" if coach in self._loaded else "starting", 100

    def is_running(self) -> bool:
        return self._has_worker

    def set_visible(self, visible: bool) -> None:
        """A tab that goes while it is hidden was closed, and not taken down."""
        if self._has_worker and visible:
            self._session.store.storage.set(COACH_RUNNING, "1")
        elif self._has_worker:
            self._session.store.storage.remove(COACH_RUNNING)

    def work(self) -> None:
        for question in self._waiting:
            self._fetch(RUNTIME, asked=True)
            self._fetch(question.coach, asked=True)
        if self._busy:
            return
        questions = list(self._waiting)
        if not questions and self._unasked and (unasked := self.background()):
            self._fetch(RUNTIME, asked=False)
            self._fetch(unasked.coach, asked=False)
            questions = [unasked]
        for question in questions:
            if self._parts.get(RUNTIME) == _FETCHED == self._parts.get(question.coach) and not self._busy:
                self._put(question)

    def _holds_back(self) -> bool:
        return self._session.device.saves_data or self._session.settings["coach"] == "asked"

    def _fetch(self, part: str, asked: bool) -> None:
        if part in self._parts:
            return
        self._parts[part], self._bytes[part] = _FETCHING, 0

        def progress(count: int) -> None:
            self._bytes[part] += count
            self._report()

        def fetched() -> None:
            self._parts[part] = _FETCHED
            self.work()
            self._report()

        def go(allowed: bool) -> None:
            if allowed or [each for each in self._waiting if part in (RUNTIME, each.coach)]:
                self._port.fetch(part, progress, fetched, lambda reason: self._fail(part, reason))
            else:
                self._parts[part] = _HELD
                self._report()

        if asked or not self._holds_back():
            go(True)
        else:
            self._port.is_fetched(part, go)

    def _put(self, question: Question) -> None:
        """Takes the next step towards an answer."""
        self._busy, self._calls = True, self._calls + 1
        call, part = self._calls, question.coach if self._has_worker else RUNTIME
        is_asking, was_waiting = part in self._loaded, question in self._waiting

        def stopped() -> None:
            if self._busy and call == self._calls:
                self._stop()

        def wait(left: int) -> None:
            if not left:
                stopped()
            elif call == self._calls:
                self._session.device.later(lambda: wait(left - 1), _WAIT)

        def replied(text: str) -> None:
            if call != self._calls:
                return
            self._busy, self._calls = False, call + 1
            answer = json.loads(text)
            if "error" in answer:
                self._fail(part, "damaged")
            elif not is_asking:
                self._loaded.add(part)
                self._report()
            elif not was_waiting or question in self._waiting:
                self.withdraw(question)
                question.answered(answer)
            self.work()

        wait(_WAITS_TO_ANSWER if self._has_worker else _WAITS_TO_START)
        if is_asking:
            self._port.ask(json.dumps(question.request), replied, stopped)
        elif self._has_worker:
            self._port.load(part, replied, stopped)
        else:
            self._has_worker = True
            self.set_visible(True)
            self._port.start(replied, stopped)

    def _stop(self) -> None:
        self.set_visible(False)
        self._port.stop()
        self._has_worker = self._busy = False
        self._calls += 1
        self._loaded = set()
        self._fail(RUNTIME, "stopped")

    def _fail(self, part: str, reason: str) -> None:
        self._parts[part] = _FAILED
        for question in [each for each in self._waiting if part in (RUNTIME, each.coach)]:
            self.withdraw(question)
            question.failed(reason)
        self._report()

    def _report(self) -> None:
        for watcher in list(self.watchers):
            watcher()
