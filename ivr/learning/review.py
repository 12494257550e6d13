"""Which call to label next, and what the labels show.

Doubtful calls teach most, but say nothing of the rest. So every few reviews are of a call drawn by lot, and
the misroute rate is estimated from those alone. A call whose lot comes up after it was reviewed for its
doubtfulness joins the sample too: else the sample would lack the hard calls.
"""

import time
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from engine.classifier.thresholds import wilson_interval
from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from engine.labelled import label_key
from engine.text import normalized
from ivr.calllog import reading
from ivr.calllog.database import note_change, put
from ivr.calllog.masking import MASK
from ivr.calllog.reading import Row
from ivr.calllog.record import CallResult
from ivr.calllog.schema import answers, calls, reviews, turns
from ivr.calllog.terms import caller_key

SAMPLE_EVERY = 3
_CONSIDERED = 300
_REMEMBERED = 300
_FAMILIARITY = 0.5


class ReviewItem(NamedTuple):
    call: Row
    drawn: bool


class Estimate(NamedTuple):
    wrong: int
    total: int
    low: float
    high: float


def next_item(connection: sa.Connection, busy: Collection[int] = ()) -> ReviewItem | None:
    """`busy` are the numbers of calls that others are looking at."""
    free = calls.c.number.not_in(busy)
    waiting = sa.and_(calls.c.priority.is_not(None), free)
    if count(connection) % SAMPLE_EVERY == SAMPLE_EVERY - 1:
        by_lot = (
            sa.select(calls.c.number, calls.c.priority).where(calls.c.lot.is_not(None)).order_by(calls.c.lot)
        )
        drawn = connection.execute(by_lot.where((calls.c.priority + 0).is_not(None), free).limit(1)).first()
        return ReviewItem(reading.numbered(connection, [drawn.number])[0], True) if drawn else None

    latest = connection.execute(
        sa.select(reviews.c.label, reviews.c.nbest).order_by(reviews.c.reviewed.desc()).limit(_REMEMBERED)
    ).all()
    labels = Counter(label for label, _ in latest)
    seen = {normalized(nbest[0][0]) for _, nbest in latest}

    def value(call: Row) -> float:
        """A sentence just labelled teaches nothing more, and a service with many labels little."""
        familiar = labels[call.guess] / max(labels.values(), default=1)
        return float(call.priority - _FAMILIARITY * familiar - (normalized(call.request) in seen))

    query = sa.select(calls.c.number, calls.c.priority, calls.c.guess, calls.c.request).where(waiting)
    candidates = connection.execute(query.order_by(calls.c.priority.desc()).limit(_CONSIDERED)).all()
    if not candidates:
        return None
    return ReviewItem(reading.numbered(connection, [max(candidates, key=value).number])[0], False)


def confirmed_service(connection: sa.Connection, call: Row) -> str | None:
    """The one that the caller said yes to, about this very request."""
    label = connection.scalar(sa.select(answers.c.label).where(answers.c.call == call.number))
    return None if label == OUT_OF_SCOPE else label


def count(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(reviews)) or 0


def count_labelled(connection: sa.Connection, since: float = 0) -> int:
    recent = [reviews.c.reviewed > since] if since else []
    return connection.scalar(sa.select(sa.func.count(reviews.c.label)).where(*recent)) or 0


def save(
    connection: sa.Connection, call_id: str, label: str | None, transcript: str, drawn: bool, reviewer: str
) -> None:
    """The transcript must be masked already. With no label, the reviewer could not tell."""
    call = reading.call_by_id(connection, call_id)
    if call is None or call.request_turn is None:
        raise CallsteerError("This call has expired or been erased, or has no request to review.")
    audio = reading.audio_of(connection, call, call.request_turn)
    # Words left as they were, by someone who could not hear them, would teach that mishearings are right.
    checked = audio is not None or normalized(transcript) != normalized(call.request)
    if MASK in transcript:  # the reviewer heard digits that the recognizer missed
        audio, request = None, (turns.c.call == call.number, turns.c.position == call.request_turn)
        connection.execute(turns.update().where(*request).values(audio=None))
    was_sampled = connection.scalar(sa.select(reviews.c.sampled).where(reviews.c.call_id == call_id))
    put(
        connection,
        reviews,
        call_id=call_id,
        caller=call.caller,
        caller_key=caller_key(call.caller),
        reviewer=reviewer,
        model_version=call.model_version,
        started=call.started,
        reviewed=time.time(),
        sampled=bool(was_sampled),
        nbest=reading.turns_of(connection, call)[call.request_turn].nbest,
        label=label,
        transcript=transcript if checked and normalized(transcript) else None,
        sent_to=call.service if call.result == CallResult.DIRECT else None,
        audio=audio,
    )
    connection.execute(calls.update().where(calls.c.id == call_id).values(priority=None))
    if drawn and call.lot is not None:
        passed = sa.and_(calls.c.lot <= call.lot, (calls.c.priority + 0).is_(None))
        ids = sa.select(calls.c.id).where(passed)
        connection.execute(reviews.update().where(reviews.c.call_id.in_(ids)).values(sampled=True))
        connection.execute(calls.update().where(passed).values(lot=None))
    _note(connection, call_id, label, reviewer)


def relabel(
    connection: sa.Connection, call_id: str, label: str | None, reviewer: str, transcript: str = ""
) -> None:
    """Needs no call, so it works after the call has expired. A transcript must be masked already."""
    statement = reviews.update().where(reviews.c.call_id == call_id)
    if transcript:
        statement = statement.values(transcript=transcript)
    if MASK in transcript:
        statement = statement.values(audio=None)
        request = sa.select(calls.c.number, calls.c.request_turn).where(calls.c.id == call_id)
        connection.execute(
            turns.update().where(sa.tuple_(turns.c.call, turns.c.position).in_(request)).values(audio=None)
        )
    if not connection.execute(
        statement.values(label=label, reviewer=reviewer, reviewed=time.time())
    ).rowcount:
        raise CallsteerError("This example has been erased.")
    _note(connection, call_id, label, reviewer)


def _note(connection: sa.Connection, call_id: str, label: str | None, reviewer: str) -> None:
    """In the measurements too, a reviewer's word replaces the caller's."""
    call = connection.execute(sa.select(calls.c.number, calls.c.guess).where(calls.c.id == call_id)).first()
    if call and label:
        verdict = {"agreed": label_key(label) == label_key(call.guess), "unserved": label == OUT_OF_SCOPE}
        connection.execute(answers.update().where(answers.c.call == call.number).values(verdict))
    note_change(connection, reviewer, f"Labelled call {call_id} as {label or 'unclear'}")


def misroutes(connection: sa.Connection, model_version: str | None) -> Estimate:
    """Among the sampled calls that this model, or any, sent on without a question."""
    pair = reviews.c.sent_to, reviews.c.label
    query = sa.select(*pair, sa.func.count()).where(
        reviews.c.sampled == sa.true(),
        sa.true() if model_version is None else reviews.c.model_version == model_version,
        *(column.is_not(None) for column in pair),
    )
    rows = connection.execute(query.group_by(*pair)).all()
    total = sum(number for _, _, number in rows)
    wrong = sum(number for sent_to, label, number in rows if label_key(sent_to) != label_key(label))
    return Estimate(wrong, total, *wilson_interval(wrong, total))
