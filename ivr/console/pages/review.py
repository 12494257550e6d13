"""Labelling calls one after another."""

import time

import sqlalchemy as sa
from starlette.responses import Response

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from ivr.calllog import reading
from ivr.calllog.masking import mask
from ivr.calllog.schema import reviews
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.console.accounts import Role
from ivr.console.pages.calls import call_named
from ivr.console.rendering import service_name
from ivr.console.request_context import RequestContext, get, post
from ivr.learning import review

UNCLEAR = "?"
_CHOICES = 5
_HELD_SECONDS = 120


def valid_label(context: RequestContext, label: str) -> str | None:
    if label not in (*context.config.services, OUT_OF_SCOPE, UNCLEAR):
        raise CallsteerError("Choose one of the services, or say that none fits.")
    return None if label == UNCLEAR else label


def changed_by_colleague(context: RequestContext, connection: sa.Connection, call_id: str, seen: str) -> str:
    """Who did what, in a sentence. `seen` is the time of the review that the page showed, if any."""
    query = sa.select(*reviews.c["reviewer", "reviewed", "label"]).where(reviews.c.call_id == call_id)
    row = connection.execute(query).first()
    if row is None or row.reviewer == context.user or str(row.reviewed) == seen:
        return ""
    return f"{row.reviewer} has meanwhile labelled it “{service_name(context.config, row.label)}”."


def offer(context: RequestContext) -> Response:
    # So that people who review side by side are not shown the same call.
    held: dict[str, tuple[int, float]] = context.request.app.state.being_reviewed
    busy = [
        number
        for user, (number, until) in held.copy().items()
        if user != context.user and until > time.time()
    ]
    with context.database.reading() as connection:
        asked_for = context.text("call")
        offered = (
            review.ReviewItem(call_named(context, connection), False)
            if asked_for
            else review.next_item(connection, busy)
        )
        call = offered.call if offered and offered.call.request_turn is not None else None
        turns = reading.turns_of(connection, call) if call else ()
        confirmed = review.confirmed_service(connection, call) if call else None
        figures = {
            "reviewed": review.count(connection),
            "estimate": review.misroutes(connection, context.node.status.model_version),
            "overall": review.misroutes(connection, None),
        }
    if not (offered and call):
        return context.page("review.html", 200, call=None, **figures)
    held[context.user] = call.number, time.time() + _HELD_SECONDS
    chances = dict(turns[call.request_turn].ranking)
    likely = [
        label for label in (call.label, confirmed, *chances, call.service) if label in context.config.services
    ]
    choices = {label: chances.get(label) for label in list(dict.fromkeys(likely))[:_CHOICES]}
    # Never a guess, which one Enter would turn into a label.
    chosen = (call.label or UNCLEAR) if call.reviewer else confirmed
    return context.page(
        "review.html",
        200,
        call=call,
        drawn=offered.drawn,
        turns=turns,
        choices=choices,
        chosen=chosen,
        **figures,
    )


def masked(context: RequestContext, typed: str) -> str:
    return mask(" ".join(typed[:MAX_TEXT_LENGTH].split()), context.node.setup.vocabulary)


def save(context: RequestContext) -> Response:
    transcript = masked(context, context.text("transcript"))
    call_id, label = (
        context.text("call"),
        valid_label(context, context.text("other") or context.text("label")),
    )
    with context.database.writing() as connection:
        if colleague := changed_by_colleague(context, connection, call_id, context.text("seen")):
            note = f"Yours was not saved, because {colleague} Theirs is shown here; save again to replace it."
            return context.go_to(f"/review?call={call_id}", note, "error")
        review.save(connection, call_id, label, transcript, bool(context.text("drawn")), context.user)
    return context.go_to(f"/review?previous={call_id}")


ROUTES = [get("/review", offer, Role.SUPERVISOR), post("/review", save, back="/review")]
