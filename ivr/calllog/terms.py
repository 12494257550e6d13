"""What a call is found by. Its words and its facets share one index, so any mix of filters is one look-up."""

import hashlib
import re
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql

from engine.text import words
from ivr.calllog.record import CallRecord, disposition
from ivr.calllog.schema import calls

UNROUTED = "=unrouted"
# So many last digits are the same in a number's national and international forms.
_SIGNIFICANT_DIGITS = 9
_MOST_WORDS = 12
_RECENT_CALLS = 20_000
_WORD_INDEX = sa.table("calls_by_term", sa.column("rowid"), sa.column("calls_by_term"))  # SQLite's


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
        facet("result", disposition(record.result, record.target)),
        facet("service", record.service),
    ]
    return " ".join(dict.fromkeys([*terms, UNROUTED] if unrouted else terms))


def terms_in(query: str) -> list[str]:
    return words(caller_key(query))[:_MOST_WORDS]


def newest(
    connection: sa.Connection,
    terms: Sequence[str],
    start: int,
    end: int,
    limit: int,
    any_of: Sequence[str] = (),
) -> list[int]:
    """The numbers, from `start` and below `end`, of the latest calls with all the terms and one of `any_of`."""
    number = calls.c.number
    within = sa.select(number).where(number >= start, number < end)
    if not (terms or any_of):
        return list(connection.scalars(within.order_by(number.desc()).limit(limit)))
    if connection.dialect.name == "postgresql":
        # Its word index has no order. Common terms fill a page from the latest calls; rare ones use it.
        recent = within.add_columns(calls.c.terms).order_by(number.desc()).limit(_RECENT_CALLS).subquery()
        among_recent = sa.select(recent.c.number).where(*_has(recent.c.terms, terms, any_of))
        found = list(connection.scalars(among_recent.order_by(recent.c.number.desc()).limit(limit)))
        if len(found) == limit:
            return found
    query = _matching(connection, terms, any_of, start, end)
    key = query.selected_columns[0]
    order = key if connection.dialect.name == "sqlite" else key + 0
    return _by_word_index(connection, query.order_by(order.desc()).limit(limit))


def count_up_to(
    connection: sa.Connection, terms: Sequence[str], start: int, end: int, limit: int, any_of: Sequence[str]
) -> int:
    found = _matching(connection, terms, any_of, start, end).limit(limit).subquery()
    return _by_word_index(connection, sa.select(sa.func.count()).select_from(found))[0]


def _by_word_index(connection: sa.Connection, query: sa.Select[int]) -> list[int]:
    """PostgreSQL would rather read calls until it has enough, which is slow if the matches are not spread evenly."""
    if connection.dialect.name == "sqlite":
        return list(connection.scalars(query))
    connection.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL enable_indexscan = off")
    found = list(connection.scalars(query))
    connection.exec_driver_sql("RESET enable_seqscan; RESET enable_indexscan")
    return found


def _matching(
    connection: sa.Connection, terms: Sequence[str], any_of: Sequence[str], start: int, end: int
) -> sa.Select[int]:
    if connection.dialect.name == "sqlite":
        groups = [*([term] for term in terms), any_of]
        text = " AND ".join('("' + '" OR "'.join(group) + '")' for group in groups if group)
        number: sa.ColumnElement[int] = _WORD_INDEX.c.rowid
        wanted = [_WORD_INDEX.c.calls_by_term.match(text)]
    else:
        number, wanted = calls.c.number, _has(calls.c.terms, terms, any_of)
    return sa.select(number).where(number >= start, number < end, *wanted)


def _has(
    column: sa.ColumnElement[str], terms: Sequence[str], any_of: Sequence[str]
) -> list[sa.ColumnElement[bool]]:
    split = sa.func.string_to_array(column, sa.literal_column("' '"), type_=postgresql.ARRAY(sa.Text))
    return [test(list(given)) for test, given in ((split.contains, terms), (split.overlap, any_of)) if given]
