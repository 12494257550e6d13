"""Retraining, and the choice of the live model."""

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.console import cluster
from ivr.console.jobs import progress_of
from ivr.console.visit import Visit, get, post
from ivr.learning import catalogue, rates, review


def show(visit: Visit) -> Response:
    status = visit.node.status
    with visit.database.reading() as connection:
        models, lineage = catalogue.listed(connection), catalogue.lineage(connection)
        live = catalogue.live(connection)
        rate, examples = (live.report["rate"], live.examples) if live else (visit.config.max_misroute_rate, 0)
        version = live.version if live else status.basis
        what_if, recent = rates.of_recent_calls(connection, version, rate, examples)
        nodes = cluster.everyone(connection, visit.node)
        values = {
            "job": progress_of(connection, "training"),
            "labelled": review.count_labelled(connection),
            "fresh": review.count_labelled(connection, since=models[0].trained if models else 0),
        }
    return visit.page(
        "model.html",
        200,
        models=models,
        lineage=lineage,
        outdated={
            m.number: catalogue.conflict(m, visit.config.services, status.basis or m.basis) for m in models
        },
        behind=[name for name, n in nodes.items() if n["phase"] == "ready" and n["model_version"] != version],
        rates=what_if,
        recent=recent,
        **values,
    )


def retrain(visit: Visit) -> Response:
    if not (basis := visit.node.status.basis):
        raise CallsteerError("Callsteer is still starting. Try again in a moment.")
    if not visit.wait_for(visit.jobs.start("training", basis, visit.user)):
        raise CallsteerError("A model is being trained already.")
    return visit.go_to("/model")


def put_live(visit: Visit) -> Response:
    number = visit.number("number")
    with visit.database.writing() as connection:
        catalogue.put_live(connection, number, visit.user)
    visit.node.changed.set()
    return visit.go_to(
        "/model", f"New calls get {catalogue.title(number)} in a few seconds. No call is dropped."
    )


def roll_back(visit: Visit) -> Response:
    with visit.database.writing() as connection:
        catalogue.roll_back(connection, visit.number("number") or 0, visit.user)
        number = catalogue.lineage(connection)[-1]
    visit.node.changed.set()
    return visit.go_to("/model", f"Rolled back to {catalogue.title(number)}.")


ROUTES = [
    get("/model", show),
    post("/model/retrain", retrain, back="/model"),
    post("/model/live", put_live, back="/model"),
    post("/model/rollback", roll_back, back="/model"),
]
