"""The address bar and the Back button. Each place, and each sheet opened over it, is one history entry."""

from game.page.dom import listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read_place() -> str:
    return str(window.location.hash)[1:]


class Address:
    def __init__(self, on_place: "Callable[[str], None]") -> None:
        self.place = read_place()
        self.on_depth: Callable[[int], None] = lambda depth: None
        self._on_place = on_place
        self._returning = False
        self._waiting: list[Callable[[], None]] = []
        listen(window, "popstate", self._popped)

    def write(self, place: str, push: bool) -> None:
        self._when_settled(lambda: self._write(place, push and place != self.place, 0))

    def deepen(self, depth: int) -> None:
        self._when_settled(lambda: self._write(self.place, True, depth))

    def back(self, steps: int) -> None:
        """Drop the entries of sheets that were closed some other way than by Back."""

        def go() -> None:
            self._returning = True
            window.history.go(-steps)

        self._when_settled(go)

    def _write(self, place: str, push: bool, depth: int) -> None:
        self.place = place
        if push:
            window.history.pushState(depth, "", "#" + place)
        else:
            window.history.replaceState(depth, "", "#" + place)

    def _when_settled(self, change: "Callable[[], None]") -> None:
        # Going back takes effect later, and would undo an entry written in the meantime.
        if self._returning:
            self._waiting.append(change)
        else:
            change()

    def _popped(self, event: object) -> None:
        ours, self._returning = self._returning, False
        place = read_place()
        if place != self.place:
            self.place, self._waiting = place, []
            self.on_depth(0)
            self._on_place(place)
        elif not ours:
            depth = window.history.state
            self.on_depth(depth if isinstance(depth, int) else 0)
        while self._waiting and not self._returning:
            self._waiting.pop(0)()
