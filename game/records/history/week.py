"""The World lists' week, which turns on Tuesday at 10:00 in New York.

Moments are epoch seconds. MicroPython knows no time zones, so the zone's UTC offset is handed in.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ZONE = "America/New_York"

_HOUR = 3600
_WEEK = 7 * 24 * _HOUR
# The epoch fell on a Thursday, five days before a Tuesday.
_FIRST_TURN = (5 * 24 + 10) * _HOUR


def week_start(moment: int, offset_at: "Callable[[int], int]") -> int:
    """The last turn at or before this moment."""
    offset = offset_at(moment)
    wall_clock = moment + offset
    turn = wall_clock - (wall_clock - _FIRST_TURN) % _WEEK
    # Clocks change on Sundays, so a guess that is an hour out still finds the turn's own offset.
    return turn - offset_at(turn - offset)


def week_end(moment: int, offset_at: "Callable[[int], int]") -> int:
    """The first turn after this moment. A week with a clock change is an hour longer or shorter."""
    return week_start(week_start(moment, offset_at) + _WEEK + _HOUR, offset_at)
