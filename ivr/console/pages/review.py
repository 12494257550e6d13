"""Labelling calls one after another."""

import time

from starlette.responses import Response

from engine.decision import OUT_OF_SCOPE
from engine.errors import CallsteerError
from ivr.calllog import reading
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.console.pages.calls import call_named
from ivr.console.visit import Visit, get, post
from ivr.learning import review
from ivr.masking import mask

UNCLEAR = "?"
_CHOICES = 5
_HELD_SECONDS = 120


def label_in(visit: Visit) -> str | None:
    label = visit.text("other") or visit.text("label")
    if label not in (*visit.config.services, OUT_OF_SCOPE, UNCLEAR):
        raise CallsteerError("Choose one of the services, or say that none fits.")
    return None if label == UNCLEAR else label


def offer(visit: Visit) -> Response:
    # So that people who review side by side are not shown the same call.
    held: dict[str, tuple[int, float]] = visit.request.app.state.being_reviewed
    busy = [
        number for user, (number, until) in held.copy().items() if user != visit.user and until > time.time()
    ]
    with visit.database.reading() as connection:
        asked_for = visit.text("call")
        offered = (
            review.Offer(call_named(visit, connection), False)
            if asked_for
            else review.next_offer(connection, busy)
        )
        call = offered.call if offered and offered.call.request_turn is not None else None
        turns = reading.turns_of(connection, call) if call else ()
        figures = {
            "reviewed": review.count(connection),
            "estimate": review.misroutes(connection, visit.node.status.model_version),
            "overall": review.misroutes(connection, None),
        }
    if not (offered and call):
        return visit.page("review.html", 200, call=None, **figures)
    held[visit.user] = call.number, time.time() + _HELD_SECONDS
    chances = dict(turns[call.request_turn].ranking)
    # What the caller agreed to in the end is the best guess at what they asked for.
    likely = [label for label in (call.label, call.service, *chances) if label in visit.config.services]
    choices = {label: chances.get(label) for label in list(dict.fromkeys(likely))[:_CHOICES]}
    chosen = (call.label or UNCLEAR) if call.reviewer else next(iter(choices), OUT_OF_SCOPE)
    return visit.page(
        "review.html",
        200,
        call=call,
        drawn=offered.drawn,
        turns=turns,
        choices=choices,
        chosen=chosen,
        **figures,
    )


def save(visit: Visit) -> Response:
    transcript = mask(
        " ".join(visit.text("transcript")[:MAX_TEXT_LENGTH].split()), visit.node.setup.vocabulary
    )
    call_id, label = visit.text("call"), label_in(visit)
    with visit.database.writing() as connection:
        review.save(connection, call_id, label, transcript, bool(visit.text("drawn")), visit.user)
    return visit.go_to(f"/review?previous={call_id}")


ROUTES = [get("/review", offer), post("/review", save, back="/review")]
