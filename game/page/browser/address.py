"""The address bar and the Back button. Each game, and each sheet opened over it, is one history entry."""

from game.page.browser.dom import listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read_address() -> str:
    return str(window.location.hash)[1:]


class Address:
    def __init__(self, on_address: "Callable[[str], object]") -> None:
        self.text = read_address()
        self.on_depth: Callable[[int], None] = lambda depth: None
        self._on_address = on_address
        self._returning = False
        self._leaving = 0
        self._waiting: list[Callable[[], None]] = []
        listen(window, "popstate", self._popped)
        # A reload closes the sheets, and leaves their entries.
        if isinstance(depth := window.history.state, int) and 0 < depth < window.history.length:
            self.back(depth)

    def write(self, text: str, push: bool) -> None:
        leaving, self._leaving = self._leaving, 0
        if leaving == 1 and text != self.text:
            push = False  # the sheet's entry becomes the game's at once, where going back would take a while
        elif leaving:
            self.back(leaving)
        self._when_settled(lambda: self._write(text, push and text != self.text, 0))

    def leave(self, depth: int) -> None:
        """These sheets have closed, and an address is about to be written."""
        self._leaving = depth

    def settle(self) -> None:
        """If no address has been written after all, since its game is still on its way."""
        if self._leaving:
            self.back(self._leaving)
            self._leaving = 0

    def deepen(self, depth: int) -> None:
        self._when_settled(lambda: self._write(self.text, True, depth))

    def back(self, steps: int) -> None:
        """Drop the entries of sheets that were closed some other way than by Back."""

        def go() -> None:
            self._returning = True
            window.history.go(-steps)

        self._when_settled(go)

    def _write(self, text: str, push: bool, depth: int) -> None:
        self.text = text
        if push:
            window.history.pushState(depth, "", "#" + text)
        else:
            window.history.replaceState(depth, "", "#" + text)

    def _when_settled(self, change: "Callable[[], None]") -> None:
        # Going back takes effect later, and would undo an entry written in the meantime.
        if self._returning:
            self._waiting.append(change)
        else:
            change()

    def _popped(self, event: object) -> None:
        ours, self._returning = self._returning, False
        text = read_address()
        if text != self.text:
            self.text, self._waiting = text, []
            self.on_depth(0)
            self._on_address(text)
        elif not ours:
            depth = window.history.state
            self.on_depth(depth if isinstance(depth, int) else 0)
        while self._waiting and not self._returning:
            self._waiting.pop(0)()
