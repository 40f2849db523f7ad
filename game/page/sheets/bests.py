"""Clearing a personal best, from any sheet that shows one."""

from game.page import app
from game.page.sheets.confirm import Confirm
from game.page.sheets.stack import Sheet
from game.records.book import Book


class BestsSheet(Sheet):
    book: Book

    def on_clear(self, value: str) -> None:
        def clear() -> None:
            self.book.clear_best(app.device.now())
            app.catch_up()
            self.redraw()

        detail = "The game stays in your history, and no World list is touched."
        Confirm("Clear this personal best?", detail, "Clear it", clear).show()
