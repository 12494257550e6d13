from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from ivr.config.hours import Hours


def is_open(moment, **settings):
    return Hours.model_validate({"time_zone": "Europe/London"} | settings).is_open(
        datetime.fromisoformat(moment)
    )


@pytest.mark.parametrize("span", ["9:00-17:30", "09:00 - 17:30", "9am-5:30pm", "9.00 to 17.30"])
def test_a_span_includes_its_start_and_not_its_end(span):
    times = ["08:59", "09:00", "17:29", "17:30"]
    assert [is_open(f"2027-03-01T{time}Z", open=span) for time in times] == [False, True, True, False]


def test_hours_follow_the_zones_summer_time():
    assert is_open("2027-07-01T08:00Z", open="9:00-17:30")
    assert not is_open("2027-07-01T16:30Z", open="9:00-17:30")


def test_a_night_belongs_to_the_day_on_which_it_starts():
    friday_night = {"open": {"Fri": "22:00-6:00"}}
    assert is_open("2027-03-06T05:59Z", **friday_night)
    assert not is_open("2027-03-05T05:00Z", **friday_night)
    assert is_open("2027-03-06T05:00Z", holidays="2027-03-06", **friday_night)
    assert not is_open("2027-03-06T05:00Z", holidays="2027-03-05", **friday_night)


def test_days_come_in_ranges_and_lists_and_may_have_breaks():
    week = {"sat-mon": ["9:00-12:00", "13:00-16:00"], "Tuesday, thu": "0:00-24:00", "wed": "closed"}
    opened = [is_open(f"2027-03-0{day}T12:30Z", open=week) for day in range(1, 8)]
    assert opened == [False, True, False, True, False, False, False]
    assert is_open("2027-03-07T13:00Z", open=week)


def test_a_holiday_without_a_year_comes_every_year():
    assert not is_open("2031-12-25T12:00Z", holidays=["12-25"])
    assert is_open("2031-12-25T12:00Z", holidays=["2027-12-25"])


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"open": "9-5"}, "'9' is not a time"),
        ({"open": "9:00-5:00"}, "is ambiguous"),
        ({"open": "9:00-9:00"}, "starts when it ends"),
        ({"open": "9:00-25:00"}, "'25:00' is not a time"),
        ({"open": "9:60-10:00"}, "'9:60' is not a time"),
        ({"open": "9:00"}, "is not a span"),
        ({"open": {"mon-fri": "9:00-17:00", "fri": "closed"}}, "Friday is given twice"),
        ({"open": {"weekdays": "9:00-17:00"}}, "is not a day"),
        ({"holidays": "25/12/2027"}, "is not a date"),
        ({"holidays": "2027-02-29"}, "is not a date"),
    ],
)
def test_what_could_be_misread_is_refused(settings, why):
    with pytest.raises(ValidationError, match=why):
        Hours.model_validate({"time_zone": "Europe/London"} | settings)


@given(st.integers(0, 23), st.integers(1, 23))
def test_a_daily_span_is_open_for_its_length(start, length):
    hours = Hours.model_validate({"time_zone": "UTC", "open": f"{start:02}:00-{(start + length) % 24:02}:00"})
    day = datetime(2027, 3, 1, tzinfo=UTC)
    assert sum(hours.is_open(day + timedelta(hours=hour)) for hour in range(24)) == length
