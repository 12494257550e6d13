"""What is kept, and erasing a caller."""

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import erasure
from ivr.console.visit import Visit, get, post


def show(visit: Visit) -> Response:
    number = visit.text("caller")
    with visit.database.reading() as connection:
        return visit.page(
            "privacy.html", number=number, found=erasure.traces(connection, number) if number else {}
        )


def erase(visit: Visit) -> Response:
    if call_id := visit.text("call"):
        gone = erasure.erase_call(visit.database, call_id, visit.user)
    elif caller := visit.fields.get("caller"):
        gone = erasure.erase(visit.database, caller.replace("\0", ""), visit.user)
    else:
        raise CallsteerError("Say whose data to erase.")
    visit.node.changed.set()
    return visit.go_to(
        "/privacy", f"Erased. Calls: {len(gone.calls)}. Reviewed examples: {len(gone.reviews)}."
    )


ROUTES = [get("/privacy", show), post("/privacy/erase", erase, back="/privacy")]
