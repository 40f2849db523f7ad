"""The week's World list for a match mode, beside this device's own best matches."""

from pyscript.ffi import to_js

from game.engine.errors import FormatError
from game.engine.rules import MATCH_RULES
from game.page import app
from game.page.device import REPOSITORY
from game.page.dom import call, escape, later, window
from game.page.sheets.parts import box, date_words, note, row_button, table, tabs
from game.page.sheets.stack import Sheet, back_to_board
from game.page.words import counted
from game.records.table import place_of
from game.records.week import ZONE, week_end, week_start
from game.records.weekly import WorldCopy, best_since
from game.words.games import title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class World(Sheet):
    title = "World High Scores" if REPOSITORY else "This week’s best"
    size = "wide" if REPOSITORY else "short"

    def __init__(self) -> None:
        self._mode = app.table.play.game.rules.mode
        self._copy = WorldCopy(app.shelf)
        self._state = "Fetching the list…"
        self._zone = window.Intl.DateTimeFormat.new("en-US", to_js({"timeZone": ZONE, "timeZoneName": "longOffset"}))
        self._start = self._end = 0

    def _offset_at(self, moment: int) -> int:
        # Ends like GMT-05:00, and New York is always behind.
        words = self._zone.format(moment * 1000.0)
        return -(int(words[-5:-3]) * 3600 + int(words[-2:]) * 60)

    def html(self) -> str:
        now = app.device.now()
        self._start, self._end = week_start(now, self._offset_at), week_end(now, self._offset_at)
        mine = [
            row_button("open", place_of(entry.deal), f"{n + 1}. Your match", date_words(entry.time), f"{entry.total:,}")
            for n, entry in enumerate(best_since(app.shelf, self._mode, self._start))
        ]
        sections = ["<h3>On this device</h3>" + (box("list", mine) if mine else note("No match finished this week."))]
        if REPOSITORY:
            sections[0] += note("Open a match to submit it.") if mine else ""
            this_week = ""
            if self._copy.fetched:
                this_week = self._list(self._start, 100, "No scores yet this week.")
                last_week = self._list(week_start(self._start - 1, self._offset_at), 3, "Nobody entered.")
                sections[0] += "<h3>Last week’s winners</h3>" + last_week
            sections.insert(0, "<h3>The world</h3>" + this_week + note(self._state))
        return (
            tabs("Mode", "mode", [(rules.mode, title(rules)) for rules in MATCH_RULES], self._mode)
            + note(
                f'The lists start empty in <b id="time-left">{self._time_left()}</b>, on Tuesday at 10:00 in New York.'
            )
            + box("columns", [box("stack", [section]) for section in sections])
        )

    def _list(self, start: int, most: int, empty: str) -> str:
        scores = self._copy.scores(start, self._mode)[:most]
        rows: list[list[object]] = [[n + 1, escape(login), f"{score:,}"] for n, (login, score) in enumerate(scores)]
        return table(["Place", "Player", "Score"], rows, "ranked") if rows else note(empty)

    def _time_left(self) -> str:
        minutes = (self._end - app.device.now() + 59) // 60
        days = counted(minutes // 1440, "day") + " " if minutes >= 1440 else ""
        return f"{days}{minutes // 60 % 24} h {minutes % 60} min"

    def tick(self) -> None:
        if self.is_open():
            later(self.tick, 1000)
            if app.device.now() >= self._end:
                self.redraw()
            elif self.is_top():
                self.find("#time-left").textContent = self._time_left()

    def fetch(self) -> None:
        def answered(response: "Any") -> None:
            if response.ok:
                call(response, "text", [], arrived, failed)
            else:
                failed()

        def arrived(text: str) -> None:
            try:
                self._copy.replace(text, app.device.now())
            except FormatError:
                failed()
                return
            self._state = "A new entry shows here a few minutes after it is submitted."
            self.redraw()

        def failed(*reason: str) -> None:
            fetched = self._copy.fetched
            self._state = "The list could not be fetched."
            self._state += f" This is the copy from {date_words(fetched)}." if fetched else ""
            self.redraw()

        call(window, "fetch", ["world.json", {"cache": "no-cache"}], answered, failed)

    def on_mode(self, value: str) -> None:
        self._mode = value
        self.redraw()

    def on_open(self, place: str) -> None:
        back_to_board()
        app.visit(place)


def show_world() -> None:
    sheet = World()
    sheet.show()
    sheet.tick()
    if REPOSITORY:
        sheet.fetch()
