"""The time zone in which the weeks turn."""

from game.page.browser.dom import to_js, window
from game.records.history.week import ZONE

_FORMAT = window.Intl.DateTimeFormat.new("en-US", to_js({"timeZone": ZONE, "timeZoneName": "longOffset"}))


def offset_at(moment: int) -> int:
    # Ends like GMT-05:00, and New York is always behind.
    words = _FORMAT.format(moment * 1000.0)
    return -(int(words[-5:-3]) * 3600 + int(words[-2:]) * 60)
