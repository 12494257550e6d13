"""Try it: what the live model makes of a sentence or a recording. Nothing is kept."""

from datetime import UTC, datetime

from starlette.responses import Response

from engine.errors import CallsteerError
from engine.text import words
from ivr.calllog import reading
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.console.accounts import Role
from ivr.console.request_context import RequestContext, get, post
from ivr.dialogue.line import Line
from ivr.learning.child_jobs import MOST_TRIAL_SECONDS, TrialRequest

MOST_UPLOAD_BYTES = 20_000_000


def show(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        call = reading.call_by_id(connection, context.text("call"))
    limits = {"most_bytes": MOST_UPLOAD_BYTES, "most_seconds": MOST_TRIAL_SECONDS}
    return context.page("trial.html", 200, sentence=call.request if call else "", **limits)


def decide(context: RequestContext) -> Response:
    said, setup = context.body or context.text("text")[:MAX_TEXT_LENGTH], context.node.setup
    now = datetime.now(UTC)
    line = Line(setup, "", now, now.timestamp() < context.node.switches.closed_until)
    try:
        if isinstance(said, str) and not words(said):
            raise CallsteerError("Type a sentence, or choose a recording that is not empty.")
        if not (paths := context.node.status.model_paths):
            raise CallsteerError("Callsteer is still starting. Try again in a moment.")
        result = context.wait_for(context.jobs.try_out(TrialRequest(paths[0], line, said)))
    except CallsteerError as error:
        return context.part("verdict.html", 400, error=str(error))
    return context.part("verdict.html", error=None, **result._asdict())


ROUTES = [
    get("/try", show),
    post("/try", decide, back="/try", role=Role.VIEWER, most_bytes=MOST_UPLOAD_BYTES),
]
