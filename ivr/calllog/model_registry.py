"""The models trained in the console, and which is live. None stands for the configuration's own model."""

import hashlib
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from engine.errors import CallsteerError
from engine.files import replacing
from ivr.calllog.database import get_state, note_change, set_state
from ivr.calllog.reading import Row
from ivr.calllog.schema import models

KEPT = 5  # besides the live one and the one before it
SCRATCH = ".training-"  # begins the names of folders that hold a model for a moment

_LIGHT = [column for column in models.columns if column.name not in ("content", "learned_from")]


def title(number: int | None) -> str:
    return "the configuration's model" if number is None else f"model {number}"


def listed(connection: sa.Connection) -> Sequence[Row]:
    return connection.execute(sa.select(*_LIGHT).order_by(models.c.number.desc())).all()


def lineage(connection: sa.Connection) -> list[int | None]:
    """Those that were live and can be again, the present one last."""
    return [None, *get_state(connection, "live").get("numbers", [])]


def live(connection: sa.Connection) -> Row | None:
    number = lineage(connection)[-1]
    return connection.execute(sa.select(*_LIGHT).where(models.c.number == number)).first() if number else None


def learned_from(connection: sa.Connection, number: int | None) -> set[str]:
    return set(connection.scalar(sa.select(models.c.learned_from).where(models.c.number == number)) or ())


def add(connection: sa.Connection, content: bytes, **values: Any) -> int:
    values |= {"trained": time.time(), "has_erased": False, "checksum": hashlib.sha256(content).hexdigest()}
    statement = models.insert().values(content=content, **values).returning(models.c.number)
    number: int = connection.execute(statement).scalar_one()
    needed = lineage(connection)[-2:]
    _delete(connection, [row.number for row in listed(connection) if row.number not in needed][KEPT:])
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
    _set_lineage(connection, earlier)
    note_change(connection, author, f"Rolled back from {title(number)} to {title(earlier[-1])}")


def forget(connection: sa.Connection, call_ids: Collection[str]) -> None:
    """A model holds its examples. The live one is needed until another replaces it, and is deleted then."""
    for row in listed(connection) if call_ids else ():
        if not learned_from(connection, row.number).isdisjoint(call_ids):
            connection.execute(models.update().where(models.c.number == row.number).values(has_erased=True))
    _set_lineage(connection, lineage(connection))


def _set_lineage(connection: sa.Connection, numbers: Sequence[int | None]) -> None:
    set_state(connection, "live", {"numbers": [number for number in numbers if number]})
    current = lineage(connection)[-1]
    _delete(
        connection, [row.number for row in listed(connection) if row.has_erased and row.number != current]
    )


def _delete(connection: sa.Connection, numbers: Collection[int]) -> None:
    connection.execute(models.delete().where(models.c.number.in_(numbers)))
    set_state(connection, "live", {"numbers": [n for n in lineage(connection) if n and n not in numbers]})


def copies_folder(data_folder: Path) -> Path:
    return data_folder / "models"


def fetch(connection: sa.Connection, model: Row, folder: Path) -> Path:
    """This node's copy, made anew if it is missing or damaged."""
    path = copies_folder(folder) / f"{model.checksum[:16]}.npz"
    if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != model.checksum:
        content = connection.execute(sa.select(models.c.content).where(models.c.number == model.number))
        with replacing(path) as file:
            file.write(content.scalar_one())
    return path


def conflict(model: Row | None, services: Collection[str], basis: str) -> str | None:
    """How the configuration has moved on since this model was trained. `basis` is its own model's version."""
    if model is None or model.basis == basis:
        return None
    parts = []
    if added := [service for service in services if service not in model.services]:
        parts.append(f"it does not know {', '.join(added)}, which callers therefore cannot ask for")
    if removed := [service for service in model.services if service not in services]:
        parts.append(f"it still knows {', '.join(removed)}, to which nobody is sent any more")
    difference = "; and ".join(parts) or "it lacks the latest examples or engine settings"
    return f"The configuration has changed since model {model.number} was trained: {difference}."
