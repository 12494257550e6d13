"""What each training learned, and which of them is live. None stands for the configuration alone.

A model's row names its examples, whose words stay in the calls and reviews. Its file only saves other nodes a
training, and is dropped as soon as one of those examples is.
"""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from engine.decision import Hypothesis, NBest
from engine.errors import CallsteerError
from ivr.calllog.database import get_state, note_change, set_state
from ivr.calllog.reading import IS_REQUEST, Row
from ivr.calllog.schema import answers, calls, models, reviews, turns
from ivr.config.learned import Learned, LearnedExample

KEPT = 10  # besides the live one and the one before it
SCRATCH = ".training-"  # begins the names of folders that hold a model for a moment

Labels = Mapping[str, tuple[str | None, float]]  # by call ID, with the example's weight

_LIGHT = [column for column in models.columns if column.name not in ("content", "learned_from", "services")]
_BATCH = 2000


def title(number: int | None) -> str:
    return "the configuration alone" if number is None else f"model {number}"


def nbest_of(stored: Sequence[Sequence[Any]]) -> NBest:
    return tuple(Hypothesis(*item) for item in stored)


def listed(connection: sa.Connection) -> Sequence[Row]:
    return connection.execute(sa.select(*_LIGHT).order_by(models.c.number.desc())).all()


def lineage(connection: sa.Connection) -> list[int | None]:
    """Those that were live and can be again, the present one last."""
    return [None, *get_state(connection, "live").get("numbers", [])]


def live(connection: sa.Connection) -> Row | None:
    number = lineage(connection)[-1]
    return connection.execute(sa.select(*_LIGHT).where(models.c.number == number)).first() if number else None


def learned_from(connection: sa.Connection, number: int | None) -> Labels:
    return connection.scalar(sa.select(models.c.learned_from).where(models.c.number == number)) or {}


def content(connection: sa.Connection, number: int) -> bytes:
    return connection.scalar(sa.select(models.c.content).where(models.c.number == number)) or b""


def learned(connection: sa.Connection, number: int | None) -> Learned:
    columns = models.c.services, models.c.unserved_share
    if (row := connection.execute(sa.select(*columns).where(models.c.number == number)).first()) is None:
        return Learned()
    examples = examples_of(connection, learned_from(connection, number))
    return Learned(number=number, examples=tuple(examples.values()), **row._asdict())


def examples_of(connection: sa.Connection, labels: Labels) -> dict[str, LearnedExample]:
    """Less those that have expired or been erased."""
    said: dict[str, tuple[str | None, NBest]] = {}
    for batch in _batches(labels):
        heard = sa.select(calls.c.id, sa.null(), turns.c.nbest).join(turns, IS_REQUEST)
        reviewed = sa.select(reviews.c.call_id, reviews.c.transcript, reviews.c.nbest)
        for query in (heard.where(calls.c.id.in_(batch)), reviewed.where(reviews.c.call_id.in_(batch))):
            said |= {call_id: (text, nbest_of(nbest)) for call_id, text, nbest in connection.execute(query)}
    return {
        call_id: LearnedExample(label, *said[call_id], float(weight))
        for call_id, (label, weight) in labels.items()
        if call_id in said
    }


def add(connection: sa.Connection, learned_from: Labels, **values: Any) -> int:
    values |= {"trained": time.time(), "learned_from": learned_from, "examples": len(learned_from)}
    number: int = connection.execute(models.insert().values(values).returning(models.c.number)).scalar_one()
    needed = lineage(connection)[-2:]
    others = [row.number for row in listed(connection) if row.number not in needed]
    connection.execute(models.delete().where(models.c.number.in_(others[KEPT:])))
    connection.execute(models.update().where(models.c.number.in_(others[1:])).values(content=b""))
    _set_lineage(connection, [earlier for earlier in lineage(connection) if earlier not in others[KEPT:]])
    note_change(connection, values["trainer"], f"Trained {title(number)}")
    return number


def put_live(connection: sa.Connection, number: int | None, author: str) -> None:
    if number is not None and number not in (row.number for row in listed(connection)):
        raise CallsteerError(f"Model {number} no longer exists.")
    earlier = [other for other in lineage(connection) if other != number]
    _set_lineage(connection, [] if number is None else [*earlier, number])
    note_change(connection, author, f"Put {title(number)} live")


def roll_back(connection: sa.Connection, number: int, author: str) -> None:
    """`number` is the model that the user saw live, so that a second click does not go back twice."""
    *earlier, current = lineage(connection)
    if current != number:
        raise CallsteerError(f"Model {number} is no longer live, so nothing was rolled back.")
    # Or the next training would learn the same answers again.
    for batch in _batches(learned_from(connection, number).keys() - learned_from(connection, earlier[-1])):
        numbers = sa.select(calls.c.number).where(calls.c.id.in_(batch))
        connection.execute(answers.update().where(answers.c.call.in_(numbers)).values(label=None))
    _set_lineage(connection, earlier)
    note_change(connection, author, f"Rolled back from {title(number)} to {title(earlier[-1])}")


def forget(connection: sa.Connection, call_ids: Collection[str]) -> None:
    """Takes these examples out of every model. Each node then builds the live one anew."""
    if call_ids:
        set_state(connection, "forgotten", {"time": time.time()})
    for row in listed(connection) if call_ids else ():
        labels = learned_from(connection, row.number)
        if len(kept := {key: label for key, label in labels.items() if key not in call_ids}) < len(labels):
            report = row.report | {"warnings": []}  # they may quote examples
            values = {"learned_from": kept, "examples": len(kept), "content": b"", "report": report}
            connection.execute(models.update().where(models.c.number == row.number).values(values))


def last_forgotten(connection: sa.Connection) -> float:
    return float(get_state(connection, "forgotten").get("time", 0))


def _set_lineage(connection: sa.Connection, numbers: Sequence[int | None]) -> None:
    set_state(connection, "live", {"numbers": [number for number in numbers if number]})


def _batches(call_ids: Collection[str]) -> list[list[str]]:
    ids = list(call_ids)
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]
