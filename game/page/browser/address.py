"""The address bar and the Back button. Each game, and each sheet opened over it, is one history entry."""

from game.page.browser.dom import listen, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def read_address() -> str:
    return str(window.location.hash)[1:]


class Address:
    def __init__(self, on_address: "Callable[[str, bool], object]") -> None:
        """`on_address` is also told whether Back or Forward led there."""
        self.text = read_address()
        self.leave_sheets: Callable[[], int] = lambda: 0
        self.on_depth: Callable[[int], None] = lambda depth: None
        self._on_address = on_address
        self._returning = False
        self._before: str | None = None  # the address of the entry before this game's, where it is known
        self._waiting: list[Callable[[], None]] = []
        listen(window, "popstate", self._popped)
        # A reload closes the sheets, and leaves their entries.
        if isinstance(depth := window.history.state, int) and 0 < depth < window.history.length:
            self.back(depth)

    def write(self, text: str, push: bool) -> None:
        leaving = self.leave_sheets()
        if leaving == 1 and text != self.text:
            # The sheet's entry becomes the game's at once, where going back would take a while.
            self._when_settled(lambda: self._turn_to(text, False, self.text))
            return
        if leaving:
            self.back(leaving)
        self._when_settled(lambda: self._turn_to(text, push, self.text if push else self._before))

    def deepen(self, depth: int) -> None:
        self._when_settled(lambda: self._write(self.text, True, depth))

    def back(self, steps: int) -> None:
        """Drop the entries of sheets that were closed some other way than by Back."""

        def go() -> None:
            self._returning = True
            window.history.go(-steps)

        self._when_settled(go)

    def _turn_to(self, text: str, push: bool, before: str | None) -> None:
        if text == self.text:
            self._write(text, False, 0)
        elif text == before and not window.history.state:
            # Two entries in a row for one game would make a Back that does nothing.
            self.text, self._before = text, None
            self.back(1)
        else:
            self._before = before
            self._write(text, push, 0)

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
        text, depth = read_address(), window.history.state
        if text != self.text:
            self.text, self._before, self._waiting = text, None, []
            self.on_depth(0)
            self._on_address(text, isinstance(depth, int))
        elif not ours:
            self.on_depth(depth if isinstance(depth, int) else 0)
        while self._waiting and not self._returning:
            self._waiting.pop(0)()
