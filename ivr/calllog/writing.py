"""Moves calls from the spool into the database. Storing a call twice changes nothing."""

import hashlib
import random
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DataError, IntegrityError

from ivr.calllog import tallies
from ivr.calllog.answers import answer_in
from ivr.calllog.database import Database
from ivr.calllog.record import CallRecord, CallResult
from ivr.calllog.schema import answers, calls, erasures, turns
from ivr.calllog.spool import read_record, set_aside, spooled
from ivr.calllog.terms import caller_key, terms_of

BATCH = 200
# A call this much older gives way to one that is a whole point less worth reviewing.
_PRIORITY_SECONDS = 14 * 86_400


def number_at(seconds: float) -> int:
    return round(seconds * 1_000_000)


def caller_digest(caller: str) -> str:
    return hashlib.sha256(caller.encode()).hexdigest()


def drain(database: Database) -> int:
    """One batch. Returns how many files it dealt with."""
    paths = list(islice(spooled(database.folder), BATCH))
    records = {path: record for path in paths if (record := read_record(path))}
    if records and not _store_files(database, records):
        # Then one by one, so that a record that can never be stored does not hold up the rest.
        for path, record in records.items():
            if not _store_files(database, {path: record}):
                set_aside(path)
    return len(paths)


def _store_files(database: Database, records: Mapping[Path, CallRecord]) -> bool:
    try:
        with database.writing() as connection:
            store(connection, list(records.values()))
    except (DataError, IntegrityError, ArithmeticError, LookupError, ValueError):
        return False
    for path in records:
        path.unlink(missing_ok=True)
    return True


def store(connection: sa.Connection, records: Sequence[CallRecord]) -> None:
    records = _new(connection, records)
    if not records:
        return
    numbered = list(zip(records, _numbers(connection, records), strict=True))
    connection.execute(calls.insert(), [_call_row(record, number) for record, number in numbered])
    if turn_rows := [
        vars(turn) | {"call": number, "position": position}
        for record, number in numbered
        for position, turn in enumerate(record.turns)
    ]:
        connection.execute(turns.insert(), turn_rows)
    if answer_rows := [
        answer._asdict() | {"call": number, "caller_key": caller_key(record.caller)}
        for record, number in numbered
        if (answer := answer_in(record))
    ]:
        connection.execute(answers.insert(), answer_rows)
    tallies.add(connection, records)


def _new(connection: sa.Connection, records: Sequence[CallRecord]) -> list[CallRecord]:
    stored = set(connection.scalars(sa.select(calls.c.id).where(calls.c.id.in_([e.id for e in records]))))
    digests = {record.id: caller_digest(record.caller) for record in records}
    found = connection.execute(erasures.select().where(erasures.c.digest.in_(digests.values())))
    erased = {row.digest: row.erased for row in found}
    return [e for e in records if e.id not in stored and e.started > erased.get(digests[e.id], 0)]


def _numbers(connection: sa.Connection, records: Sequence[CallRecord]) -> list[int]:
    """Each call's own microsecond, or the next free one."""
    numbers = [number_at(record.started) for record in records]
    while True:
        taken = set(connection.scalars(sa.select(calls.c.number).where(calls.c.number.in_(numbers))))
        wanted = list(numbers)
        for index in range(len(numbers)):
            while numbers[index] in taken:
                numbers[index] += 1
            taken.add(numbers[index])
        if numbers == wanted:
            return numbers


def _call_row(record: CallRecord, number: int) -> dict[str, Any]:
    row = {column.name: getattr(record, column.name, None) for column in calls.columns}
    row |= {"number": number, "request": "", "guess": ""}
    unrouted = False
    if request := record.request:
        guess, confidence = request.ranking[0]
        row |= {"request_turn": record.turns.index(request), "request": request.heard}
        row |= {"guess": guess, "confidence": confidence}
        if request.is_request and not request.asks_for_person:
            row["priority"] = 1 - confidence + record.started / _PRIORITY_SECONDS
            row["lot"] = random.Random(record.id).random()
            gave_up = record.result in (CallResult.OPERATOR, CallResult.ABANDONED) and not record.service
            unrouted = gave_up or request.action == "reprompt"
    else:  # a request for a person, if any, which is shown but never reviewed
        row["request"] = next(
            (turn.heard for turn in record.final_turns if turn.nbest and not turn.ranking), ""
        )
    return row | {"terms": terms_of(record, unrouted)}
