"""The calendar of dailies."""

from game.engine.daily import daily_seed, day_date, day_number
from game.engine.game import game_id
from game.engine.marks import LATE
from game.engine.rules import DAILY
from game.page.browser.dom import to_js, window
from game.page.sheets.parts import box, button, note
from game.page.sheets.stack import Sheet, Stack
from game.records.history.pages import History
from game.records.play import Entry


def _names(part: str, dates: list[tuple[int, int]]) -> list[str]:
    """Of these months and days of 2027."""
    words = window.Intl.DateTimeFormat.new("en-GB", to_js({part: "long"}))
    return [words.format(window.Date.new(2027, month, day)) for month, day in dates]


_MONTHS = _names("month", [(month, 1) for month in range(12)])
_WEEKDAYS = _names("weekday", [(1, day) for day in range(1, 8)])  # that February begins on a Monday


def _first_day(month: int) -> int:
    """Months are counted from year 0, so that the next is always one more."""
    return day_number(month // 12, month % 12 + 1, 1)


class Calendar(Sheet):
    title = "Dailies"
    shows_records = keeps_place = True

    def __init__(self, stack: Stack, value: str) -> None:
        super().__init__(stack)
        game = self.session.table.play.game
        date = day_date(int(game.seed) if game.rules.dated else max(1, self.session.device.today()))
        self._month = date.year * 12 + date.month - 1

    def html(self) -> str:
        today, first, end = self.session.device.today(), _first_day(self._month), _first_day(self._month + 1)
        pager = [
            button("‹", "turn", -1, extra='aria-label="Month before"' + " disabled" * (first <= 1)),
            f'<b aria-live="polite">{_MONTHS[self._month % 12]} {self._month // 12}</b>',
            button("›", "turn", 1, extra='aria-label="Month after"' + " disabled" * (end > today)),
        ]
        ids = [game_id(DAILY, daily_seed(day), 1) for day in range(first, end)]
        entries, saved = History(self.session.store, DAILY.name).find_each(ids), self.session.saves.slots()
        days = [f'<abbr title="{name}">{name[:2]}</abbr>' for name in _WEEKDAYS]
        days += ["<span></span>"] * day_date(first).weekday()
        days += [self._day(first + n, n + 1, today, entries.get(each), each in saved) for n, each in enumerate(ids)]
        days += ["<span></span>"] * (7 * 7 - len(days))  # always six weeks, or the arrows would move under the finger
        return (
            box("pager", pager)
            + box("calendar", days)
            + note("Any past daily can be played once. It is marked as late, and stays outside your streak.")
        )

    def _day(self, day: int, date: int, today: int, entry: Entry | None, is_saved: bool) -> str:
        if day > today and not entry and not is_saved:
            return f"<span>{date}</span>"
        if entry:
            style = "late" if entry.marks & LATE else "on-time"
            figure, state = str(entry.total), "late, " * (style == "late") + "scored"
        else:
            style, figure, state = ("", "…", "in progress") if is_saved else ("", "", "not played")
        spoken = f'<span class="spoken">{_MONTHS[self._month % 12]}, Daily #{day}, {state}</span>'
        extra = 'aria-current="date"' * (day == today)
        return button(f"{date} {spoken} <b>{figure}</b>", "visit", f"{DAILY.mode}/{day}", style, extra)

    def on_turn(self, value: str) -> None:
        self._month += int(value)
        self.redraw()
