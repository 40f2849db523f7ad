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

# Far longer than one tab's write takes to reach another.
_PAUSE = 1_500


class Upkeep:
    def __init__(self, saves: Saves, device: "Device", changed: "Callable[[], None]") -> None:
        self._saves = saves
        self._device = device
        self._changed = changed
        self._counted: set[str] = set()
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
        run(self._device, self._steps(), self._passed)

    def _steps(self) -> "Iterator[None]":
        yield from tidy(self._saves, self._counted)
        for book in BOOKS:
            yield None
            yield from ModeRecords(self._saves.store, book).count_up()
        if not is_listed(self._saves.store):
            yield from list_deals(self._saves.store)

    def _passed(self) -> None:
        self._due = False
        if self._counted or self._again or self._saves.store.unsaved:
            self.soon()
        self._changed()
