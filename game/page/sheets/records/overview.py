"""Records: each mode's statistics and history."""

from game.engine.rules import ALL_RULES, RULES_BY_NAME
from game.page.browser.dom import later
from game.page.sheets.confirm import confirm_clearing
from game.page.sheets.parts import box, note, tabs, term
from game.page.sheets.records.history import PAGE, history_html
from game.page.sheets.records.statistics import statistics_html
from game.page.sheets.stack import Sheet, Stack
from game.records.history.mode_records import BOOKS, ModeRecords
from game.records.history.pages import ASIDE, History, has_history, past_play
from game.records.play import CHALLENGES
from game.words.games import title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_SHORT = {"free-english": "English", CHALLENGES: "Challenges", ASIDE: "Set aside"}
_ALWAYS = [rules.name for rules in ALL_RULES if rules.featured] + [CHALLENGES]  # the rest, once they have a game
_BACKLOG = 10  # rounds
_ABOUT_ASIDE = "A deal that was played differently in two places counts once. These are the other attempts."


class Records(Sheet):
    title = "Records"
    size = "wide"
    shows_records = keeps_place = True

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._book = self.session.table.play.book
        self._tab, self._skip = "statistics", 0
        self._sections: list[Callable[[], str]] = []

    def opened(self) -> None:
        later(self._grade_backlog, 300)

    def drawn(self) -> None:
        self._draw_sections(self.find("#sections"), self._sections)

    def _draw_sections(self, holder: "Any", sections: "list[Callable[[], str]]") -> None:
        """One to a frame, unless the player has scrolled down to them."""

        def draw_one() -> None:
            if holder.isConnected and (markup := sections[0]()):
                holder.insertAdjacentHTML("beforeend", box("stack", [markup]))
            self._draw_sections(holder, sections[1:])

        if sections and self.scroll:
            draw_one()
        elif sections:
            later(draw_one, 20)

    def html(self) -> str:
        session = self.session
        book = ModeRecords(session.store, self._book)
        names = [name for name in BOOKS + (ASIDE,) if name in _ALWAYS + [book.book] or has_history(session.store, name)]
        books = [(name, _SHORT.get(name) or term(title(RULES_BY_NAME[name]))) for name in names]
        head = tabs("Mode", "book", books, book.book, "tabs chips")
        if book.book == ASIDE:
            head += note(_ABOUT_ASIDE)
        else:
            head += tabs("Records", "tab", [("statistics", "Statistics"), ("history", "History")], self._tab)
        if self._tab == "history" or book.book == ASIDE:
            body, self._sections = history_html(session.saves, book, self._skip), []
        else:
            body, self._sections = statistics_html(book, session.device.today())
        backup = '<button class="button" data-action="backup">Back up or import</button>'
        calendar = '<button class="button" data-action="calendar">Calendar of dailies</button>'
        return head + body + box("buttons", [calendar, backup])

    def _grade_backlog(self) -> None:
        """Recent games that the coach has not seen, such as those played before it had loaded."""
        for count, entry in enumerate(History(self.session.store, self._book).newest_first()):
            if count * entry.length >= _BACKLOG or not self.is_top():
                break
            if len(entry.lost()) < entry.length and (play := past_play(self.session.store, entry.id)):
                self.stack.coaching.analysis.grade(play)

    def on_book(self, value: str) -> None:
        self._book, self._skip = value, 0
        self.redraw()
        later(self._grade_backlog, 300)

    def on_tab(self, value: str) -> None:
        self._tab = value
        self.redraw()

    def on_older(self, value: str) -> None:
        self._skip += PAGE
        self.redraw()

    def on_newer(self, value: str) -> None:
        self._skip -= PAGE
        self.redraw()

    def on_clear(self, value: str) -> None:
        self.stack.show(confirm_clearing(self.stack, self._book))
