"""What a call is found by. Its words and its facets share one index, so any mix of filters is one look-up."""

import hashlib
import re
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from engine.text import words
from ivr.calllog.record import CallRecord
from ivr.calllog.schema import calls

UNROUTED = "=unrouted"
# So many last digits are the same in a number's national and international forms.
_SIGNIFICANT_DIGITS = 9
_MOST_WORDS = 12
_RECENT_CALLS = 20_000


def facet(name: str, value: str) -> str:
    """No word has an equals sign, so no caller can say a facet."""
    return f"{name[0]}={hashlib.sha256(value.encode(errors='replace')).hexdigest()[:12]}"


def caller_key(caller: str) -> str:
    """Equal for the ways in which one number is written, and for a few other numbers."""
    digits = re.sub(r"[\s()+.-]", "", caller)
    return digits[-_SIGNIFICANT_DIGITS:] if digits.isdecimal() else caller.strip().lower()


def terms_of(record: CallRecord, unrouted: bool) -> str:
    spoken = [f"{turn.heard} {turn.repaired}" for turn in record.turns]
    numbers = [caller_key(record.caller), caller_key(record.dialled)]
    texts = [*spoken, record.caller_name, record.id, *numbers, numbers[0][-4:] * numbers[0].isdecimal()]
    terms = [word for text in texts for word in words(text)]
    terms += [
        facet("caller", numbers[0]),
        facet("result", record.result),
        facet("service", record.service),
    ]
    return " ".join(dict.fromkeys([*terms, UNROUTED] if unrouted else terms))


def terms_in(query: str) -> list[str]:
    return words(caller_key(query))[:_MOST_WORDS]


def newest(connection: sa.Connection, terms: Sequence[str], start: int, end: int, limit: int) -> list[int]:
    """The numbers, from `start` and below `end`, of the latest calls that have all the terms."""
    number = calls.c.number
    within = sa.select(number).where(number >= start, number < end)
    if not terms:
        return list(connection.scalars(within.order_by(number.desc()).limit(limit)))
    if connection.dialect.name == "sqlite":
        query = sa.text(
            "SELECT rowid FROM calls_by_term WHERE calls_by_term MATCH :terms "
            "AND rowid >= :start AND rowid < :end ORDER BY rowid DESC LIMIT :limit"
        )
        quoted = " ".join(f'"{term}"' for term in terms)
        return list(connection.scalars(query, {"terms": quoted, "start": start, "end": end, "limit": limit}))

    # PostgreSQL's word index has no order. Common terms fill a page from the latest calls; rare ones use it.
    def has_terms(column: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
        split = sa.func.string_to_array(column, sa.literal_column("' '"), type_=postgresql.ARRAY(sa.Text))
        return split.contains(list(terms))

    recent = within.add_columns(calls.c.terms).order_by(number.desc()).limit(_RECENT_CALLS).subquery()
    matching = sa.select(recent.c.number).where(has_terms(recent.c.terms))
    found = list(connection.scalars(matching.order_by(recent.c.number.desc()).limit(limit)))
    if len(found) == limit:
        return found
    connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
    return list(
        connection.scalars(within.where(has_terms(calls.c.terms)).order_by((number + 0).desc()).limit(limit))
    )
