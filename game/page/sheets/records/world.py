"""The week's World list for a match mode, beside this device's own best matches."""

from game.engine.errors import FormatError
from game.engine.rules import MATCH_RULES
from game.page.browser.dom import call, later, window
from game.page.browser.zone import offset_at
from game.page.sheets.parts import box, button, date_words, name_html, note, row_button, table, tabs
from game.page.sheets.stack import Sheet, Stack
from game.records.history.high_scores import WorldCopy, best_between
from game.records.history.week import week_end, week_start
from game.session.routes import game_address
from game.words.games import title
from game.words.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from game.records.play import Entry


_FETCH_LIMIT = 15_000


def _match_button(words: str, match: "Entry", detail: str = "") -> str:
    return row_button("visit", game_address(match.id), words, detail or date_words(match.time), f"{match.total:,}")


def _list(scores: list[tuple[str, int]], empty: str, own_index: int = -1) -> str:
    rows: list[list[object]] = [[n + 1, name_html(login), f"{score:,}"] for n, (login, score) in enumerate(scores)]
    return table(["Place", "Player", "Score"], rows, "ranked world", own_index) if rows else note(empty)


class World(Sheet):
    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        self._repository = self.session.device.repository
        self.title, self.size = ("World High Scores", "wide") if self._repository else ("This week’s best", "short")
        rules = self.session.table.play.game.rules
        self._mode = (rules if rules in MATCH_RULES else MATCH_RULES[0]).mode
        self._copy = WorldCopy(self.session.store, self._repository)
        self._state = "Fetching the list…"
        self._start = self._end = 0
        self._is_open = True
        # Where the sections are stacked, a short list leaves room for last week's winners on the first screen.
        self._short = 10 if window.innerWidth >= 700 else 5
        self._shows_all = False
        later(self._tick, 1000)
        if self._repository:
            self._fetch()

    def closed(self) -> None:
        self._is_open = False

    def html(self) -> str:
        now = self.session.device.now()
        self._start, self._end = week_start(now, offset_at), week_end(now, offset_at)
        matches = best_between(self.session.store, self._mode, self._start, self._end)
        mine = [_match_button(f"{n + 1}. Your match", entry) for n, entry in enumerate(matches)]
        device = "<h3>On this device</h3>" + (box("list", mine) if mine else note("No match finished this week."))
        own, sections = "", [device]
        if self._repository:
            own_row = self._copy.own_row(self._start, self._mode, matches)
            own = self._own(own_row, matches)
            device += note("Open a match to submit it. It reaches the list a few minutes later.") if mine else ""
            this_week = winners = ""
            if self._copy.fetched:
                this_week = self._this_week(own_row[0] if own_row else -1)
                last_week = self._copy.scores(week_start(self._start - 1, offset_at), self._mode)
                winners = "<h3>Last week’s winners</h3>" + _list(last_week[:3], "Nobody entered.")
            sections = ["<h3>The world</h3>" + this_week + (note(self._state) if self._state else ""), winners + device]
        time_left = f'<b id="time-left" translate="no">{self._time_left()}</b>'
        return (
            tabs("Mode", "mode", [(rules.mode, title(rules)) for rules in MATCH_RULES], self._mode)
            + own
            + note(f"The lists start empty in {time_left}, on Tuesday at 10:00 in New York.")
            + box("columns", [box("stack", [section]) for section in sections])
        )

    def _own(self, own_row: "tuple[int, Entry] | None", matches: "list[Entry]") -> str:
        if own_row:
            index, match = own_row
            login = self._copy.scores(self._start, self._mode)[index][0]
            return box("list own", [_match_button(f"Your place: {index + 1}", match, name_html(login))])
        return box("list own", [_match_button("Your best this week", matches[0])]) if matches else ""

    def _this_week(self, own_index: int) -> str:
        scores = self._copy.scores(self._start, self._mode)
        listed = _list(scores if self._shows_all else scores[: self._short], "No scores yet this week.", own_index)
        if len(scores) > self._short:
            listed += button("Show fewer" if self._shows_all else f"Show all {len(scores)}", "all", style="link all")
        return listed

    def _time_left(self) -> str:
        minutes = (self._end - self.session.device.now() + 59) // 60
        days = counted(minutes // 1440, "day") + " " if minutes >= 1440 else ""
        return f"{days}{minutes // 60 % 24} h {minutes % 60} min"

    def _tick(self) -> None:
        if self._is_open:
            later(self._tick, 1000)
            if self.session.device.now() >= self._end:
                self.redraw()
            elif self.is_top():
                self.find("#time-left").textContent = self._time_left()

    def _fetch(self) -> None:
        def answered(response: "Any") -> None:
            if response.ok:
                call(response, "text", [], arrived, failed)
            else:
                failed()

        def arrived(text: str) -> None:
            try:
                self._copy.replace(text, self.session.device.now())
            except FormatError:
                failed()
                return
            self._state = ""
            self.redraw()

        def failed(*reason: str) -> None:
            fetched = self._copy.fetched
            self._state = "The list could not be fetched. "
            self._state += f"This is the copy from {date_words(fetched)}. " if fetched else ""
            self._state += button("Try again", "again", style="link")
            self.redraw()

        options = {"cache": "no-cache", "signal": window.AbortSignal.timeout(_FETCH_LIMIT)}
        call(window, "fetch", ["world.json", options], answered, failed)

    def on_again(self, value: str) -> None:
        self._fetch()

    def on_all(self, value: str) -> None:
        self._shows_all = not self._shows_all
        self.redraw()

    def on_mode(self, value: str) -> None:
        self._mode = value
        self.redraw()
