"""Moves calls from the spool into the database. Storing a call twice changes nothing."""

import base64
import hashlib
import random
from collections.abc import Sequence
from itertools import islice

import sqlalchemy as sa
from sqlalchemy.exc import DataError, IntegrityError

from ivr.calllog import tallies
from ivr.calllog.database import Database
from ivr.calllog.entry import CallResult, Entry
from ivr.calllog.schema import calls, erasures, turns
from ivr.calllog.spool import read_entry, set_aside, spooled
from ivr.calllog.terms import terms_of

BATCH = 200
# A call this much older gives way to one that is a whole point less worth reviewing.
_PRIORITY_SECONDS = 14 * 86_400
_COPIED = [column.name for column in calls.columns]


def number_at(seconds: float) -> int:
    return round(seconds * 1_000_000)


def caller_digest(caller: str) -> str:
    return hashlib.sha256(caller.encode()).hexdigest()


def drain(database: Database) -> int:
    """One batch. Returns how many files it dealt with."""
    paths = list(islice(spooled(database.folder), BATCH))
    entries = {path: entry for path in paths if (entry := read_entry(path))}
    for batch in (entries, *({path: entry} for path, entry in entries.items())) if entries else ():
        try:
            with database.writing() as connection:
                store(connection, list(batch.values()))
        except (DataError, IntegrityError, LookupError, TypeError, ValueError):
            # Then one by one, so that a record that can never be stored does not hold up the rest.
            if batch is not entries:
                set_aside(*batch)
            continue
        for path in batch:
            path.unlink(missing_ok=True)
        if batch is entries:
            break
    return len(paths)


def store(connection: sa.Connection, entries: Sequence[Entry]) -> None:
    entries = _new(connection, entries)
    if not entries:
        return
    call_rows, turn_rows = [], []
    for entry, number in zip(entries, _numbers(connection, entries), strict=True):
        call_rows.append(call_row(entry, number))
        turn_rows += turn_rows_of(entry, number)
    connection.execute(calls.insert(), call_rows)
    if turn_rows:
        connection.execute(turns.insert(), turn_rows)
    tallies.add(connection, tallies.counted(entries))


def _new(connection: sa.Connection, entries: Sequence[Entry]) -> list[Entry]:
    stored = set(connection.scalars(sa.select(calls.c.id).where(calls.c.id.in_([e["id"] for e in entries]))))
    digests = {entry["id"]: caller_digest(entry["caller"]) for entry in entries}
    found = connection.execute(erasures.select().where(erasures.c.digest.in_(digests.values())))
    erased = {row.digest: row.erased for row in found}
    return [e for e in entries if e["id"] not in stored and e["started"] > erased.get(digests[e["id"]], 0)]


def _numbers(connection: sa.Connection, entries: Sequence[Entry]) -> list[int]:
    numbers = [number_at(entry["started"]) for entry in entries]
    while True:
        taken = set(connection.scalars(sa.select(calls.c.number).where(calls.c.number.in_(numbers))))
        wanted = list(numbers)
        for index, number in enumerate(wanted):
            while numbers[index] in taken:
                numbers[index] = number = number + 1
            taken.add(number)
        if numbers == wanted:
            return numbers


def call_row(entry: Entry, number: int) -> Entry:
    row = {name: entry.get(name) for name in _COPIED} | {"number": number, "request": "", "guess": ""}
    unrouted = False
    if entry["request_turn"] is not None:
        request = entry["turns"][entry["request_turn"]]
        row["request"] = request["nbest"][0][0]
        row["guess"], row["confidence"] = request["ranking"][0]
        if not request["asks_for_person"]:
            row["priority"] = 1 - request["ranking"][0][1] + entry["started"] / _PRIORITY_SECONDS
            row["lot"] = random.Random(entry["id"]).random()
            gave_up = entry["result"] in (CallResult.OPERATOR, CallResult.ABANDONED) and not entry["service"]
            unrouted = gave_up or request["action"] == "reprompt"
    return row | {"terms": terms_of(entry, unrouted)}


def turn_rows_of(entry: Entry, number: int) -> list[Entry]:
    return [
        turn
        | {"call": number, "position": position, "audio": turn["audio"] and base64.b64decode(turn["audio"])}
        for position, turn in enumerate(entry["turns"])
    ]
