"""What was published from the console: its history in the database, and this node's copy of the latest."""

import contextlib
import logging
import time
from collections.abc import Sequence

import sqlalchemy as sa

from engine.errors import CallsteerError
from ivr.calllog.database import get_state, note_change, set_state
from ivr.calllog.reading import Row
from ivr.calllog.schema import publications
from ivr.config.overlay import Edit, edits_from, mirror_path, read_mirror, value_at, version_of, write_mirror
from ivr.control.node import Node

log = logging.getLogger(__name__)

KEPT = 50  # so many can be undone, one after another
_OVERRIDDEN = "overridden edits"
_IN_FORCE = (
    sa.select(publications).where(publications.c.undone_by.is_(None)).order_by(publications.c.number.desc())
)


def published(connection: sa.Connection) -> list[Edit]:
    return edits_from(connection.scalar(_IN_FORCE.with_only_columns(publications.c.edits).limit(1)) or ())


def history(connection: sa.Connection, limit: int) -> Sequence[Row]:
    query = sa.select(*publications.c["number", "made", "author", "summary", "undone_by"])
    return connection.execute(query.order_by(publications.c.number.desc()).limit(limit)).all()


def undoable(connection: sa.Connection) -> int | None:
    """The oldest one that is kept cannot be undone, unless it is the first of all."""
    numbers = list(connection.scalars(_IN_FORCE.with_only_columns(publications.c.number).limit(2)))
    is_whole = connection.scalar(sa.select(sa.func.min(publications.c.number))) == 1
    return numbers[0] if len(numbers) > 1 or (numbers and is_whole) else None


def publish(connection: sa.Connection, edits: Sequence[Edit], changes: Sequence[Edit], author: str) -> None:
    """`edits` are all that now lie over the file, and `changes` what is new in them."""
    values = {"edits": edits, "digest": version_of(edits), "summary": changes}
    connection.execute(publications.insert().values(made=time.time(), author=author, **values))
    if oldest := connection.scalar(_IN_FORCE.with_only_columns(publications.c.number).offset(KEPT).limit(1)):
        connection.execute(publications.delete().where(publications.c.number < oldest))
    description = f"Published changes to {_places(changes)}"
    match changes:
        case [Edit(("services", label, "closed"), message, _)]:
            description = (
                f'Closed the service {label}: "{message}"' if message else f"Reopened the service {label}"
            )
    note_change(connection, author, description)


def undo(connection: sa.Connection, number: int | None, author: str) -> None:
    if number is None or number != undoable(connection):
        raise CallsteerError("Nothing was undone, because that is no longer the latest publication.")
    this = publications.c.number == number
    connection.execute(publications.update().where(this).values(undone_by=author))
    changes = edits_from(connection.scalar(sa.select(publications.c.summary).where(this)) or ())
    note_change(connection, author, f"Undid the changes to {_places(changes)}")


def overridden(connection: sa.Connection) -> list[Edit]:
    """Those that a later change of the file has won over, until somebody has taken note."""
    return edits_from(get_state(connection, _OVERRIDDEN).get("edits", ()))


def dismiss_overridden(connection: sa.Connection) -> None:
    set_state(connection, _OVERRIDDEN, {})


def _places(edits: Sequence[Edit]) -> str:
    places = [".".join(edit.place) for edit in edits]
    return ", ".join(places[:10]) + f" and {len(places) - 10} more" * (len(places) > 10)


class PublicationMirror:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._folder = node.call_log.folder
        self._mirrored: tuple[str, float | None] | None = None  # the version, and its file's time

    def refresh(self) -> None:
        node = self._node
        with node.database.reading() as connection:
            latest = connection.execute(
                _IN_FORCE.with_only_columns(*publications.c["digest", "made"]).limit(1)
            ).first()
            version, made = latest or ("", 0)
            if self._mirrored != (version, self._file_time()):
                self._copy(published(connection))
        overlay = node.setup.overlay
        # A file from before the publication is only out of date, as on a node that has not been updated yet.
        if overlay.overridden and overlay.version == version and overlay.modified > made:
            self._retire(overlay.overridden)

    def _copy(self, edits: Sequence[Edit]) -> None:
        try:
            if not edits:
                mirror_path(self._folder).unlink(missing_ok=True)
            elif read_mirror(self._folder) != edits:
                write_mirror(self._folder, edits)
        except (CallsteerError, OSError) as error:
            self._node.own_problems["configuration"] = (
                f"Published changes cannot be copied to this node. {error}"
            )
        else:
            self._node.own_problems["configuration"] = None
            self._mirrored = version_of(edits), self._file_time()

    def _file_time(self) -> float | None:
        with contextlib.suppress(OSError):
            return mirror_path(self._folder).stat().st_mtime
        return None

    def _retire(self, edits: Sequence[Edit]) -> None:
        """For good, so that neither an undo nor a return of the file's old value brings them back."""
        base = self._node.setup.overlay.base
        with self._node.database.writing() as connection:
            current = published(connection)
            lost = [edit for edit in edits if edit in current and edit.value != value_at(base, edit.place)]
            retired = [(edit.place, edit.replaces) for edit in edits]
            for row in connection.execute(_IN_FORCE).all():
                kept = [edit for edit in edits_from(row.edits) if (edit.place, edit.replaces) not in retired]
                update = publications.update().where(publications.c.number == row.number)
                connection.execute(update.values(edits=kept, digest=version_of(kept)))
            if lost:
                set_state(connection, _OVERRIDDEN, {"edits": [*overridden(connection), *lost]})
                note_change(
                    connection, "callsteer", f"The configuration's own change won over {_places(lost)}"
                )
                log.warning("The configuration's own change wins over the console's to %s", _places(lost))
