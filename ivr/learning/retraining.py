"""One training: chooses the examples, trains, compares with the live model, and perhaps goes live. Runs in a child."""

import tempfile
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import sqlalchemy as sa

from engine.decision import OUT_OF_SCOPE, NBest
from engine.errors import CallsteerError
from engine.labelled import label_key
from engine.progress import Advance, Progress, silent
from engine.router import Router
from ivr.calllog import model_registry
from ivr.calllog.database import SYSTEM, Database, get_state, set_state
from ivr.calllog.model_registry import Labels, nbest_of
from ivr.calllog.reading import IS_REQUEST
from ivr.calllog.schema import calls, turns
from ivr.config.learned import Learned, fingerprints, hypotheses_key
from ivr.config.setup import Setup
from ivr.dialogue.expected import ExpectedConversations
from ivr.dialogue.requests import holds_request
from ivr.learning import selection, services
from ivr.learning.comparison import Paired, Report, compare
from ivr.learning.measurement import Measurements, measure
from ivr.learning.selection import LabelledRequest

RECENT_CALLS = 300
_UNSERVED_STEP = 0.12


def retrain(setup: Setup, database: Database, trainer: str) -> int | None:
    """Returns the new model's number. Only the line's own training goes live unasked."""
    progress = _reporting(database)
    with database.reading() as connection:
        against = model_registry.lineage(connection)[-1]
        known = model_registry.learned_from(connection, against)
        live_setup = setup.with_learned(model_registry.learned(connection, against))
        requests = _usable(selection.labelled_requests(connection), setup)
        recent, added = _recent_requests(connection), services.added(connection)
        measured = measure(connection, setup.config.max_misroute_rate)

    exported = {hypotheses_key(example.nbest) for example in setup.examples if example.nbest}
    # Reviews that were exported into a training file can test no model, since every model has learned from them.
    in_files = [r for r in requests if r.reviewed and hypotheses_key(r.nbest) in exported]
    others = [r for r in requests if r.label and hypotheses_key(r.nbest) not in exported]
    base = setup.with_learned(Learned()).router(progress).with_threshold(None)
    with progress("Choosing examples", 1):
        labels, held_out = _choose(others, base, known, against, added)
    labels = {request.call_id: (request.label, 1.0) for request in in_files} | dict(labels)
    if not labels and not known:
        if trainer == SYSTEM:
            return None
        raise CallsteerError("There is nothing to learn from yet: review some calls first.")

    with database.reading() as connection:
        examples = model_registry.examples_of(connection, labels)
    learned = Learned(
        services=fingerprints(setup.config.services),
        unserved_share=_unserved_share(
            measured, live_setup.learned.unserved_share, base.settings.unserved_share
        ),
        examples=tuple(examples.values()),
    )
    new = setup.with_learned(learned).train(progress)
    with progress("Comparing with the live model", 1):
        threshold = measured.threshold if setup.config.learning.spot_checks else None
        live = live_setup.router(silent) if against else base
        labelled = {request.call_id for request in requests} | known.keys()
        report = _compared([r.with_threshold(threshold) for r in (live, new)], held_out, recent, labelled)
        report["failures"] = _failures(setup, new, threshold)
    report |= _changes(known, labels) | {"against": against, "warnings": new.warnings}
    report["doubted"] = len(others) + len(in_files) - len(held_out) - len(labels)
    return _store(database, new, learned, labels, trainer, report)


def _usable(requests: Sequence[LabelledRequest], setup: Setup) -> list[LabelledRequest]:
    """Under the present spelling of their labels. "Um" is nobody's request, whatever its label."""
    labels = {label_key(name): name for name in (*setup.config.services, OUT_OF_SCOPE)}
    return [
        request._replace(label=request.label and labels[label_key(request.label)])
        for request in requests
        if (request.reviewed or setup.config.learning.retrain)
        and (not request.label or label_key(request.label) in labels)
        and (request.label in (None, OUT_OF_SCOPE) or holds_request(request.text, setup.vocabulary))
    ]


