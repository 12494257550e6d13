"""A range of days on the line's clock, and the periods that its plots are cut into."""

import math
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, Self

from engine.errors import CallsteerError

_MAX_HOURLY_DAYS = 2
_MAX_PERIODS = 62
_YEARS = range(1970, 3000)


def parse_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text) if text else None
    except ValueError:
        day = date.min
    if day and day.year not in _YEARS:
        raise CallsteerError(f"{text[:40]!r} is not a date like 2027-03-01.")
    return day


def midnight(day: date, zone: tzinfo) -> float:
    """The one that begins the day."""
    return datetime.combine(day, time(), zone).timestamp()


def short(day: date) -> str:
    return f"{day.day} {day:%b}"


class DayRange(NamedTuple):
    first: date
    last: date

    @classmethod
    def named(cls, today: date) -> dict[str, Self]:
        yesterday = today - timedelta(1)
        return {
            "Today": cls(today, today),
            "Yesterday": cls(yesterday, yesterday),
            "This week": cls(today - timedelta(today.weekday()), today),
            "30 days": cls(today - timedelta(29), today),
        }

    def __str__(self) -> str:
        return " to ".join(f"{day:%a} {short(day)} {day.year}" for day in dict.fromkeys(self))

    def periods(self, zone: tzinfo) -> tuple[list[float], list[str]]:
        """Their edges, and their names. When the clocks change, a day has an hour more or less."""
        days, end = (self.last - self.first).days + 1, midnight(self.last + timedelta(1), zone)
        if days <= _MAX_HOURLY_DAYS:
            hours = range(int(midnight(self.first, zone)), int(end), 3600)
            shape = "%H:%M" if days == 1 else "%a %H:%M"
            return [*hours, end], [datetime.fromtimestamp(hour, zone).strftime(shape) for hour in hours]
        step = 1 if days <= _MAX_PERIODS else 7 * math.ceil(days / 7 / _MAX_PERIODS)
        starts = [self.first + timedelta(offset) for offset in range(0, days, step)]
        names = [short(day) if step == 1 else f"From {short(day)}" for day in starts]
        return [*(midnight(day, zone) for day in starts), end], names
