"""The reviewed requests, which outlive their calls: correcting and exporting them."""

from urllib.parse import urlencode

import sqlalchemy as sa
from starlette.responses import Response

from engine.errors import CallsteerError
from engine.text import normalized
from ivr.calllog.database import note_change
from ivr.calllog.schema import reviews
from ivr.console.pages.review import changed_by_colleague, masked, valid_label
from ivr.console.rendering import plural
from ivr.console.request_context import MAX_LARGE_FORM_BYTES, RequestContext, get, post
from ivr.learning import export, review

PAGE = 25


def _address(context: RequestContext, skipped: int) -> str:
    return "/examples?" + urlencode({"service": context.text("service"), "skip": skipped})


def show(context: RequestContext) -> Response:
    skipped, label = context.number("skip") or 0, context.text("service")
    query = sa.select(*reviews.c["call_id", "label", "transcript", "nbest", "reviewer", "reviewed"])
    query = (query.where(reviews.c.label == label) if label else query).order_by(reviews.c.started.desc())
    with context.database.reading() as connection:
        rows = connection.execute(query.offset(skipped).limit(PAGE + 1)).all()
        labelled = review.count_labelled(connection)
    links = {"Newer": _address(context, max(skipped - PAGE, 0))} if skipped else {}
    if len(rows) > PAGE:
        links["Older"] = _address(context, skipped + PAGE)
    return context.page("examples.html", examples=rows[:PAGE], links=links, labelled=labelled)


def save(context: RequestContext) -> Response:
    """Every row that was changed on the page. One that cannot be saved does not hold up the others."""
    saved, refusals = 0, []
    columns = map(context.texts, ("call", "seen", "old_words", "words", "old_label", "label"))
    with context.database.writing() as connection:
        for call_id, seen, old_words, words, old_label, label in zip(*columns, strict=False):
            if (words, label) == (old_words, old_label):
                continue
            try:
                if colleague := changed_by_colleague(context, connection, call_id, seen):
                    raise CallsteerError(colleague)
                if not normalized(words):
                    raise CallsteerError("An example needs words.")
                transcript = masked(context, words) if words != old_words else ""
                review.relabel(connection, call_id, valid_label(context, label), context.user, transcript)
                saved += 1
            except CallsteerError as error:
                refusals.append(f"Not saved: “{old_words[:40]}”. {error}")
    note = " ".join([f"Saved {plural(saved, 'change')}.", *refusals])
    return context.go_to(
        _address(context, context.number("skip") or 0), note, "error" if refusals else "done"
    )


def download(context: RequestContext) -> Response:
    with_audio = bool(context.text("audio"))
    with context.database.reading() as connection:
        content = export.archive(connection) if with_audio else export.table(connection)
    with context.database.writing() as connection:
        note_change(connection, context.user, "Exported the examples" + " with audio" * with_audio)
    name, kind = ("reviewed.zip", "application/zip") if with_audio else ("reviewed.csv", "text/csv")
    return Response(
        content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=kind
    )


ROUTES = [
    get("/examples", show),
    post("/examples", save, back="/examples", most_bytes=MAX_LARGE_FORM_BYTES),
    post("/examples/export", download, back="/examples"),
]
