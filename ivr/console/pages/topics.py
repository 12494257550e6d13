"""Requests that no service took, grouped by meaning."""

import time

from starlette.responses import Response

from ivr.calllog.database import get_state
from ivr.console.request_context import RequestContext, get, post
from ivr.control.model_jobs import progress_of
from ivr.learning import topics

_FRESH_SECONDS = 600


def show(context: RequestContext) -> Response:
    """Grouping takes seconds, so the last groups are shown while newer calls are being added."""
    with context.database.reading() as connection:
        found, job = get_state(connection, "topics"), progress_of(connection, "grouping")
        has_newer = max(topics.candidates(connection, 1), default=0) > found.get("latest", 0)
        described = topics.described(connection, found.get("groups", ()), context.node.setup)
    if has_newer and time.time() - job.get("began", 0) > _FRESH_SECONDS:
        context.wait_for(context.jobs.start("grouping"))
        job = {"running": True, "error": None}
    return context.page("topics.html", topics=described, found=found, job=job, smallest=topics.SMALLEST)


def regroup(context: RequestContext) -> Response:
    context.wait_for(context.jobs.start("grouping"))
    return context.go_to("/topics")


ROUTES = [get("/topics", show), post("/topics", regroup, back="/topics")]