def _choose(
    requests: Sequence[LabelledRequest],
    base: Router,
    known: Labels,
    against: int | None,
    added: dict[str, float],
) -> tuple[Labels, list[LabelledRequest]]:
    """To learn from, and to test on."""
    newest = max(added.values(), default=0)
    decide = cache(base.route)
    outdated = {
        request.call_id
        for request in requests
        if request.labelled < newest
        and (request.label == OUT_OF_SCOPE or not request.reviewed)
        and selection.newer_service(request, decide(request.nbest), added)
    }
    current = [request for request in requests if request.call_id not in outdated]
    held_out = selection.hold_out(current, known, against)
    taught = [request for request in current if request not in held_out]
    reviews = {request.call_id: (request.label, 1.0) for request in taught if request.reviewed}
    settled = {request.text for request in taught if request.reviewed}
    answered = [request for request in taught if request.text not in settled]
    encode = selection.encoder_of(base.settings)
    return reviews | dict(selection.believed(answered, known, decide, encode)), held_out


def _unserved_share(measured: Measurements, live: float | None, assumed: float) -> float | None:
    """It shifts every confidence, which the threshold then has to follow, so it changes only by large steps."""
    if measured.threshold is None or measured.unserved is None:
        return live
    share = min(max(round(measured.unserved.estimate, 2), 0.02), 0.6)
    return share if abs(share - (live or assumed)) > _UNSERVED_STEP else live


def _recent_requests(connection: sa.Connection) -> dict[str, NBest]:
    query = sa.select(calls.c.id, turns.c.nbest).join(turns, IS_REQUEST).where(~turns.c.asks_for_person)
    latest = connection.execute(query.order_by(calls.c.number.desc()).limit(RECENT_CALLS))
    return {call_id: nbest_of(nbest) for call_id, nbest in latest}


def _compared(
    routers: Sequence[Router],
    held_out: Sequence[LabelledRequest],
    recent: dict[str, NBest],
    labelled: Collection[str],
) -> Report:
    def paired(call_id: str, label: str | None, nbest: NBest) -> Paired:
        return Paired(call_id, label, *(router.route(nbest) for router in routers))

    unlabelled = [
        paired(call_id, None, nbest) for call_id, nbest in recent.items() if call_id not in labelled
    ]
    tests = [paired(request.call_id, request.label, request.nbest) for request in held_out]
    return compare(tests, unlabelled, 1 - len(unlabelled) / max(len(recent), 1), len(labelled))


def _failures(setup: Setup, router: Router, threshold: float | None) -> list[str]:
    """Of conversations.yaml. One that fails only by the measured threshold is not the model's fault."""
    if not setup.conversations_path.exists():
        return []
    expected = ExpectedConversations(setup)
    runs = zip(*(expected.run(router.with_threshold(t).route) for t in (None, threshold)), strict=True)
    return [f"{own.name}: {measured.failure}" for own, measured in runs if own.failure and measured.failure]


def _changes(before: Labels, after: Labels) -> Report:
    gained = [label for key, (label, _) in after.items() if label and before.get(key, [None])[0] != label]
    return {
        "gained": dict(Counter(gained).most_common()),
        "dropped": len(before.keys() - after.keys()),
        "reviews": sum(weight == 1 for _, weight in after.values()),
    }


def _store(
    database: Database, router: Router, learned: Learned, labels: Labels, trainer: str, report: Report
) -> int:
    # In the data folder, since a model holds callers' words.
    with tempfile.TemporaryDirectory(prefix=model_registry.SCRATCH, dir=database.folder) as folder:
        router.save(path := Path(folder, "model.npz"))
        content = path.read_bytes()
    with database.writing() as connection:
        report["held_back"] = trainer == SYSTEM and _objection(report, model_registry.lineage(connection)[-1])
        number = model_registry.add(
            connection,
            labels,
            content=content,
            version=router.version,
            trainer=trainer,
            services=learned.services,
            unserved_share=learned.unserved_share,
            report=report,
        )
        # A caller may have been erased during the training.
        model_registry.forget(connection, labels.keys() - model_registry.examples_of(connection, labels))
        if trainer == SYSTEM and not report["held_back"]:
            model_registry.put_live(connection, number, trainer)
    return number


def _objection(report: Report, live: int | None) -> str:
    if report["failures"]:
        return "it fails conversations.yaml"
    if not report["no_worse"]:
        return "the calls that neither learned from did not show it to be at least as good"
    return "another model was put live during its training" if live != report["against"] else ""


def _reporting(database: Database) -> Progress:
    @contextmanager
    def progress(description: str, total: int) -> Iterator[Advance]:
        with database.writing() as connection:
            set_state(connection, "training", get_state(connection, "training") | {"step": description})
        with silent(description, total) as advance:
            yield advance

    return progress
