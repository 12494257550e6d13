"""What another `max_misroute_rate` would do."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from engine.classifier.thresholds import examples_needed, lowest_threshold
from engine.labelled import label_key
from ivr.calllog.schema import calls, reviews, turns

RATES = (0.005, 0.01, 0.02, 0.05, 0.1)
_RECENT_CALLS = 1000

Rows = list[dict[str, Any]]


def what_if(
    requests: Sequence[tuple[float, bool | None]], own_rate: float, own_threshold: float, real_examples: int
) -> Rows:
    """By the engine's own rule. A request is its confidence and, if it was reviewed, whether it was right."""
    if not requests:
        return []
    confidence = np.array([confidence for confidence, _ in requests], np.float64)
    wrong = np.array([1 - (chance if right is None else right) for chance, right in requests], np.float64)
    rows = []
    for rate in sorted({*RATES, own_rate}):
        threshold = own_threshold
        if rate != own_rate:
            found = lowest_threshold(
                confidence, wrong, np.ones(len(wrong)), rate, real_examples >= examples_needed(rate)
            )
            threshold = max(found, own_threshold) if rate < own_rate else min(found, own_threshold)
        sent = confidence >= threshold
        rows.append(
            {
                "rate": rate,
                "configured": rate == own_rate,
                "threshold": threshold,
                "straight": float(sent.mean()),
                "misrouted": float(wrong[sent].mean()) if sent.any() else None,
            }
        )
    return rows


def of_recent_calls(
    connection: sa.Connection, version: str, own_rate: float, real_examples: int
) -> tuple[Rows, int]:
    """For the model of this version, from the latest calls that it took, and how many those are."""
    latest = sa.select(calls).order_by(calls.c.number.desc()).limit(_RECENT_CALLS).subquery()
    query = (
        sa.select(latest.c.confidence, latest.c.guess, reviews.c.label, turns.c.thresholds)
        .join(turns, sa.and_(turns.c.call == latest.c.number, turns.c.position == latest.c.request_turn))
        .outerjoin(reviews, reviews.c.call_id == latest.c.id)
        .where(latest.c.model_version == version, turns.c.asks_for_person == sa.false())
    )
    rows = connection.execute(query).all()
    requests = [
        (r.confidence, None if r.label is None else label_key(r.label) == label_key(r.guess)) for r in rows
    ]
    # A first pass is held to a higher threshold than the final decision.
    final = min((row.thresholds[0] for row in rows), default=1.0)
    return what_if(requests, own_rate, final, real_examples), len(rows)
