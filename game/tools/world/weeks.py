"""The lists' week, with its offsets from `zoneinfo`."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from game.records.history.week import ZONE, week_end, week_start


def week_of(moment: int) -> range:
    return range(week_start(moment, _offset_at), week_end(moment, _offset_at))


def week_name(week: range) -> str:
    start = _local(week.start)
    return f"the week from {start.day} {start:%B %Y}"


def _local(moment: int) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(ZONE))


def _offset_at(moment: int) -> int:
    return int((_local(moment).utcoffset() or timedelta()).total_seconds())
