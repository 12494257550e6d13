"""Counts of results, services and reply times, by the hour."""

import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

import sqlalchemy as sa

from ivr.calllog.database import insert
from ivr.calllog.record import CallRecord
from ivr.calllog.schema import tallies

# The upper ends of the reply times' bins, in milliseconds. They are stored, so a bin may only be split.
REPLY_BINS = (*range(50, 500, 50), *range(500, 1600, 100), 1800, 2000, 2250, 2500, 3000, 4000, 6000, 10_000)


def add(connection: sa.Connection, records: Iterable[CallRecord]) -> None:
    counts: Counter[tuple[str, int, str]] = Counter()  # by measure, hour and name
    for record in records:
        hour = int(record.started // 3600)
        counts["result", hour, record.result] += 1
        if record.service:
            counts["service", hour, record.service] += 1
        for seconds in record.reply_times:
            end = REPLY_BINS[min(bisect.bisect_left(REPLY_BINS, seconds * 1000), len(REPLY_BINS) - 1)]
            counts["reply", hour, str(end)] += 1
    statement = insert(connection, tallies)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={"total": tallies.c.total + statement.excluded.total},
        ),
        [
            {"measure": m, "hour": hour, "name": name, "total": total}
            for (m, hour, name), total in counts.items()
        ],
    )


def series(
    connection: sa.Connection, measure: str, first_hour: int, hours_each: int, length: int
) -> dict[str, list[int]]:
    """For each name, its count in each of `length` periods."""
    period = ((tallies.c.hour - first_hour) // hours_each).label("period")
    query = (
        sa.select(tallies.c.name, period, sa.func.sum(tallies.c.total))
        .where(tallies.c.measure == measure)
        .where(tallies.c.hour.between(first_hour, first_hour + hours_each * length - 1))
        .group_by(tallies.c.name, "period")
    )
    counts: dict[str, list[int]] = defaultdict(lambda: [0] * length)
    for name, index, total in connection.execute(query):
        counts[name][index] = int(total)
    return dict(counts)


def quantile(bins: Mapping[str, int], share: float) -> float | None:
    """In milliseconds, taking each bin's replies as spread evenly over it."""
    wanted = share * sum(bins.values())
    for start, end in zip((0, *REPLY_BINS), REPLY_BINS, strict=False):
        count = bins.get(str(end), 0)
        if count and wanted <= count:
            return start + (end - start) * wanted / count
        wanted -= count
    return None
