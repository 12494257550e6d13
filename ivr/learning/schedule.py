"""When the line retrains by itself."""

import sqlalchemy as sa

from ivr.calllog import model_registry
from ivr.calllog.schema import answers, reviews
from ivr.calllog.writing import number_at
from ivr.learning import services

LEAST_NEW_CALLERS = 20
_GROWTH = 0.15  # of the live model's examples
_REVIEWS_SETTLED_SECONDS = 120
_LEAST_REST_SECONDS = 60
_REST_MULTIPLE = 10  # of the last training's length, which bounds the share of a core that training takes


def new_callers(connection: sa.Connection, since: float) -> int:
    """Those who have labelled a request with their answer."""
    query = sa.select(sa.func.count(answers.c.caller_key.distinct())).where(answers.c.label.is_not(None))
    return connection.scalar(query.where(answers.c.call > number_at(since))) or 0


def callers_needed(connection: sa.Connection) -> int:
    live = model_registry.live(connection)
    return max(LEAST_NEW_CALLERS, round(_GROWTH * live.examples) if live else 0)


def is_due(connection: sa.Connection, began: float, ended: float, now: float) -> bool:
    """`began` and `ended` are of the last training, or 0."""
    if model_registry.live(connection) and services.newest(connection) > began:
        return True
    if now - ended < max(_LEAST_REST_SECONDS, _REST_MULTIPLE * (ended - began)):
        return False
    last_review = connection.scalar(sa.select(sa.func.max(reviews.c.reviewed))) or 0
    if began < last_review < now - _REVIEWS_SETTLED_SECONDS:
        return True
    return new_callers(connection, began) >= callers_needed(connection)
