"""Requests that no service took, grouped by meaning."""

import time

from starlette.responses import Response

from ivr.calllog.database import get_state
from ivr.console.jobs import progress_of
from ivr.console.visit import Visit, get, post
from ivr.learning import topics

_FRESH_SECONDS = 600


def show(visit: Visit) -> Response:
    """Grouping takes seconds, so the last groups are shown while newer calls are being added."""
    with visit.database.reading() as connection:
        found, job = get_state(connection, "topics"), progress_of(connection, "grouping")
        has_newer = max(topics.candidates(connection, 1), default=0) > found.get("latest", 0)
        described = topics.described(connection, found.get("groups", ()), visit.node.setup)
    if has_newer and time.time() - job.get("began", 0) > _FRESH_SECONDS:
        visit.wait_for(visit.jobs.start("grouping"))
        job = {"running": True, "error": None}
    return visit.page("topics.html", topics=described, found=found, job=job, smallest=topics.SMALLEST)


def regroup(visit: Visit) -> Response:
    visit.wait_for(visit.jobs.start("grouping"))
    return visit.go_to("/topics")


ROUTES = [get("/topics", show), post("/topics", regroup, back="/topics")]
