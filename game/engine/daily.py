"""Calendar dates as daily numbers. A date has no hours, so no time zone or clock change can move it."""

from datetime import date

_DAY_ZERO = date(2026, 12, 31).toordinal()


def day_number(year: int, month: int, day: int) -> int:
    """2027-01-01 is day 1."""
    return date(year, month, day).toordinal() - _DAY_ZERO


def day_date(number: int) -> date:
    return date.fromordinal(_DAY_ZERO + number)


def daily_seed(number: int) -> str:
    return str(number)
