"""Opening hours, on the wall clock of a time zone.

A span includes its start and not its end. One that crosses midnight belongs to the day on which it starts,
so a holiday cancels that whole night and not the end of the night before.
"""

import re
from datetime import date, datetime, timedelta
from typing import Annotated, NamedTuple, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator, PlainValidator

from ivr.config.base import OneOrMore, Section, Text
from ivr.config.document import suggestion
from ivr.config.targets import Targets

_DAY = 24 * 60
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DASH = re.compile(r"\s*[-\N{EN DASH}\N{EM DASH}]\s*|\s+to\s+")
_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d))?\s*(am|pm)?")


class OpenSpan(NamedTuple):
    """Minutes from the midnight that starts its day. The end may lie in the next day."""

    start: int
    end: int


class Holiday(NamedTuple):
    year: int | None  # None: every year
    month: int
    day: int


def _minutes(text: str) -> int:
    # A bare hour is refused: "9-5" would mean twenty hours.
    if (time := _TIME.fullmatch(text)) and (time[2] or time[3]):
        hour, minute = int(time[1]), int(time[2] or 0)
        if time[3] and 1 <= hour <= 12:
            return (hour % 12 + (12 if time[3] == "pm" else 0)) * 60 + minute
        if not time[3] and hour * 60 + minute <= _DAY:
            return hour * 60 + minute
    raise ValueError(f"{text!r} is not a time. Write hours like 9:00-17:30 or 9am-5:30pm")


def _span(text: str) -> OpenSpan:
    ends = _DASH.split(text)
    if len(ends) != 2:
        raise ValueError(f"{text!r} is not a span of hours. Write it like 9:00-17:30, or `closed`")
    start, end = _minutes(ends[0]) % _DAY, _minutes(ends[1])
    if start == end:
        raise ValueError(f"{text!r} starts when it ends. For the whole day, write 0:00-24:00")
    if 60 <= end < start < 12 * 60 and not ends[1].endswith("m") and not ends[1].startswith("0"):
        raise ValueError(f"{text!r} is ambiguous. End it with am or pm, or use the 24-hour clock")
    return OpenSpan(start, end if end > start else end + _DAY)


def _spans(value: object) -> tuple[OpenSpan, ...]:
    texts = value if isinstance(value, list) else [value]
    parts = [part.strip().lower() for text in texts for part in str(text).split(",")]
    return () if parts == ["closed"] else tuple(map(_span, parts))


def _weekday(text: str) -> int:
    for number, name in enumerate(_DAYS):
        if len(text) >= 3 and name.startswith(text):
            return number
    raise ValueError(f"{text!r} is not a day. Write days like mon, mon-fri or sat,sun")


def _weekdays(text: object) -> frozenset[int]:
    days: set[int] = set()
    for part in str(text).lower().split(","):
        ends = [_weekday(end) for end in _DASH.split(part.strip(), maxsplit=1)]
        days.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return frozenset(days)


def _by_day(value: object) -> object:
    if not isinstance(value, dict):
        return value if value is None else {"mon-sun": value}
    days = [day for key in value for day in _weekdays(key)]
    if twice := [day for day in days if days.count(day) > 1]:
        raise ValueError(f"{_DAYS[twice[0]].title()} is given twice. List its spans in one place")
    return value


def _holiday(value: object) -> Holiday:
    if parts := re.fullmatch(r"(?:(\d{4})-)?(\d\d)-(\d\d)", str(value)):
        holiday = Holiday(int(parts[1]) if parts[1] else None, int(parts[2]), int(parts[3]))
        try:
            date(holiday.year or 2000, holiday.month, holiday.day)
        except ValueError:
            pass
        else:
            return holiday
    raise ValueError(f"{value!r} is not a date. Write year-month-day, or month-day (12-25) for every year")


def _time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = sorted(available_timezones())
        city = name.rpartition("/")[2].replace(" ", "_").lower()
        cure = suggestion(next((zone for zone in zones if zone.lower().endswith(f"/{city}")), name), zones)
        raise ValueError(f"{name!r} is not a time zone. {cure}") from None
    return name


_Week = dict[
    Annotated[frozenset[int], PlainValidator(_weekdays)],
    Annotated[tuple[OpenSpan, ...], PlainValidator(_spans)],
]


class Hours(Section):
    time_zone: Annotated[str, AfterValidator(_time_zone)] | None = None
    open: Annotated[_Week, BeforeValidator(_by_day)] | None = None  # None: all week
    holidays: OneOrMore[Annotated[Holiday, PlainValidator(_holiday)]] = ()
    message: Text | None = None
    after_hours: Targets | None = None

    def within(self, outer: "Hours") -> Self:
        """With whatever these hours leave unsaid taken from the ones around them."""
        unsaid = outer.model_fields_set - self.model_fields_set
        return self.model_copy(update={name: getattr(outer, name) for name in unsaid})

    def is_open(self, moment: datetime) -> bool:
        local = moment.astimezone(ZoneInfo(self.time_zone)) if self.time_zone else moment
        minute = local.hour * 60 + local.minute
        return any(
            span.start <= minute + days_ago * _DAY < span.end
            for days_ago in (0, 1)
            for span in self._spans_of(local.date() - timedelta(days_ago))
        )

    def _spans_of(self, day: date) -> tuple[OpenSpan, ...]:
        if any(Holiday(year, day.month, day.day) in self.holidays for year in (day.year, None)):
            return ()
        if self.open is None:
            return (OpenSpan(0, _DAY),)
        return next((spans for days, spans in self.open.items() if day.weekday() in days), ())
