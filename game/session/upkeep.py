"""Keeps history in step with the saves, in the moments between inputs."""

from game.records.counting import count, take_in_strays, tidy
from game.records.friends.deals import is_listed, list_deals
from game.records.history.mode_records import BOOKS, ModeRecords
from game.records.store.saves import Saves
from game.session.jobs import run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.session.device import Device

_PAUSE = 1_500
# Far longer than one tab's write takes to reach another, even on a busy device.
_UNTIL_SURE = 5_000


class Upkeep:
    def __init__(self, saves: Saves, device: "Device", changed: "Callable[[], None]") -> None:
        self._saves = saves
        self._device = device
        self._changed = changed
        self._sure: set[str] = set()  # slots whose games were put in history long enough ago for their saves to go
        self._due = self._again = False

    def start(self) -> None:
        take_in_strays(self._saves)
        self._due = True
        self._pass()

    def count(self, game_id: str) -> None:
        if (play := self._saves.find(game_id)) and play.over:
            count(self._saves, play)
        self.soon()

    def soon(self) -> None:
        self._again = self._due
        if not self._due:
            self._due = True
            self._device.later(self._pass, _PAUSE)

    def _pass(self) -> None:
        counted, self._sure = self._sure, set()
        run(self._device, self._steps(counted), lambda: self._passed(counted))

    def _steps(self, counted: set[str]) -> "Iterator[None]":
        yield from tidy(self._saves, counted)
        for book in BOOKS:
            yield None
            yield from ModeRecords(self._saves.store, book).count_up()
        if not is_listed(self._saves.store):
            yield from list_deals(self._saves.store)

    def _passed(self, counted: set[str]) -> None:
        def look_again() -> None:
            self._sure |= counted
            self.soon()

        self._due = False
        if counted:
            self._device.later(look_again, _UNTIL_SURE)
        if self._again or self._saves.store.unsaved:
            self.soon()
        self._changed()
