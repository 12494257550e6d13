"""Two models on the same calls."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.stats import binomtest

from engine.decision import Action, Decision, NBest
from engine.evaluation.accuracy import Evaluation
from engine.labelled import Example
from engine.router import Router
from ivr.learning.rates import Rows, what_if

_CHANCE = 0.1  # a difference that luck gives more often than this is called unclear

Report = dict[str, Any]


def compare(
    live: Router, new: Router, held_out: Sequence[Example], recent: Sequence[NBest], reviews: int
) -> Report:
    tests = [Evaluation(held_out, [router.route(e.nbest) for e in held_out]) for router in (live, new)]
    traffic = [[router.route(nbest) for nbest in recent] for router in (live, new)]
    return {
        "rate": new.settings.max_misroute_rate,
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


def _rates(router: Router, test: Evaluation, traffic: Sequence[Decision], reviews: int) -> Rows:
    requests: list[tuple[float, bool | None]] = [(decision.confidence, None) for decision in traffic]
    requests += zip(test.confidence.tolist(), test.right.tolist(), strict=True)
    # That of N-best lists, by which the comparison goes too.
    threshold = router.route(()).thresholds.transfer
    return what_if(requests, router.settings.max_misroute_rate, threshold, reviews)
