"""Counts of calls, in any period and by any filter."""

import random
import time
from dataclasses import replace
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
import sqlalchemy as sa
from alembic import command, config

from ivr.calllog import database as connections
from ivr.calllog import reading, schema, tallies
from ivr.calllog.tallies import Measure
from ivr.calllog.terms import facet
from ivr.console.periods import DayRange
from tests.ivr.logged import DAY, LOST, call, found, store
from tests.ivr.scripted import said

WHERE = said("where is my branch", branches=0.99)


def at(record, started):
    return replace(record, id=f"{record.id}{started:.0f}", started=started)


def totals(database, edges, measure=Measure.RESULT):
    with database.reading() as connection:
        return tallies.series(connection, [measure], edges)[measure]


def test_any_periods_count_exactly_the_calls_that_began_in_them(database):
    rng, record, start = random.Random(0), call(LOST), 1_800_000_000
    times = [start + second for second in rng.sample(range(5 * DAY), 400)]
    store(database, *(at(record, started) for started in times))
    for _ in range(20):
        edges = sorted(start + 900 * quarter for quarter in rng.sample(range(5 * 96), 4))
        expected = [sum(first <= started < end for started in times) for first, end in pairwise(edges)]
        assert totals(database, edges) == {"direct": expected}


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("Europe/London", date(2027, 3, 28), 23),
        ("Europe/London", date(2027, 10, 31), 25),
        ("America/Santiago", date(2027, 9, 5), 23),  # which has no midnight
        ("Australia/Lord_Howe", date(2027, 4, 4), 24.5),
        ("Asia/Kathmandu", date(2027, 1, 1), 24),
    ],
)
def test_a_day_is_as_long_as_the_clocks_make_it(zone, day, hours):
    edges, names = DayRange(day, day).periods(ZoneInfo(zone))
    assert (edges[-1] - edges[0], len(names)) == (3600 * hours, len(edges) - 1)
    assert all(edge % 900 == 0 for edge in edges)


def test_calls_are_counted_and_found_by_several_dispositions(database, monkeypatch):
    transferred, told, keyed, _ = (
        r.id for r in store(database, *(call(given) for given in (LOST, WHERE, "1", "0")))
    )
    for wanted, ids in [
        ({"dispositions": ["direct"]}, [transferred]),
        ({"dispositions": ["message"]}, [told]),
        ({"dispositions": ["message", "assisted"]}, [keyed, told]),
        ({"dispositions": ["message", "direct"], "text": "my"}, [told, transferred]),
        ({"dispositions": ["message", "direct"], "service": "branches"}, [told]),
        ({"dispositions": ["unheard of"]}, []),
    ]:
        with database.reading() as connection:
            assert (found(database, **wanted), reading.count(connection, reading.Filter(**wanted))) == (
                ids,
                len(ids),
            )
    monkeypatch.setattr(reading, "MAX_COUNTED", 1)
    with database.reading() as connection:
        assert [reading.count(connection, reading.Filter(text)) for text in ("", "my", "branch")] == [
            4,
            None,
            1,
        ]


def test_hourly_counts_and_their_calls_come_through_the_migration(database):
    hour = int(time.time() // 3600) - 2
    with database.writing() as connection:
        schema.metadata.drop_all(connection)
        for table in ("calls_by_term", "alembic_version"):
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS {table}")
        alembic = config.Config(attributes={"connection": connection})
        alembic.set_main_option("script_location", connections.__file__.replace("database.py", "migrations"))
        command.upgrade(alembic, "1")
        old = sa.Table("calls", sa.MetaData(), autoload_with=connection)
        row = {
            column.name: column.type.python_type()
            for column in old.columns
            if not column.nullable and column.name != "attempts"
        }
        row |= {
            "attempts": [],
            "number": (3600 * hour + 2000) * 10**6,
            "id": "told",
            "dialled": "200",
            "result": "direct",
        }
        connection.execute(
            old.insert().values(row | {"service": "branches", "terms": facet("result", "direct")})
        )
        # One of the hour's two calls has expired.
        connection.exec_driver_sql(f"INSERT INTO tallies VALUES ('result', {hour}, 'direct', 2)")
        connection.exec_driver_sql("INSERT INTO users VALUES ('night shift', 'digest', 0)")
    database.migrate()
    halves = [3600 * hour + 1800 * half for half in range(3)]
    assert totals(database, halves) == {"direct": [1, 1]}
    assert totals(database, [halves[0] - 3 * DAY, halves[0] + 3 * DAY]) == {"direct": [2]}
    assert totals(database, halves, Measure.BY_DIALLED) == {"message 200": [0, 1]}
    assert [found(database, dispositions=[name]) for name in ("message", "direct")] == [["told"], []]
    with database.reading() as connection:
        assert connection.scalar(sa.select(schema.users.c.role)) == "admin"
