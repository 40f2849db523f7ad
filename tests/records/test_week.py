from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.records.history.week import ZONE, week_end, week_start

NEW_YORK = ZoneInfo(ZONE)


def offset_at(moment):
    return int(datetime.fromtimestamp(moment, NEW_YORK).utcoffset().total_seconds())


def utc(text):
    return int(datetime.fromisoformat(text + "Z").timestamp())


@pytest.mark.parametrize(
    ("start", "end"),
    [
        pytest.param("2027-01-05T15:00", "2027-01-12T15:00", id="winter"),
        pytest.param("2027-03-09T15:00", "2027-03-16T14:00", id="clocks go forward"),
        pytest.param("2027-07-06T14:00", "2027-07-13T14:00", id="summer"),
        pytest.param("2027-11-02T14:00", "2027-11-09T15:00", id="clocks go back"),
    ],
)
def test_every_moment_of_a_week_has_the_same_two_turns(start, end):
    start, end = utc(start), utc(end)
    for moment in [*range(start, end, 1800), end - 1]:
        assert (week_start(moment, offset_at), week_end(moment, offset_at)) == (start, end)
    assert week_end(start - 1, offset_at) == start
    assert week_start(end, offset_at) == end


@given(st.integers(utc("2007-01-01T00:00"), utc("2100-01-01T00:00")))
def test_a_week_runs_from_one_tuesday_at_ten_to_the_next(moment):
    start, end = week_start(moment, offset_at), week_end(moment, offset_at)
    first, last = (datetime.fromtimestamp(turn, NEW_YORK) for turn in (start, end))
    assert start <= moment < end
    assert (first.strftime("%A"), first.time(), last.time()) == ("Tuesday", time(10), time(10))
    assert last.date() - first.date() == timedelta(days=7)
