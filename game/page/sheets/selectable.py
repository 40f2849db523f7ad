"""Text to copy by hand, where the clipboard is not ours to write to."""

from game.page.dom import escape
from game.page.sheets.stack import Sheet


class Selectable(Sheet):
    title = "Copy this text"

    def __init__(self, text: str) -> None:
        self._text = text

    def html(self) -> str:
        field = f'<textarea readonly autofocus rows="6">{escape(self._text)}</textarea>'
        return f"<label>The browser would not pass it on, so here it is to copy.{field}</label>"

    def drawn(self) -> None:
        self.find("textarea").select()
