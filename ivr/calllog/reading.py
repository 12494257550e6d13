"""Finds calls, and reads one whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from ivr.calllog.schema import calls, reviews, turns
from ivr.calllog.terms import facet, newest, terms_in

END_OF_TIME = 2**62

Row = sa.Row[*tuple[Any, ...]]


@dataclass(frozen=True)
class Filter:
    text: str = ""  # words that were said, the caller's name or number, or a call's ID
    result: str = ""
    service: str = ""
    start: int = 0  # call numbers
    end: int = END_OF_TIME


def find(connection: sa.Connection, wanted: Filter, limit: int) -> Sequence[Row]:
    """Latest first."""
    terms = terms_in(wanted.text)
    if wanted.text.strip() and not terms:
        return []
    terms += [facet(name, value) for name in ("result", "service") if (value := getattr(wanted, name))]
    return numbered(connection, newest(connection, terms, wanted.start, wanted.end, limit))


def numbered(connection: sa.Connection, numbers: Sequence[int]) -> Sequence[Row]:
    query = _with_review().where(calls.c.number.in_(numbers)).order_by(calls.c.number.desc())
    return connection.execute(query).all()


def call_by_id(connection: sa.Connection, call_id: str) -> Row | None:
    return connection.execute(_with_review().where(calls.c.id == call_id)).first()


def _with_review() -> sa.Select[*tuple[Any, ...]]:
    review = reviews.c.label, reviews.c.transcript, reviews.c.reviewer, reviews.c.reviewed
    return sa.select(calls, *review).outerjoin(reviews, reviews.c.call_id == calls.c.id)


def turns_of(connection: sa.Connection, call: Row) -> Sequence[Row]:
    plain = [column for column in turns.columns if column.name != "audio"]
    query = sa.select(*plain, turns.c.audio.is_not(None).label("has_audio"))
    return connection.execute(query.where(turns.c.call == call.number).order_by(turns.c.position)).all()


def audio_of(connection: sa.Connection, call: Row, position: int) -> bytes | None:
    audio: bytes | None = connection.scalar(
        sa.select(turns.c.audio).where(turns.c.call == call.number, turns.c.position == position)
    )
    return audio
