"""Follows the configuration's services, so that labels survive a renaming and a new service is known as new."""

import sqlalchemy as sa

from ivr.calllog.database import SYSTEM, get_state, note_change, set_state
from ivr.calllog.schema import answers, reviews
from ivr.config.learned import fingerprints, successors
from ivr.config.sections import Config


def follow(connection: sa.Connection, config: Config, now: float) -> None:
    state, prints = get_state(connection, "services"), fingerprints(config.services)
    if state.get("fingerprints") == prints:
        return
    labels = successors(state.get("fingerprints", prints), prints)
    for old, new in labels.items():
        if old != new:
            for column in (reviews.c.label, reviews.c.sent_to, answers.c.label):
                connection.execute(sa.update(column.table).where(column == old).values({column: new}))
            note_change(connection, SYSTEM, f"Moved the examples of {old} to its new name, {new}")
    known = {new: added(connection).get(old, 0.0) for old, new in labels.items()}
    times = {label: known.get(label, now) for label in prints}
    set_state(connection, "services", {"fingerprints": prints, "added": times})


def added(connection: sa.Connection) -> dict[str, float]:
    """When each service appeared; 0 for those that the line began with."""
    times: dict[str, float] = get_state(connection, "services").get("added", {})
    return times


def newest(connection: sa.Connection) -> float:
    return max(added(connection).values(), default=0)
