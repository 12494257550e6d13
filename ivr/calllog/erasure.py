"""Forgets calls when they are old, and all of one caller's data when they ask."""

import math
import shutil
import time
from typing import NamedTuple

import sqlalchemy as sa

from ivr.calllog import model_registry, tallies
from ivr.calllog.database import Database, note_change, put
from ivr.calllog.reading import END_OF_TIME
from ivr.calllog.schema import answers, calls, erasures, nodes, reviews, sessions
from ivr.calllog.spool import read_record, spool_folder, spooled
from ivr.calllog.terms import caller_key, facet, newest
from ivr.calllog.writing import caller_digest, number_at

_DAY = 86_400
_LONGEST_WRITE_SECONDS = 600
_BATCH = 2000


class CallerData(NamedTuple):
    """What is kept of one caller."""

    calls: list[int]
    reviews: list[str]


def expire(database: Database, keep_days: float, now: float) -> bool:
    """One batch, so that new calls are stored in between. Returns whether there may be more."""
    oldest = now - keep_days * _DAY
    old = sa.select(calls.c.number).where(calls.c.number < number_at(oldest)).order_by(calls.c.number)
    with database.writing() as connection:
        _expire_answers(connection, keep_days, oldest)
        deleted = connection.execute(calls.delete().where(calls.c.number.in_(old.limit(_BATCH)))).rowcount
        if deleted == _BATCH:
            return True
        tallies.expire(connection, now)
        connection.execute(erasures.delete().where(erasures.c.erased < oldest))
        connection.execute(sessions.delete().where(sessions.c.expires < now))
        connection.execute(nodes.delete().where(nodes.c.seen < now - _DAY))
    for path in spool_folder(database.folder).glob("*"):
        if path.suffix != ".json" and path.stat().st_mtime < oldest:
            path.unlink()
    for left_by_a_kill in database.folder.glob(f"{model_registry.SCRATCH}*"):
        if left_by_a_kill.stat().st_mtime < now - _LONGEST_WRITE_SECONDS:
            shutil.rmtree(left_by_a_kill)
    return False


def _expire_answers(connection: sa.Connection, keep_days: float, oldest: float) -> None:
    """A day's at once, ahead of their calls, since the live model is built anew each time."""
    step = _DAY * min(1, keep_days / 10)
    due = answers.c.call < number_at(math.ceil(oldest / step) * step)
    unreviewed = ~sa.exists().where(reviews.c.call_id == calls.c.id)
    ids = connection.scalars(sa.select(calls.c.id).join_from(answers, calls).where(due, unreviewed))
    model_registry.forget(connection, set(ids))
    connection.execute(answers.delete().where(due))


def data_of(connection: sa.Connection, number: str) -> dict[str, CallerData]:
    """By caller ID, for each that may be a way of writing this number."""
    key = caller_key(number)
    found: dict[str, CallerData] = {}
    numbers = newest(connection, [facet("caller", key)], 0, END_OF_TIME, 10**9)
    for start in range(0, len(numbers), _BATCH):
        batch = calls.c.number.in_(numbers[start : start + _BATCH])
        for caller, call in connection.execute(sa.select(calls.c.caller, calls.c.number).where(batch)):
            found.setdefault(caller, CallerData([], [])).calls.append(call)
    reviewed = sa.select(reviews.c.caller, reviews.c.call_id).where(reviews.c.caller_key == key)
    for caller, call_id in connection.execute(reviewed):
        found.setdefault(caller, CallerData([], [])).reviews.append(call_id)
    return found


def erase(database: Database, caller: str, author: str) -> CallerData:
    with database.writing() as connection:
        gone = data_of(connection, caller).get(caller, CallerData([], []))
        _delete(connection, gone, author, "a caller")
        put(connection, erasures, digest=caller_digest(caller), erased=time.time())
    for path in spooled(database.folder):
        if (record := read_record(path)) and record.caller == caller:
            path.unlink(missing_ok=True)
    database.scrub()
    return gone


def erase_call(database: Database, call_id: str, author: str) -> CallerData:
    """For a caller whose number was withheld, or is shared."""
    with database.writing() as connection:
        gone = CallerData(
            list(connection.scalars(sa.select(calls.c.number).where(calls.c.id == call_id))),
            list(connection.scalars(sa.select(reviews.c.call_id).where(reviews.c.call_id == call_id))),
        )
        _delete(connection, gone, author, "a call")
    database.scrub()
    return gone


def _delete(connection: sa.Connection, gone: CallerData, author: str, what: str) -> None:
    ids = set(gone.reviews)
    for start in range(0, len(gone.calls), _BATCH):
        batch = calls.c.number.in_(gone.calls[start : start + _BATCH])
        ids.update(connection.scalars(sa.select(calls.c.id).where(batch)))
    model_registry.forget(connection, ids)
    for key, values in ((calls.c.number, gone.calls), (reviews.c.call_id, gone.reviews)):
        for start in range(0, len(values), _BATCH):
            connection.execute(sa.delete(key.table).where(key.in_(values[start : start + _BATCH])))
    note_change(
        connection, author, f"Erased {what} (calls: {len(gone.calls)}, examples: {len(gone.reviews)})"
    )
