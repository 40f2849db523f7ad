"""The calendar of dailies."""

from game.engine.daily import day_date, day_number
from game.engine.marks import LATE
from game.engine.rules import DAILY
from game.page import app
from game.page.sheets.parts import MONTHS, box, button, note
from game.page.sheets.stack import Sheet, back_to_board
from game.records.history import History
from game.records.table import daily_slot

_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()


def _first_day(month: int) -> int:
    """Months are counted from year 0, so that the next is always one more."""
    return day_number(month // 12, month % 12 + 1, 1)


class Calendar(Sheet):
    title = "Dailies"

    def __init__(self) -> None:
        date = day_date(max(1, app.device.today()))
        self._month = date.year * 12 + date.month - 1

    def html(self) -> str:
        today, first, end = app.device.today(), _first_day(self._month), _first_day(self._month + 1)
        pager = [
            button("‹", "turn", -1, extra='aria-label="Month before"' + " disabled" * (first <= 1)),
            f'<b aria-live="polite">{MONTHS[self._month % 12]} {self._month // 12}</b>',
            button("›", "turn", 1, extra='aria-label="Month after"' + " disabled" * (end > today)),
        ]
        days = [f'<abbr title="{name}">{name[:2]}</abbr>' for name in _WEEKDAYS]
        days += ["<span></span>"] * day_date(first).weekday()
        days += [self._day(day, day - first + 1, today) for day in range(first, end)]
        return (
            box("pager", pager)
            + box("calendar", days)
            + note("Any past daily can be played once. It is marked as late, and stays outside your streak.")
        )

    def _day(self, day: int, date: int, today: int) -> str:
        entry = History(app.shelf, DAILY.name).find(daily_slot(day))
        saved = None if entry else app.saves.saved(daily_slot(day))
        if day > today and not entry and not saved:
            return f"<span>{date}</span>"
        if entry:
            style = "late" if entry.marks & LATE else "on-time"
            figure, state = str(entry.total), "late, " * (style == "late") + "scored"
        else:
            style, figure, state = ("", "…", "in progress") if saved else ("", "", "not played")
        spoken = f'<span class="spoken">{MONTHS[self._month % 12]}, Daily #{day}, {state}</span>'
        return button(f"{date} {spoken} <b>{figure}</b>", "open", day, style, 'aria-current="date"' * (day == today))

    def on_turn(self, value: str) -> None:
        self._month += int(value)
        self.redraw()

    def on_open(self, value: str) -> None:
        back_to_board()
        app.visit(f"{DAILY.mode}/{value}")


def show_calendar() -> None:
    Calendar().show()
