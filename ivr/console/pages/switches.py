"""Closing now, and a temporary announcement."""

import time
from datetime import datetime, timedelta
from typing import Any

from starlette.responses import Response

from engine.errors import CallsteerError
from engine.text import words
from ivr.calllog.database import note_change, set_state
from ivr.console.periods import midnight
from ivr.console.request_context import RequestContext, get, post
from ivr.control.desired_state import read_switches

FOREVER = 2.0**37
MAX_ANNOUNCEMENT_LENGTH = 300
DURATIONS = {
    "1": "for an hour",
    "4": "for 4 hours",
    "today": "until midnight",
    "forever": "until switched off",
}


def _end_of(context: RequestContext) -> float:
    match context.text("hours"):
        case "forever":
            return FOREVER
        case "today":
            return midnight(datetime.now(context.zone).date() + timedelta(1), context.zone)
        case hours if hours in DURATIONS:
            return time.time() + 3600 * int(hours)
    raise CallsteerError("Choose for how long.")


def _change(context: RequestContext, description: str, **changes: Any) -> Response:
    with context.database.writing() as connection:
        set_state(connection, "switches", read_switches(connection)._replace(**changes)._asdict())
        note_change(connection, context.user, description)
    context.node.changed.set()
    return context.go_to("/switches", "Saved. New calls follow it within a few seconds.")


def show(context: RequestContext, error: str = "") -> Response:
    return context.page(
        "switches.html",
        400 if error else 200,
        error=error,
        durations=DURATIONS,
        longest=MAX_ANNOUNCEMENT_LENGTH,
        closed_says=context.node.setup.phrasebook.texts["closed_now"],
    )


def close(context: RequestContext) -> Response:
    until = _end_of(context)
    return _change(context, f"Closed the lines {DURATIONS[context.text('hours')]}", closed_until=until)


def reopen(context: RequestContext) -> Response:
    return _change(context, "Reopened the lines", closed_until=0)


def announce(context: RequestContext) -> Response:
    text, hours = " ".join(context.text("text").split()), context.text("hours")
    with context.database.reading() as connection:
        switches = read_switches(connection)
    playing = switches.announcement if switches.announcement_until > time.time() else ""
    if not words(text):
        return show(context, "An announcement needs words.")
    if len(text) > MAX_ANNOUNCEMENT_LENGTH:
        return show(context, f"This has {len(text)} characters. Shorten it to {MAX_ANNOUNCEMENT_LENGTH}.")
    if playing not in (context.text("seen"), text) or (hours == "same" and not playing):
        return show(
            context, "The announcement has meanwhile changed or ended. Send yours again if you still want it."
        )
    if hours == "same":
        return _change(context, f'Changed the announcement to "{text}"', announcement=text)
    until = _end_of(context)
    return _change(
        context, f'Announced {DURATIONS[hours]}: "{text}"', announcement=text, announcement_until=until
    )


def withdraw(context: RequestContext) -> Response:
    return _change(context, "Withdrew the announcement", announcement="", announcement_until=0)


ROUTES = [
    get("/switches", show),
    post("/switches/closed", close, back="/switches"),
    post("/switches/open", reopen, back="/switches"),
    post("/switches/announce", announce, back="/switches"),
    post("/switches/withdraw", withdraw, back="/switches"),
]
