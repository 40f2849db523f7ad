"""Calendar dates as daily numbers. A date has no hours, so no time zone or clock change can move it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from datetime import date

_DAY_ZERO = 739_981  # the ordinal of 2026-12-31
_EPOCH = 719_163  # and of 1970-01-01


def day_number(year: int, month: int, day: int) -> int:
    """2027-01-01 is day 1."""
    from datetime import date  # here, since most games start without it

    return date(year, month, day).toordinal() - _DAY_ZERO


def day_date(number: int) -> "date":
    from datetime import date

    return date.fromordinal(_DAY_ZERO + number)


def day_of(moment: int) -> int:
    """In Greenwich."""
    return moment // 86_400 + _EPOCH - _DAY_ZERO


def daily_seed(number: int) -> str:
    return str(number)
