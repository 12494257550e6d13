"""What another `max_misroute_rate` would do."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from engine.classifier.thresholds import examples_needed, lowest_threshold
from engine.labelled import label_key
from ivr.calllog.schema import answers, calls, reviews, turns

RATES = (0.005, 0.01, 0.02, 0.05, 0.1)
_RECENT_CALLS = 1000
_PRESENT_CALLS = 30

Rows = list[dict[str, Any]]


def what_if(
    requests: Sequence[tuple[float, bool | None]], own_rate: float, own_threshold: float, real_examples: int
) -> Rows:
    """By the engine's own rule. A request is its confidence and, if that is known, whether it was right."""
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


def of_recent_calls(connection: sa.Connection, own_rate: float, real_examples: int) -> tuple[Rows, int]:
    """From the latest requests, and how many those are."""
    latest = sa.select(calls).order_by(calls.c.number.desc()).limit(_RECENT_CALLS).subquery()
    query = (
        sa.select(latest.c.confidence, latest.c.guess, reviews.c.label, answers.c.agreed, turns.c.thresholds)
        .join(turns, sa.and_(turns.c.call == latest.c.number, turns.c.position == latest.c.request_turn))
        .outerjoin(reviews, reviews.c.call_id == latest.c.id)
        .outerjoin(answers, answers.c.call == latest.c.number)
        .where(turns.c.asks_for_person == sa.false())
    )
    rows = connection.execute(query.order_by(latest.c.number.desc())).all()
    requests = [
        (r.confidence, label_key(r.label) == label_key(r.guess) if r.label else r.agreed) for r in rows
    ]
    # A first pass is held to a higher threshold than the final decision.
    final = min((row.thresholds[0] for row in rows[:_PRESENT_CALLS]), default=1.0)
    return what_if(requests, own_rate, final, real_examples), len(rows)
