"""Ways to tell the player something: a passing toast, a remark beside the card, a standing warning, and speech."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.session.device import Device

    # Its words, cards to show after them, and an address that it offers.
    Remark = tuple[str, tuple[int, ...], str]

# Warnings, beside the store's own.
UPDATED = "updated"
CARRY = "carry"


class Toast:
    def __init__(self, text: str, button: str = "", action: str = "") -> None:
        self.text = text
        self.button = button
        self.action = action


class Notices:
    def __init__(self, device: "Device", changed: "Callable[[], None]") -> None:
        self.toast: Toast | None = None
        self.remark: Remark | None = None
        self.warnings: tuple[str, ...] = ()
        self.speech = ""
        self._device = device
        self._changed = changed
        self._given: set[str] = set()

    def tell(self, text: str, button: str = "", action: str = "", seconds: int = 4) -> None:
        """With no seconds, it stays until the next move."""
        toast = self.toast = Toast(text, button, action)

        def expire() -> None:
            if self.toast is toast:
                self.toast = None
                self._changed()

        if seconds:
            self._device.later(expire, 1000 * seconds + 30 * len(text))

    def clear(self) -> None:
        """The position has changed."""
        self.toast = self.remark = None

    def warn(self, kind: str) -> None:
        """Each kind is given once a visit, and stays until it is dismissed."""
        if kind not in self._given:
            self._given.add(kind)
            self.warnings += (kind,)
            self._device.later(self._changed)

    def dismiss(self, kind: str) -> None:
        self.warnings = tuple([each for each in self.warnings if each != kind])
