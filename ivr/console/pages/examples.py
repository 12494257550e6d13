"""The reviewed requests, which outlive their calls: correcting and exporting them."""

import sqlalchemy as sa
from starlette.responses import Response

from ivr.calllog.database import note_change
from ivr.calllog.schema import reviews
from ivr.console.pages.review import label_in
from ivr.console.request_context import RequestContext, get, post
from ivr.learning import export, review

PAGE = 25


def show(context: RequestContext) -> Response:
    skipped, label = context.number("skip") or 0, context.text("service")
    columns = reviews.c.call_id, reviews.c.label, reviews.c.transcript, reviews.c.nbest
    query = sa.select(*columns, reviews.c.reviewer, reviews.c.reviewed).order_by(reviews.c.reviewed.desc())
    with context.database.reading() as connection:
        rows = connection.execute(
            (query.where(reviews.c.label == label) if label else query).offset(skipped).limit(PAGE + 1)
        ).all()
        labelled = review.count_labelled(connection)
    older = skipped + PAGE if len(rows) > PAGE else None
    return context.page("examples.html", examples=rows[:PAGE], older=older, labelled=labelled)


def relabel(context: RequestContext) -> Response:
    label = label_in(context)
    with context.database.writing() as connection:
        review.relabel(connection, context.text("call"), label, context.user)
    return context.go_to("/examples", "Saved. It counts from the next retraining.")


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
    post("/examples", relabel, back="/examples"),
    post("/examples/export", download, back="/examples"),
]
