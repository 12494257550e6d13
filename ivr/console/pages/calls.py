"""Finding calls, and one call as a conversation."""

import csv
import io
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from urllib.parse import urlencode

import sqlalchemy as sa
from starlette.exceptions import HTTPException
from starlette.responses import Response, StreamingResponse

from ivr.calllog import reading
from ivr.calllog.database import note_change
from ivr.calllog.record import disposition
from ivr.calllog.writing import number_at
from ivr.console import paging
from ivr.console.accounts import Role
from ivr.console.explanation import explain
from ivr.console.periods import midnight, parse_day
from ivr.console.rendering import DISPOSITIONS
from ivr.console.request_context import RequestContext, audio_response, get, post
from ivr.learning.export import safe_cell

PAGE = 50
_FILTERS = ("q", "result", "service", "from", "to")
_EXPORT_BATCH = 5000
_EXPORTED = ("caller", "caller_name", "dialled", "request", "service", "target", "outcome", "id")


def _filter(context: RequestContext) -> reading.Filter:
    first, last = parse_day(context.text("from")), parse_day(context.text("to"))
    return reading.Filter(
        context.text("q"),
        [name for name in context.texts("result") if name],
        context.text("service"),
        number_at(midnight(first, context.zone)) if first else 0,
        number_at(midnight(last + timedelta(1), context.zone)) if last else reading.END_OF_TIME,
    )


def calls(context: RequestContext) -> Response:
    wanted = _filter(context)
    with context.database.reading() as connection:
        found = reading.find(
            connection, replace(wanted, end=min(wanted.end, paging.before(context))), PAGE + 1
        )
        is_whole = len(found) <= PAGE and not context.text("before")
        count = len(found) if is_whole else reading.count(connection, wanted)
    return context.page(
        "calls.html",
        calls=found[:PAGE],
        count=count,
        most_counted=reading.MAX_COUNTED,
        given=[(name, value) for name in _FILTERS for value in context.texts(name) if value],
        links=paging.links(context, found, PAGE),
        listed=f"?{urlencode({'list': query})}" if (query := context.request.url.query) else "",
    )


def _csv_parts(context: RequestContext, wanted: reading.Filter) -> Iterator[str]:
    zone = context.zone
    yield (
        "\N{BYTE ORDER MARK}"
        + ",".join(["date", "time", "utc_offset", "seconds", "result", *_EXPORTED])
        + "\r\n"
    )
    while True:
        with context.database.reading() as connection:
            found = reading.find(connection, wanted, _EXPORT_BATCH)
        writer = csv.writer(text := io.StringIO())
        for call in found:
            when = f"{datetime.fromtimestamp(call.started, zone):%Y-%m-%d %H:%M:%S %z}".split()
            ended = DISPOSITIONS[disposition(call.result, call.target)]
            writer.writerow(
                [*when, round(call.seconds), ended, *(safe_cell(getattr(call, n)) for n in _EXPORTED)]
            )
        yield text.getvalue()
        if len(found) < _EXPORT_BATCH:
            return
        wanted = replace(wanted, end=found[-1].number)


def download(context: RequestContext) -> Response:
    wanted = _filter(context)
    with context.database.writing() as connection:
        note_change(connection, context.user, "Exported calls")
    headers = {"Content-Disposition": 'attachment; filename="calls.csv"'}
    return StreamingResponse(_csv_parts(context, wanted), headers=headers, media_type="text/csv")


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


ROUTES = [
    get("/calls", calls),
    post("/calls/export", download, back="/calls", role=Role.VIEWER),
    get("/calls/{call}", one_call),
    get("/calls/{call}/{turn}.wav", audio),
]
