"""Trains on the configuration and the reviews, and compares the result with the live model. Runs in a child."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from engine.decision import OUT_OF_SCOPE, Hypothesis, NBest
from engine.errors import CallsteerError
from engine.files import digest
from engine.labelled import Example, label_key
from engine.progress import Advance, Progress, silent
from engine.router import Router
from ivr.calllog import model_registry
from ivr.calllog.database import Database, get_state, set_state
from ivr.calllog.reading import Row
from ivr.calllog.schema import calls, reviews, turns
from ivr.config.setup import Setup
from ivr.learning.comparison import compare

HELD_OUT_SHARE = 0.2
MOST_HELD_OUT = 500
RECENT_CALLS = 500


def nbest_of(stored: Sequence[Sequence[Any]]) -> NBest:
    return tuple(Hypothesis(*item) for item in stored)


def split(labelled: Sequence[Row], known: set[str]) -> tuple[list[Row], list[Row]]:
    """To learn from, and to test on. `known` are those that the live model learned from.

    The random sample is the fairest test, so it goes first. What is held out now is learned from next time.
    """
    fresh = [review for review in labelled if review.call_id not in known]
    fresh.sort(key=lambda review: (not review.sampled, digest(review.call_id)))
    size = min(int(HELD_OUT_SHARE * len(labelled)), len(fresh) // 2, MOST_HELD_OUT)
    held_out = {review.call_id for review in fresh[:size]}
    return [review for review in labelled if review.call_id not in held_out], fresh[:size]


def retrain(setup: Setup, database: Database, basis: str, trainer: str) -> int:
    """Returns the new model's number. `basis` is the version of the configuration's own model."""
    labels = {label_key(name): name for name in (*setup.config.services, OUT_OF_SCOPE)}
    with database.reading() as connection:
        columns = reviews.c.call_id, reviews.c.label, reviews.c.transcript, reviews.c.nbest, reviews.c.sampled
        query = sa.select(*columns).where(reviews.c.label.is_not(None)).order_by(reviews.c.started)
        labelled = connection.execute(query).all()
        live = model_registry.live(connection)
        against = live.number if live else None
        known = model_registry.learned_from(connection, against)
        recent = _recent_requests(connection)
        with _scratch(database) as folder:
            live_router = Router.load(model_registry.fetch(connection, live, folder)) if live else None
    # Reviews that were exported into a training file are learned from there, and can test no model.
    exported = {_texts(example.nbest) for example in setup.examples}
    labelled = [review for review in labelled if _texts(nbest_of(review.nbest)) not in exported]
    usable = [review for review in labelled if label_key(review.label) in labels]
    if not usable:
        raise CallsteerError("There is nothing new to learn from: review some calls first.")
    learned, held_out = split(usable, known)

    # Only the words that were heard, never the audio: what training hears is cached, out of erasure's reach.
    def examples(rows: Sequence[Row]) -> list[Example]:
        return [Example(labels[label_key(r.label)], r.transcript, None, nbest_of(r.nbest)) for r in rows]

    progress = _reporting(database)
    router = Router.train([*setup.examples, *examples(learned)], setup.engine_settings, progress)
    with progress("Comparing with the live model", 1):
        report = compare(
            live_router or setup.router(silent), router, examples(held_out), recent, len(learned)
        )
    report |= {
        "against": against,
        "sampled": sum(review.sampled for review in held_out),
        "left_out": len(labelled) - len(usable),
        "warnings": router.warnings,
    }
    ids = [review.call_id for review in learned]
    with _scratch(database) as folder:
        router.save(folder / "model.npz")
        content = (folder / "model.npz").read_bytes()
    with database.writing() as connection:
        if not set(ids) <= set(connection.scalars(sa.select(reviews.c.call_id))):
            raise CallsteerError(
                "A caller was erased during training, so the model was dropped. Train again."
            )
        return model_registry.add(
            connection,
            content,
            version=router.version,
            basis=basis,
            trainer=trainer,
            examples=len(ids),
            services=router.services,
            report=report,
            learned_from=ids,
        )


def _recent_requests(connection: sa.Connection) -> list[NBest]:
    """Not reviewed, and so learned from by no model."""
    is_request = sa.and_(turns.c.call == calls.c.number, turns.c.position == calls.c.request_turn)
    query = sa.select(turns.c.nbest).join(calls, is_request).where((calls.c.priority + 0).is_not(None))
    return list(map(nbest_of, connection.scalars(query.order_by(calls.c.number.desc()).limit(RECENT_CALLS))))


def _texts(nbest: NBest) -> frozenset[str]:
    return frozenset(hypothesis.text.strip() for hypothesis in nbest)


@contextmanager
def _scratch(database: Database) -> Iterator[Path]:
    """In the data folder, since a model holds callers' words."""
    with tempfile.TemporaryDirectory(prefix=model_registry.SCRATCH, dir=database.folder) as folder:
        yield Path(folder)


def _reporting(database: Database) -> Progress:
    @contextmanager
    def progress(description: str, total: int) -> Iterator[Advance]:
        with database.writing() as connection:
            set_state(connection, "training", get_state(connection, "training") | {"step": description})
        with silent(description, total) as advance:
            yield advance

    return progress
