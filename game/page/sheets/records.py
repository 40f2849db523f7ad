"""Records: each mode's statistics and history."""

from game.engine.rules import RULES_BY_NAME
from game.page import app
from game.page.dom import later
from game.page.reviews import grade_quietly
from game.page.sheets.bests import BestsSheet
from game.page.sheets.history import PAGE, history_html
from game.page.sheets.parts import box, tabs
from game.page.sheets.stack import back_to_board
from game.page.sheets.statistics import statistics_html
from game.records.book import Book
from game.records.play import BOOKS, book_of

_SHORT = {"free": "Free play", "free-english": "English", "challenge": "Challenges"}
_BACKLOG = 10


class Records(BestsSheet):
    title = "Records"
    size = "wide"

    def __init__(self) -> None:
        play = app.table.play
        self.book = Book(app.shelf, book_of(play.game.rules, play.marks))
        self._tab = "statistics"
        self._skip = 0

    def html(self) -> str:
        books = [(name, _SHORT.get(name) or RULES_BY_NAME[name].title) for name in BOOKS]
        head = tabs("Mode", "book", books, self.book.name, "tabs chips")
        head += tabs("Records", "tab", [("statistics", "Statistics"), ("history", "History")], self._tab)
        body = history_html(self.book, self._skip) if self._tab == "history" else statistics_html(self.book)
        backup = '<button class="button" data-action="backup">Back up or import</button>'
        calendar = '<button class="button" data-action="calendar">Calendar of dailies</button>'
        return head + body + box("buttons", [calendar, backup])

    def drawn(self) -> None:
        later(self._grade_backlog, 300)

    def _grade_backlog(self) -> None:
        """Recent games that the coach has not seen, such as those played before it had loaded."""
        for count, entry in enumerate(self.book.history.newest_first()):
            if count * entry.length >= _BACKLOG:
                break
            if len(entry.lost()) < entry.length and (play := app.saves.past(entry.deal)):
                grade_quietly(play)

    def on_book(self, value: str) -> None:
        self.book, self._skip = Book(app.shelf, value), 0
        self.redraw()

    def on_tab(self, value: str) -> None:
        self._tab = value
        self.redraw()

    def on_older(self, value: str) -> None:
        self._skip += PAGE
        self.redraw()

    def on_newer(self, value: str) -> None:
        self._skip -= PAGE
        self.redraw()

    def on_open(self, place: str) -> None:
        back_to_board()
        app.visit(place)


def show_records() -> None:
    Records().show()
