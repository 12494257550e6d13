"""Requests that no service took, grouped by meaning."""

import time

from starlette.responses import Response

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from ivr.calllog.database import get_state, note_change
from ivr.calllog.record import storable
from ivr.console.rendering import service_name
from ivr.console.request_context import RequestContext, get, post
from ivr.control.model_jobs import progress_of
from ivr.learning import review, topics

_FRESH_SECONDS = 600


def show(context: RequestContext) -> Response:
    """Grouping takes seconds, so the last groups are shown while newer calls are being added."""
    with context.database.reading() as connection:
        found, job = get_state(connection, topics.STATE), progress_of(connection, "grouping")
        has_newer = max(topics.candidates(connection, 1), default=0) > found.get("latest", 0)
        described = topics.described(connection, context.node.setup)
        moves = topics.moves(connection, context.config.services)
    if has_newer and time.time() - job.get("began", 0) > _FRESH_SECONDS:
        context.wait_for(context.jobs.start("grouping"))
        job = {"running": True, "error": None}
    values = {"topics": described, "moves": moves, "found": found, "job": job, "smallest": topics.SMALLEST}
    return context.page("topics.html", 200, **values)


def regroup(context: RequestContext) -> Response:
    if context.text("restore"):
        with context.database.writing() as connection:
            topics.restore(connection)
    context.wait_for(context.jobs.start("grouping"))
    return context.go_to("/topics")


def dismiss(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        topics.close(connection, context.number("topic") or 0, for_good=True)
        note_change(connection, context.user, "Dismissed a new topic")
    return context.go_to("/topics", "Dismissed. Requests like these are no longer shown here.")


def give(context: RequestContext) -> Response:
    service, ticked = _service(context), _ticked(context)
    if not ticked:
        raise CallsteerError("Tick the requests that belong to the service.")
    with context.database.writing() as connection:
        topics.close(connection, context.number("topic") or 0, for_good=False)
        for call_id in ticked:
            review.save(connection, call_id, service, "", False, context.user)
    return _labelled(context, len(ticked), service)


def move(context: RequestContext) -> Response:
    """Those that are not ticked are labelled again as they were, and so are not offered again."""
    service, ticked = _service(context), _ticked(context)
    with context.database.writing() as connection:
        offered = topics.moves(connection, [service]).get(service, {})
        for call_id in offered:
            review.relabel(connection, call_id, service if call_id in ticked else OUT_OF_SCOPE, context.user)
    return _labelled(context, len(offered.keys() & ticked), service)


def _service(context: RequestContext) -> str:
    if (service := context.text("service")) not in context.config.services:
        raise CallsteerError("Choose one of the services.")
    return service


def _ticked(context: RequestContext) -> list[str]:
    return [storable(name.removeprefix("call.")) for name in context.fields if name.startswith("call.")]


def _labelled(context: RequestContext, count: int, service: str) -> Response:
    name = service_name(context.config, service)
    return context.go_to(
        "/topics", f"Saved: {count} now labelled “{name}”. They count from the next training."
    )


ROUTES = [
    get("/topics", show),
    post("/topics", regroup, back="/topics"),
    post("/topics/dismiss", dismiss, back="/topics"),
    post("/topics/give", give, back="/topics"),
    post("/topics/move", move, back="/topics"),
]
