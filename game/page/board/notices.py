"""Draws the toast, the remark, the standing warnings, and the speech for screen readers."""

from game.page.board.faces import cards_html
from game.page.browser.dom import Node, escape, when_changed
from game.session.notices import Toast
from game.session.view import View
from game.words.board import ACTIONS, WARNINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.session.notices import Remark

_LONG = 130  # characters


class NoticeBoard:
    def __init__(self) -> None:
        self._warnings, self._announcer, self._sheet = Node("#warnings"), Node("#announcer"), Node("#sheet")
        self._toasts = (Node("#toast"), Node("#sheet-toast"))
        self._remark = Node("#remark")
        self._draw = when_changed(self._draw_all)

    def draw(self, view: View) -> None:
        # An open dialog covers and silences the rest of the page.
        shown = self._toasts[bool(view.toast and self._sheet.element.open)]
        self._draw(view.toast, shown, view.remark, view.warnings, view.speech)

    def _draw_all(
        self, toast: Toast | None, shown: Node, remark: "Remark | None", warnings: tuple[str, ...], speech: str
    ) -> None:
        for node in self._toasts:
            is_shown = toast and node is shown
            node.html(f"<p>{escape(toast.text)}{_button(toast.button, toast.action)}</p>" if toast and is_shown else "")
        self._remark.html(_remark(*remark) if remark else "")
        self._warnings.html("".join(map(_warning, warnings)))
        self._announcer.text(speech)


def _remark(text: str, cards: tuple[int, ...], address: str) -> str:
    offer = _button(ACTIONS[address], "visit", address) if address else ""
    return f'<p class="{"long" * (len(text) > _LONG)}">{escape(text)} {cards_html(cards) if cards else offer}</p>'


def _warning(kind: str) -> str:
    text, button, action = WARNINGS[kind]
    return f'<div class="notice"><p>{text} {_button(button, action)}</p>{_button("Dismiss", "dismiss", kind)}</div>'


def _button(words: str, action: str, value: str = "") -> str:
    return f'<button data-action="{action}" data-value="{value}">{words}</button>' if words else ""
