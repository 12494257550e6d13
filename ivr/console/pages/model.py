"""Retraining, and the choice of the live model."""

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import model_registry
from ivr.console.request_context import RequestContext, get, post
from ivr.control import cluster
from ivr.control.model_jobs import progress_of
from ivr.learning import rates, review


def show(context: RequestContext) -> Response:
    status = context.node.status
    with context.database.reading() as connection:
        models, lineage = model_registry.listed(connection), model_registry.lineage(connection)
        live = model_registry.live(connection)
        rate, examples = (
            (live.report["rate"], live.examples) if live else (context.config.max_misroute_rate, 0)
        )
        version = live.version if live else status.basis
        what_if, recent = rates.of_recent_calls(connection, version, rate, examples)
        nodes = cluster.node_statuses(connection, context.node)
        values = {
            "job": progress_of(connection, "training"),
            "labelled": review.count_labelled(connection),
            "fresh": review.count_labelled(connection, since=models[0].trained if models else 0),
        }
    return context.page(
        "model.html",
        200,
        models=models,
        lineage=lineage,
        outdated={
            m.number: model_registry.conflict(m, context.config.services, status.basis or m.basis)
            for m in models
        },
        behind=[name for name, n in nodes.items() if n["phase"] == "ready" and n["model_version"] != version],
        rates=what_if,
        recent=recent,
        **values,
    )


def retrain(context: RequestContext) -> Response:
    if not (basis := context.node.status.basis):
        raise CallsteerError("Callsteer is still starting. Try again in a moment.")
    if not context.wait_for(context.jobs.start("training", basis, context.user)):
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
