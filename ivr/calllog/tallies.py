"""Counts of calls over time, so that the overview never reads the calls.

Each call is counted in its quarter of an hour, since every time zone's days begin on one, and again in longer
blocks. A period is then the sum of the few longest blocks that fill it.
"""

import bisect
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from itertools import pairwise

import sqlalchemy as sa

from ivr.calllog.database import insert
from ivr.calllog.record import CallRecord, disposition
from ivr.calllog.schema import tallies

KEPT_DAYS = 400
_BLOCK_MINUTES = (1440, 360, 60, 15)
# The upper ends of the reply times' bins, in milliseconds. They are stored, so a bin may only be split.
REPLY_BINS = (*range(50, 500, 50), *range(500, 1600, 100), 1800, 2000, 2250, 2500, 3000, 4000, 6000, 10_000)


class Measure(StrEnum):
    """What a count's name is."""

    RESULT = "result"
    SERVICE = "service"
    REPLY = "reply"  # a bin of reply times
    BY_SERVICE = "by service"  # a disposition, a space and a service
    BY_DIALLED = "by dialled"  # a disposition, a space and a dialled number


def _names(record: CallRecord) -> Iterator[tuple[str, str]]:
    ended = disposition(record.result, record.target)
    yield Measure.RESULT, record.result
    yield Measure.BY_SERVICE, f"{ended} {record.service}"
    yield Measure.BY_DIALLED, f"{ended} {record.dialled}"
    if record.service:
        yield Measure.SERVICE, record.service
    for seconds in record.reply_times:
        index = min(bisect.bisect_left(REPLY_BINS, seconds * 1000), len(REPLY_BINS) - 1)
        yield Measure.REPLY, str(REPLY_BINS[index])


def add(connection: sa.Connection, records: Iterable[CallRecord]) -> None:
    counts = Counter(
        (measure, minutes, int(record.started // (60 * minutes)) * minutes, name)
        for record in records
        for measure, name in _names(record)
        for minutes in _BLOCK_MINUTES
    )
    statement = insert(connection, tallies)
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=list(tallies.primary_key),
            set_={"total": tallies.c.total + statement.excluded.total},
        ),
        [dict(zip(tallies.c.keys(), (*key, total), strict=True)) for key, total in counts.items()],
    )


def expire(connection: sa.Connection, now: float) -> None:
    indexed = tallies.c.measure.in_(list(Measure)), tallies.c.minutes.in_(_BLOCK_MINUTES)
    connection.execute(tallies.delete().where(*indexed, tallies.c.start < (now // 86_400 - KEPT_DAYS) * 1440))


def _blocks(start: int, end: int) -> Iterator[tuple[int, int]]:
    """The length and the start of each, in minutes."""
    while start < end:
        minutes = next(size for size in _BLOCK_MINUTES if start % size == 0 and start + size <= end)
        yield minutes, start
        start += minutes


def series(
    connection: sa.Connection, measures: Collection[Measure], edges: Sequence[float]
) -> dict[str, dict[str, list[int]]]:
    """By measure and name, the count in each period between two edges, which are seconds since 1970."""
    quarters = [int(edge // 900) * 15 for edge in edges]
    blocks = [block for ends in pairwise(quarters) for block in _blocks(*ends)]
    # One look-up for each length. Given a join with the blocks, SQLite would read the whole table.
    rows = sa.union_all(
        *(
            tallies.select().where(
                tallies.c.measure.in_(measures),
                tallies.c.minutes == length,
                tallies.c.start.in_([start for minutes, start in blocks if minutes == length]),
            )
            for length in _BLOCK_MINUTES
        )
    ).subquery()
    periods = sa.case(*((rows.c.start < end, index) for index, end in enumerate(quarters[1:]))).label(
        "period"
    )
    query = sa.select(rows.c.measure, rows.c.name, periods, sa.func.sum(rows.c.total))
    counts: dict[str, dict[str, list[int]]] = {
        m: defaultdict(lambda: [0] * (len(edges) - 1)) for m in measures
    }
    for measure, name, period, total in connection.execute(query.group_by("measure", "name", "period")):
        counts[measure][name][period] = int(total)
    return {measure: dict(names) for measure, names in counts.items()}


def quantile(bins: Mapping[str, int], share: float) -> float | None:
    """In milliseconds, taking each bin's replies as spread evenly over it."""
    wanted = share * sum(bins.values())
    for start, end in zip((0, *REPLY_BINS), REPLY_BINS, strict=False):
        count = bins.get(str(end), 0)
        if count and wanted <= count:
            return start + (end - start) * wanted / count
        wanted -= count
    return None
