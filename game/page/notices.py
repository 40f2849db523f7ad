"""Three ways to tell the player something: a passing toast, a standing warning, and speech for screen readers."""

from game.page.dom import Node, escape, later, window
from game.records.shelf import CANNOT_SAVE, NEWER, UNREADABLE

UPDATED = "updated"
_WARNINGS = {
    CANNOT_SAVE: "This browser's storage is blocked or full, so the game cannot save. You can play on, "
    'and keep your results with a <button data-action="backup">backup</button>',
    UNREADABLE: "Something saved here could not be read. It has been kept as it is, and play goes on without it.",
    NEWER: "A newer release of the game saved something here. It has been kept as it is: reload to update.",
    UPDATED: 'A new version is ready. Your games are kept. <button data-action="reload">Reload</button>',
}

_warnings = Node("#warnings")
_announcer = Node("#announcer")
_sheet = Node("#sheet")
_toasts = (Node("#toast"), Node("#sheet-toast"))
_standing: list[str] = []
_given: set[str] = set()
_timer = 0


def warn(kind: str) -> None:
    """Each kind is given once a visit, and stays until it is dismissed."""
    if kind not in _given:
        _given.add(kind)
        _standing.append(kind)
        _draw_warnings()


def dismiss(kind: str) -> None:
    _standing.remove(kind)
    _draw_warnings()


def toast(text: str, button: str = "", action: str = "", seconds: int = 4) -> None:
    global _timer
    clear_toast()
    offer = f'<button data-action="{action}">{button}</button>' if button else ""
    # An open dialog covers and silences the rest of the page.
    _toasts[bool(_sheet.element.open)].html(f"<p>{escape(text)}{offer}</p>")
    _timer = later(clear_toast, 1000 * seconds + 30 * len(text))


def clear_toast() -> None:
    global _timer
    if _timer:
        window.clearTimeout(_timer)
        _timer = 0
        for node in _toasts:
            node.html("")


def announce(text: str) -> None:
    _announcer.html(escape(text))


def _draw_warnings() -> None:
    _warnings.html(
        "".join(
            [
                f'<div class="notice"><p>{_WARNINGS[kind]}</p>'
                f'<button data-action="dismiss" data-value="{kind}">Dismiss</button></div>'
                for kind in _standing
            ]
        )
    )
