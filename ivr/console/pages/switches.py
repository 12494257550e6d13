"""Closing now, and a temporary announcement."""

import io
import time
from datetime import datetime, timedelta
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from engine.errors import CallsteerError
from engine.text import words
from ivr.calllog.database import note_change, set_state
from ivr.console.request_context import RequestContext, audio_response, get, post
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
            return (datetime.now(context.zone).replace(hour=0, minute=0, second=0) + timedelta(1)).timestamp()
        case hours if hours in DURATIONS:
            return time.time() + 3600 * int(hours)
    raise CallsteerError("Choose for how long.")


def _change(context: RequestContext, description: str, **changes: Any) -> Response:
    with context.database.writing() as connection:
        set_state(connection, "switches", read_switches(connection)._replace(**changes)._asdict())
        note_change(connection, context.user, description)
    context.node.changed.set()
    return context.go_to("/switches", "Saved. New calls follow it within a few seconds.")


def show(context: RequestContext) -> Response:
    closed_says = context.node.setup.phrasebook.texts["closed_now"]
    return context.page(
        "switches.html", durations=DURATIONS, longest=MAX_ANNOUNCEMENT_LENGTH, closed_says=closed_says
    )


def close(context: RequestContext) -> Response:
    until = _end_of(context)
    return _change(context, f"Closed the lines {DURATIONS[context.text('hours')]}", closed_until=until)


def reopen(context: RequestContext) -> Response:
    return _change(context, "Reopened the lines", closed_until=0)


def announce(context: RequestContext) -> Response:
    text, until = " ".join(context.text("text").split()), _end_of(context)
    if not words(text) or len(text) > MAX_ANNOUNCEMENT_LENGTH:
        raise CallsteerError(
            f"An announcement needs words, and has at most {MAX_ANNOUNCEMENT_LENGTH} characters."
        )
    description = f'Announced {DURATIONS[context.text("hours")]}: "{text}"'
    return _change(context, description, announcement=text, announcement_until=until)


def withdraw(context: RequestContext) -> Response:
    return _change(context, "Withdrew the announcement", announcement="", announcement_until=0)


def listen(context: RequestContext) -> Response:
    import soundfile

    from engine.speech.audio import RATE
    from ivr.server.preparation import speak_in_child

    with context.database.reading() as connection:
        text = read_switches(connection).announcement
    if not text:
        raise HTTPException(404, "There is no announcement.")
    # A browser asks for one sound in several parts, and no two syntheses are alike.
    state = context.request.app.state
    if state.spoken[0] != text:
        wav = io.BytesIO()
        soundfile.write(wav, context.wait_for(speak_in_child(context.node.setup, text)), RATE, format="WAV")
        state.spoken = text, wav.getvalue()
    return audio_response(context, state.spoken[1])


ROUTES = [
    get("/switches", show),
    get("/switches/announcement.wav", listen),
    post("/switches/closed", close, back="/switches"),
    post("/switches/open", reopen, back="/switches"),
    post("/switches/announce", announce, back="/switches"),
    post("/switches/withdraw", withdraw, back="/switches"),
]
