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
from ivr.console.orders import read_switches
from ivr.console.visit import Visit, audio_response, get, post

FOREVER = 2.0**37
LONGEST_ANNOUNCEMENT = 300
DURATIONS = {
    "1": "for an hour",
    "4": "for 4 hours",
    "today": "until midnight",
    "forever": "until switched off",
}


def _end_of(visit: Visit) -> float:
    match visit.text("hours"):
        case "forever":
            return FOREVER
        case "today":
            return (datetime.now(visit.zone).replace(hour=0, minute=0, second=0) + timedelta(1)).timestamp()
        case hours if hours in DURATIONS:
            return time.time() + 3600 * int(hours)
    raise CallsteerError("Choose for how long.")


def _change(visit: Visit, description: str, **changes: Any) -> Response:
    with visit.database.writing() as connection:
        set_state(connection, "switches", read_switches(connection)._replace(**changes)._asdict())
        note_change(connection, visit.user, description)
    visit.node.changed.set()
    return visit.go_to("/switches", "Saved. New calls follow it within a few seconds.")


def show(visit: Visit) -> Response:
    closed_says = visit.node.setup.phrasebook.texts["closed_now"]
    return visit.page(
        "switches.html", durations=DURATIONS, longest=LONGEST_ANNOUNCEMENT, closed_says=closed_says
    )


def close(visit: Visit) -> Response:
    until = _end_of(visit)
    return _change(visit, f"Closed the lines {DURATIONS[visit.text('hours')]}", closed_until=until)


def reopen(visit: Visit) -> Response:
    return _change(visit, "Reopened the lines", closed_until=0)


def announce(visit: Visit) -> Response:
    text, until = " ".join(visit.text("text").split()), _end_of(visit)
    if not words(text) or len(text) > LONGEST_ANNOUNCEMENT:
        raise CallsteerError(
            f"An announcement needs words, and has at most {LONGEST_ANNOUNCEMENT} characters."
        )
    description = f'Announced {DURATIONS[visit.text("hours")]}: "{text}"'
    return _change(visit, description, announcement=text, announcement_until=until)


def withdraw(visit: Visit) -> Response:
    return _change(visit, "Withdrew the announcement", announcement="", announcement_until=0)


def listen(visit: Visit) -> Response:
    import soundfile

    from engine.speech.audio import RATE
    from ivr.workers.preparation import speak_in_child

    with visit.database.reading() as connection:
        text = read_switches(connection).announcement
    if not text:
        raise HTTPException(404, "There is no announcement.")
    # A browser asks for one sound in several parts, and no two syntheses are alike.
    state = visit.request.app.state
    if state.spoken[0] != text:
        wav = io.BytesIO()
        soundfile.write(wav, visit.wait_for(speak_in_child(visit.node.setup, text)), RATE, format="WAV")
        state.spoken = text, wav.getvalue()
    return audio_response(visit, state.spoken[1])


ROUTES = [
    get("/switches", show),
    get("/switches/announcement.wav", listen),
    post("/switches/closed", close, back="/switches"),
    post("/switches/open", reopen, back="/switches"),
    post("/switches/announce", announce, back="/switches"),
    post("/switches/withdraw", withdraw, back="/switches"),
]
