"""Two models on the same calls, and what other misroute rates would do."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import binomtest

from engine.classifier.thresholds import examples_needed, lowest_threshold
from engine.decision import Action, Decision, NBest
from engine.evaluation import Evaluation
from engine.labelled import Example
from engine.router import Router

RATES = (0.005, 0.01, 0.02, 0.05, 0.1)
_CHANCE = 0.1  # a difference that luck gives more often than this is called unclear

Report = dict[str, Any]


def compare(
    live: Router, new: Router, held_out: Sequence[Example], recent: Sequence[NBest], reviews: int
) -> Report:
    tests = [Evaluation(held_out, [router.route(e.nbest) for e in held_out]) for router in (live, new)]
    traffic = [[router.route(nbest) for nbest in recent] for router in (live, new)]
    return {
        "held_out": len(held_out),
        "recent": len(recent),
        "live": _scores(tests[0], traffic[0]),
        "new": _scores(tests[1], traffic[1]),
        "verdict": _verdict(*tests),
        "rates": _rates(new, tests[1], traffic[1], reviews),
    }


def _scores(test: Evaluation, traffic: Sequence[Decision]) -> dict[str, int]:
    pairs = list(zip(test.right, test.transferred, strict=True))
    return {
        "right": sum(bool(right) for right, _ in pairs),
        "straight": sum(bool(right and sent) for right, sent in pairs),
        "misrouted": sum(bool(sent and not right) for right, sent in pairs),
        "recent_straight": sum(decision.action is Action.TRANSFER for decision in traffic),
    }


def _verdict(live: Evaluation, new: Evaluation) -> str:
    """A sign test over the calls on which they differ. A misroute is worse than a question."""
    before, after = (np.where(test.right, 1, -1) * test.transferred for test in (live, new))
    gained, lost = int((after > before).sum()), int((after < before).sum())
    if gained == lost or binomtest(gained, gained + lost).pvalue > _CHANCE:
        return "unclear"
    return "better" if gained > lost else "worse"


def _rates(router: Router, test: Evaluation, traffic: Sequence[Decision], reviews: int) -> list[Report]:
    """By the engine's own rule, with the confidences taken at their word where calls have no label."""
    decisions = [*test.decisions, *traffic]
    if not decisions:
        return []
    confidence = np.array([decision.confidence for decision in decisions])
    wrong = np.concatenate([1.0 - test.right, 1 - confidence[len(test.decisions) :]], dtype=np.float64)
    own_rate, own = router.settings.max_misroute_rate, decisions[0].thresholds.transfer
    rows = []
    for rate in sorted({*RATES, own_rate}):
        real = reviews >= examples_needed(rate)
        threshold = lowest_threshold(confidence, wrong, np.ones(len(wrong)), rate, real)
        threshold = (
            own if rate == own_rate else max(threshold, own) if rate < own_rate else min(threshold, own)
        )
        sent = confidence >= threshold
        rows.append(
            {
                "rate": rate,
                "configured": rate == own_rate,
                "threshold": threshold,
                "straight": float(sent.mean()),
                "misrouted": float(wrong[sent].mean()) if sent.any() else 0.0,
            }
        )
    return rows
