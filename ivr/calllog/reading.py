"""Finds calls, and reads one whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from ivr.calllog.record import MESSAGE, CallResult, disposition
from ivr.calllog.schema import calls, reviews, turns
from ivr.calllog.terms import count_up_to, facet, newest, terms_in

END_OF_TIME = 2**62
IS_REQUEST = sa.and_(turns.c.call == calls.c.number, turns.c.position == calls.c.request_turn)
MAX_COUNTED = 10_000  # of the calls that match words

Row = sa.Row[*tuple[Any, ...]]


@dataclass(frozen=True)
class Filter:
    text: str = ""  # words that were said, the caller's name or number, or a call's ID
    dispositions: Sequence[str] = ()  # any of them
    service: str = ""
    start: int = 0  # call numbers
    end: int = END_OF_TIME

    @property
    def terms(self) -> list[str]:
        words = terms_in(self.text)
        if self.text.strip() and not words:
            return [facet("nothing", "")]
        return [*words, facet("service", self.service)] if self.service else words

    @property
    def result_terms(self) -> list[str]:
        return [facet("result", name) for name in self.dispositions]


def find(connection: sa.Connection, wanted: Filter, limit: int) -> Sequence[Row]:
    """Latest first."""
    return numbered(
        connection, newest(connection, wanted.terms, wanted.start, wanted.end, limit, wanted.result_terms)
    )


def count(connection: sa.Connection, wanted: Filter) -> int | None:
    """None if words were searched for, and more than MAX_COUNTED calls have them."""
    if wanted.text.strip():
        found = count_up_to(
            connection, wanted.terms, wanted.start, wanted.end, MAX_COUNTED + 1, wanted.result_terms
        )
        return found if found <= MAX_COUNTED else None
    chosen, total = wanted.dispositions or [*CallResult, MESSAGE], 0
    query = sa.select(sa.func.count()).where(calls.c.number >= wanted.start, calls.c.number < wanted.end)
    if wanted.service:
        query = query.where(calls.c.service == wanted.service)
    for result in CallResult:
        with_target, without = (disposition(result, target) in chosen for target in ("any", ""))
        if with_target or without:
            only = (
                []
                if with_target and without
                else [calls.c.target != "" if with_target else calls.c.target == ""]
            )
            total += connection.scalar(query.where(calls.c.result == result, *only)) or 0
    return total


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
