"""Which labelled requests a training learns from, and which it keeps back to test the result.

A review is believed. A caller's answer is worth less, and is believed only if the configuration's own model finds
it plausible or several callers agree, so that neither a slip nor a few pranksters can teach the line nonsense.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from engine.classifier.encoder import open_encoder
from engine.decision import OUT_OF_SCOPE, Action, Decision, NBest
from engine.files import digest
from engine.model_store import ModelStore
from engine.settings import Settings
from engine.text import normalized
from ivr.calllog.model_registry import Labels, nbest_of
from ivr.calllog.reading import IS_REQUEST
from ivr.calllog.schema import answers, calls, reviews, turns
from ivr.learning.callers import few_per_caller

ANSWER_WEIGHT = 0.5
MOST_ANSWERS = 3000
CORROBORATING_CALLERS = 5
_REPEATED_WEIGHT = 0.8
_PLAUSIBLE = 0.03
_LIKELY_FOR_NEW = 0.1  # low, since a new service has few examples yet
_SIMILAR = 0.6  # cosine
_HELD_OUT_EVERY = 6
_MOST_HELD_OUT = 150


class LabelledRequest(NamedTuple):
    call_id: str
    caller: str
    label: str | None  # None: the reviewer could not tell
    nbest: NBest
    text: str  # normalized; a reviewer's transcript, or else what was heard
    labelled: float
    reviewed: bool


def labelled_requests(connection: sa.Connection) -> list[LabelledRequest]:
    """Reviews, then answers about calls that nobody has reviewed; of each the latest first."""
    columns = [column for column in reviews.columns if column.name != "audio"]
    reviewed = connection.execute(sa.select(*columns).order_by(reviews.c.reviewed.desc()))
    answered = connection.execute(
        sa.select(
            calls.c.id, calls.c.request, calls.c.started, answers.c.caller_key, answers.c.label, turns.c.nbest
        )
        .join_from(answers, calls)
        .join(turns, IS_REQUEST)
        .where(answers.c.label.is_not(None), ~sa.exists().where(reviews.c.call_id == calls.c.id))
        .order_by(answers.c.call.desc())
        .limit(MOST_ANSWERS)
    ).all()
    found = [(r.call_id, r, r.transcript or r.nbest[0][0], r.reviewed, True) for r in reviewed]
    found += [(r.id, r, r.request, r.started, False) for r in few_per_caller(answered)]
    return [
        LabelledRequest(call_id, row.caller_key, row.label, nbest_of(row.nbest), normalized(text), *rest)
        for call_id, row, text, *rest in found
    ]


def hold_out(
    requests: Sequence[LabelledRequest], known: Collection[str], salt: object
) -> list[LabelledRequest]:
    """`known` are those that the live model learned from.

    An answer stays held out until newer ones take its place, so that the test grows. A review is somebody's work,
    so the `salt` of each live model draws other ones.
    """
    fresh = [request for request in requests if request.call_id not in known]
    reviewed = sorted((r for r in fresh if r.reviewed), key=lambda r: digest(r.call_id, salt))
    answered = [r for r in fresh if not r.reviewed and int(digest(r.call_id), 16) % _HELD_OUT_EVERY == 0]
    drawn = reviewed[: len(reviewed) // _HELD_OUT_EVERY] + answered
    return sorted(drawn, key=lambda request: -request.labelled)[:_MOST_HELD_OUT]


def newer_service(request: LabelledRequest, decision: Decision, added: Mapping[str, float]) -> str | None:
    """The service that this request seems to be for, if that did not exist when the request was labelled."""
    is_newer = decision.confidence >= _LIKELY_FOR_NEW and added.get(decision.service, 0) > request.labelled
    return decision.service if is_newer and decision.service != request.label else None


def encoder_of(settings: Settings) -> Callable[[str], NDArray[np.float32]]:
    return cache(open_encoder(settings.encoder, ModelStore(settings.models)).encode)


def believed(
    answered: Sequence[LabelledRequest],
    known: Collection[str],
    decide: Callable[[NBest], Decision],
    encode: Callable[[str], NDArray[np.float32]],
) -> Labels:
    """One example for each sentence. Those `known` to the live model were believed before; `decide` knows none."""

    def is_corroborated(request: LabelledRequest) -> bool:
        alike = (r for r in answered if r.label == request.label)
        callers = {r.caller for r in alike if encode(r.text) @ encode(request.text) >= _SIMILAR}
        return len(callers) >= CORROBORATING_CALLERS

    by_text = defaultdict(list)
    for request in answered:
        by_text[request.text].append(request)
    labels = {}
    for same in by_text.values():
        votes = Counter(label for _, label in {(request.caller, request.label) for request in same})
        label, count = votes.most_common(1)[0]
        request = next(request for request in same if request.label == label)
        if 2 * count > votes.total() and (
            request.call_id in known
            or _is_plausible(label, decide(request.nbest))
            or is_corroborated(request)
        ):
            labels[request.call_id] = (
                label,
                _REPEATED_WEIGHT if count >= CORROBORATING_CALLERS else ANSWER_WEIGHT,
            )
    return labels


def _is_plausible(label: str | None, decision: Decision) -> bool:
    if label == OUT_OF_SCOPE:
        return decision.action is not Action.TRANSFER
    return dict(decision.ranking).get(label or "", 0.0) >= _PLAUSIBLE
