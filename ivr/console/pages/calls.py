"""Finding calls, and one call as a conversation."""

from datetime import date, datetime, time, timedelta
from urllib.parse import urlencode

import sqlalchemy as sa
from starlette.exceptions import HTTPException
from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import reading
from ivr.calllog.writing import number_at
from ivr.console.explanation import explain
from ivr.console.request_context import RequestContext, audio_response, get

PAGE = 50
_FILTERS = ("q", "result", "service", "from", "to")


def _midnight(context: RequestContext, field: str, days_later: int) -> int | None:
    if not (text := context.text(field)):
        return None
    try:
        day = date.fromisoformat(text) + timedelta(days_later)
        return number_at(datetime.combine(day, time(), context.zone).timestamp())
    except (ValueError, OverflowError):
        raise CallsteerError(f"{text[:40]!r} is not a date like 2027-03-01.") from None


def calls(context: RequestContext) -> Response:
    filters = {name: context.text(name) for name in _FILTERS}
    ends = context.number("before"), _midnight(context, "to", 1), reading.END_OF_TIME
    start, end = _midnight(context, "from", 0) or 0, min(end for end in ends if end is not None)
    wanted = reading.Filter(filters["q"], filters["result"].split(), filters["service"], start, end)
    with context.database.reading() as connection:
        found = reading.find(connection, wanted, PAGE + 1)
    given = {name: value for name, value in filters.items() if value}
    older = urlencode(given | {"before": found[PAGE - 1].number}) if len(found) > PAGE else None
    return context.page(
        "calls.html", calls=found[:PAGE], filters=filters, given=urlencode(given), older=older
    )


def call_named(context: RequestContext, connection: sa.Connection) -> reading.Row:
    if (call := reading.call_by_id(connection, context.text("call"))) is None:
        raise HTTPException(404, "There is no such call. It may have expired, or been erased.")
    return call


def one_call(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        call = call_named(context, connection)
        turns = reading.turns_of(connection, call)
    reasons = [explain(turn, context.config) for turn in turns]
    return context.page("call.html", call=call, turns=turns, reasons=reasons)


def audio(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        wav = reading.audio_of(
            connection, call_named(context, connection), min(context.number("turn") or 0, 2**30)
        )
    if wav is None:
        raise HTTPException(404, "No audio was kept of this turn.")
    return audio_response(context, wav)


ROUTES = [get("/calls", calls), get("/calls/{call}", one_call), get("/calls/{call}/{turn}.wav", audio)]
