"""What the line has measured and learned, and the choice of the live model."""

import sqlalchemy as sa
from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import model_registry
from ivr.console.request_context import RequestContext, get, post
from ivr.control import cluster
from ivr.control.model_jobs import progress_of
from ivr.learning import rates, review, schedule, topics


def show(context: RequestContext) -> Response:
    node, config = context.node, context.config
    with context.database.reading() as connection:
        models, live = model_registry.listed(connection), model_registry.live(connection)
        rate, examples = config.max_misroute_rate, live.examples if live else 0
        what_if, recent = rates.of_recent_calls(connection, rate, examples)
        job = progress_of(connection, "training")
        nodes = cluster.node_statuses(connection, node)
        values: dict[str, object] = {
            "lineage": model_registry.lineage(connection),
            "labelled": review.count_labelled(connection),
            "fresh": review.count_labelled(connection, since=job.get("began", 0)),
            "callers": schedule.new_callers(connection, job.get("began", 0)),
            "callers_needed": schedule.callers_needed(connection),
            "said": _requests(connection, [d[0] for m in models for d in m.report.get("differences", ())]),
            "moves": topics.moves(connection, config.services),
        }
    number = live.number if live else None
    behind = [name for name, n in nodes.items() if n["phase"] == "ready" and n.get("model_number") != number]
    values |= {
        "models": models,
        "live": live,
        "job": job,
        "behind": behind,
        "rates": what_if,
        "recent": recent,
    }
    return context.page("model.html", 200, measured=node.measurements, **values)


def _requests(connection: sa.Connection, call_ids: list[str]) -> dict[str, str]:
    """Of those that have not expired or been erased."""
    examples = model_registry.examples_of(connection, dict.fromkeys(call_ids, (None, 0)))
    return {call_id: example.text or example.nbest[0].text for call_id, example in examples.items()}


def retrain(context: RequestContext) -> Response:
    if not context.node.status.model_version:
        raise CallsteerError("Callsteer is still starting. Try again in a moment.")
    if not context.wait_for(context.jobs.start("training", context.user)):
        raise CallsteerError("A model is being trained already.")
    return context.go_to("/model")


def put_live(context: RequestContext) -> Response:
    number = context.number("number")
    with context.database.writing() as connection:
        model_registry.put_live(connection, number, context.user)
    context.node.changed.set()
    return context.go_to(
        "/model", f"New calls get {model_registry.title(number)} in a few seconds. No call is dropped."
    )


def roll_back(context: RequestContext) -> Response:
    with context.database.writing() as connection:
        model_registry.roll_back(connection, context.number("number") or 0, context.user)
        number = model_registry.lineage(connection)[-1]
    context.node.changed.set()
    return context.go_to("/model", f"Rolled back to {model_registry.title(number)}.")


ROUTES = [
    get("/model", show),
    post("/model/retrain", retrain, back="/model"),
    post("/model/live", put_live, back="/model"),
    post("/model/rollback", roll_back, back="/model"),
]
