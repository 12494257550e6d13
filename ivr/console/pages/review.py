"""Labelling calls one after another."""

import time

from starlette.responses import Response

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from ivr.calllog import reading
from ivr.calllog.masking import mask
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.console.pages.calls import call_named
from ivr.console.request_context import RequestContext, get, post
from ivr.learning import review

UNCLEAR = "?"
_CHOICES = 5
_HELD_SECONDS = 120


def label_in(context: RequestContext) -> str | None:
    label = context.text("other") or context.text("label")
    if label not in (*context.config.services, OUT_OF_SCOPE, UNCLEAR):
        raise CallsteerError("Choose one of the services, or say that none fits.")
    return None if label == UNCLEAR else label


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
        figures = {
            "reviewed": review.count(connection),
            "estimate": review.misroutes(connection, context.node.status.model_version),
            "overall": review.misroutes(connection, None),
        }
    if not (offered and call):
        return context.page("review.html", 200, call=None, **figures)
    held[context.user] = call.number, time.time() + _HELD_SECONDS
    chances = dict(turns[call.request_turn].ranking)
    # What the caller agreed to in the end is the best guess at what they asked for.
    likely = [label for label in (call.label, call.service, *chances) if label in context.config.services]
    choices = {label: chances.get(label) for label in list(dict.fromkeys(likely))[:_CHOICES]}
    chosen = (call.label or UNCLEAR) if call.reviewer else next(iter(choices), OUT_OF_SCOPE)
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


def save(context: RequestContext) -> Response:
    transcript = mask(
        " ".join(context.text("transcript")[:MAX_TEXT_LENGTH].split()), context.node.setup.vocabulary
    )
    call_id, label = context.text("call"), label_in(context)
    with context.database.writing() as connection:
        review.save(connection, call_id, label, transcript, bool(context.text("drawn")), context.user)
    return context.go_to(f"/review?previous={call_id}")


ROUTES = [get("/review", offer), post("/review", save, back="/review")]
