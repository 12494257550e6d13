"""The reviewed requests, which outlive their calls: correcting and exporting them."""

import sqlalchemy as sa
from starlette.responses import Response

from ivr.calllog.database import note_change
from ivr.calllog.schema import reviews
from ivr.console.pages.review import label_in
from ivr.console.visit import Visit, get, post
from ivr.learning import export, review

PAGE = 25


def show(visit: Visit) -> Response:
    skipped, label = visit.number("skip") or 0, visit.text("service")
    columns = reviews.c.call_id, reviews.c.label, reviews.c.transcript, reviews.c.nbest
    query = sa.select(*columns, reviews.c.reviewer, reviews.c.reviewed).order_by(reviews.c.reviewed.desc())
    with visit.database.reading() as connection:
        rows = connection.execute(
            (query.where(reviews.c.label == label) if label else query).offset(skipped).limit(PAGE + 1)
        ).all()
        labelled = review.count_labelled(connection)
    older = skipped + PAGE if len(rows) > PAGE else None
    return visit.page("examples.html", examples=rows[:PAGE], older=older, labelled=labelled)


def relabel(visit: Visit) -> Response:
    label = label_in(visit)
    with visit.database.writing() as connection:
        review.relabel(connection, visit.text("call"), label, visit.user)
    return visit.go_to("/examples", "Saved. It counts from the next retraining.")


def download(visit: Visit) -> Response:
    with_audio = bool(visit.text("audio"))
    with visit.database.reading() as connection:
        content = export.archive(connection) if with_audio else export.table(connection)
    with visit.database.writing() as connection:
        note_change(connection, visit.user, "Exported the examples" + " with audio" * with_audio)
    name, kind = ("reviewed.zip", "application/zip") if with_audio else ("reviewed.csv", "text/csv")
    return Response(
        content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=kind
    )


ROUTES = [
    get("/examples", show),
    post("/examples", relabel, back="/examples"),
    post("/examples/export", download, back="/examples"),
]
