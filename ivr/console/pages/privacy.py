"""What is kept, and erasing a caller."""

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import erasure
from ivr.console.accounts import Role
from ivr.console.request_context import RequestContext, get, post


def show(context: RequestContext) -> Response:
    number = context.text("caller")
    with context.database.reading() as connection:
        return context.page(
            "privacy.html", number=number, found=erasure.data_of(connection, number) if number else {}
        )


def erase(context: RequestContext) -> Response:
    if call_id := context.text("call"):
        gone = erasure.erase_call(context.database, call_id, context.user)
    elif caller := context.fields.get("caller"):
        gone = erasure.erase(context.database, caller.replace("\0", ""), context.user)
    else:
        raise CallsteerError("Say whose data to erase.")
    context.node.changed.set()
    return context.go_to(
        "/privacy", f"Erased. Calls: {len(gone.calls)}. Reviewed examples: {len(gone.reviews)}."
    )


ROUTES = [get("/privacy", show, Role.ADMIN), post("/privacy/erase", erase, back="/privacy", role=Role.ADMIN)]
