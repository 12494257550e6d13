"""The draft: what it changes, what it would do, publishing it, and undoing that."""

import re
from datetime import UTC, datetime
from functools import partial

from starlette.responses import Response

from engine.errors import CallsteerError
from engine.files import digest
from engine.text import words
from ivr.calllog import reading
from ivr.config.base import MAX_TEXT_LENGTH
from ivr.config.overlay import edits_from, value_at
from ivr.console.accounts import Role
from ivr.console.line_changes import summary_of
from ivr.console.request_context import RequestContext, get, post
from ivr.control import cluster, publications
from ivr.control.draft import Draft
from ivr.server import draft_checks
from ivr.server.preview import CallPreview, Routing

_PUBLICATIONS_SHOWN = 10
_MAX_STEPS = 50


def _checks(context: RequestContext) -> draft_checks.DraftChecks:
    checks: draft_checks.DraftChecks = context.request.app.state.draft_checks
    return checks


def show(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        draft = Draft(connection, context.node.setup)
        check = draft_checks.result_of(connection, draft) if draft.edits else None
        routings = {
            number: (Routing(*old), Routing(*new)) for number, old, new in (check or {}).get("rerouted", ())
        }
        rerouted = [(call, *routings[call.number]) for call in reading.numbered(connection, list(routings))]
        history, undoable = (
            publications.history(connection, _PUBLICATIONS_SHOWN),
            publications.undoable(connection),
        )
        overlay, nodes = draft.live.overlay, cluster.node_statuses(connection, context.node)
        overridden = publications.overridden(connection)
    if draft.edits and not check:
        context.wait_for(_checks(context).start(draft))
    summarize = partial(summary_of, draft.live.config)
    overridden += [edit for edit in overlay.overridden if edit.value != value_at(overlay.base, edit.place)]
    return context.page(
        "draft.html",
        draft=draft,
        changes=list(map(summarize, draft.edits)),
        outdated=list(map(summarize, draft.outdated)),
        overridden=[
            summarize(e._replace(replaces=e.value, value=value_at(overlay.base, e.place))) for e in overridden
        ],
        check=check,
        rerouted=rerouted,
        history=[(row, list(map(summarize, edits_from(row.summary)))) for row in history],
        undoable=undoable,
        nodes=nodes,
        behind=[name for name, node in nodes.items() if node.get("published") != overlay.version],
    )


def _seen_draft(context: RequestContext, draft: Draft) -> Draft:
    if context.text("version") != draft.version:
        raise CallsteerError(
            "Nothing was done, because the draft has changed since your page was made. Here it is now."
        )
    return draft


def publish(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        draft = _seen_draft(context, Draft(connection, context.node.setup))
        if not draft.edits:
            raise CallsteerError("The draft has no changes.")
        if not (check := draft_checks.result_of(connection, draft)) or check["failures"]:
            raise CallsteerError("Nothing was published: the draft has to pass its check first.")
        draft.publish(context.user)
    context.node.changed.set()
    return context.go_to("/draft", "Published. Calls in progress finish as they began.")


def discard(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        draft = _seen_draft(context, Draft(connection, context.node.setup))
        places = {digest(edit.place): edit.place for edit in (*draft.edits, *draft.outdated)}
        draft.discard(places.get(context.text("place"), ()) if context.text("place") else None)
    return context.go_to("/draft", "Discarded.")


def check_again(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        draft_checks.forget_result(connection)
    return context.go_to("/draft")


def undo(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        publications.undo(connection, context.number("number"), context.user)
    context.node.changed.set()
    return context.go_to("/draft", "Undone. Calls in progress finish as they began.")


def dismiss(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        publications.dismiss_overridden(connection)
    return context.go_to("/draft")


def _moment(context: RequestContext) -> datetime:
    try:
        at = datetime.fromisoformat(context.text("at")) if context.text("at") else datetime.now(context.zone)
        return at.replace(tzinfo=context.zone).astimezone(UTC)
    except (ValueError, OverflowError):
        raise CallsteerError("The time of the call is not a date and a time.") from None


def converse(context: RequestContext) -> Response:
    """The page carries the call so far, which is played again from its start. Nothing is kept."""
    steps = list(zip(context.texts("kind"), context.texts("given"), strict=False))[:_MAX_STEPS]
    kind, given, error = context.text("do"), context.text("text")[:MAX_TEXT_LENGTH], ""
    if kind == "say" and not words(given):
        error = "Type what the caller says."
    elif kind == "press" and not re.fullmatch(r"[0-9*#]+", given):
        error = "Type the keys first: 0 to 9, * and #."
    elif kind:
        steps.append((kind, given))
    with context.database.reading() as connection:
        draft = Draft(connection, context.node.setup)
    closed = not context.text("at") and datetime.now(UTC).timestamp() < context.node.switches.closed_until
    call = context.text("dialled"), _moment(context), closed, steps
    checks = _checks(context)
    exchanges = context.wait_for(
        checks.preview(CallPreview(draft.setup, draft.version, checks.live_model, *call))
    )
    return context.page(
        "draft_call.html",
        draft=draft,
        steps=steps,
        exchanges=exchanges,
        error=error,
        typed=given if error else "",
    )


ROUTES = [
    get("/draft", show),
    post("/draft/publish", publish, back="/draft"),
    post("/draft/discard", discard, back="/draft"),
    post("/draft/check", check_again, back="/draft"),
    post("/draft/undo", undo, back="/draft"),
    post("/draft/dismiss", dismiss, back="/draft"),
    post("/draft/call", converse, back="/draft", role=Role.VIEWER),
]
