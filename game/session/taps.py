"""Keeps the second tap of a double tap off whatever the first one put under the finger."""

_QUICK = 400  # milliseconds
# How far, in pixels, the second tap can land from the first. A quick player's next cell can be nearer than most slips.
_REACH = 32
_REACH_ON_GRID = 12
_MOUSE_REACH = 6


class Tap:
    def __init__(self, target: str, on_grid: bool, x: float, y: float, by_mouse: bool = False) -> None:
        self.target = target  # what is under the finger, and what it reads
        self.on_grid = on_grid
        self.x = x
        self.y = y
        self.by_mouse = by_mouse


class Taps:
    def __init__(self) -> None:
        self._last: Tap | None = None
        self._time = 0.0

    def is_slip(self, tap: Tap, time: float, repeated: bool = False) -> bool:
        """`repeated` says that the system took it for a double click, however slow."""
        last, is_quick, self._time = self._last, repeated or time - self._time < _QUICK, time
        if last and is_quick and tap.target != last.target:
            reach = _MOUSE_REACH if tap.by_mouse else _REACH_ON_GRID if tap.on_grid and last.on_grid else _REACH
            if (tap.x - last.x) ** 2 + (tap.y - last.y) ** 2 < reach * reach:
                return True
        self._last = tap
        return False

    def handled(self, time: float) -> None:
        """The wait runs from here, since only now has the page changed."""
        self._time = time
