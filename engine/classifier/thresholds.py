"""From `max_misroute_rate` to the confidence at which to transfer."""

import math

import numpy as np
from numpy.typing import NDArray

from engine.decision import Thresholds

Array = NDArray[np.float64]

CONFIRM_FROM = 0.4
# The rate is a mean over calls, but the mix of calls may change. So no single call may risk more than a multiple
# of it, and a smaller multiple where the mix is known only from typed examples.
RISK_MULTIPLE_REAL, RISK_MULTIPLE_TYPED = 12, 5
RISK_MULTIPLE_THIN = 4.25  # the least that typed examples alone can bring it to
# A decision is final without a second pass only at this multiple or below.
RISK_MULTIPLE_UNCHECKED = 3


def wilson_interval(wrong: float, total: float, z: float = 1.96) -> tuple[float, float]:
    """For a proportion; 95% by default."""
    if total <= 0:
        return 0.0, 1.0
    centre = wrong + z * z / 2
    margin = z * math.sqrt(max(wrong * (total - wrong), 0) / total + z * z / 4)
    return max((centre - margin) / (total + z * z), 0.0), min((centre + margin) / (total + z * z), 1.0)


def examples_needed(rate: float) -> int:
    """So many held-out transfers without one mistake show the rate with 95% confidence."""
    return math.ceil(math.log(0.05) / math.log(1 - rate))


def at(transfer: float) -> Thresholds:
    return Thresholds(transfer, min(CONFIRM_FROM, transfer))


def lowest_threshold(
    confidence: Array,
    wrong: Array,
    importance: Array,
    rate: float,
    real: bool,
    understated: bool = False,
    thin: bool = False,
) -> float:
    """Above it, both the expected and the counted held-out mistakes keep the rate.

    `real` says that the trials are real callers, and enough of them to stand for the traffic. An
    `understated` confidence expects more mistakes than it makes, so only the count is held against it.
    `thin` trials are harder than callers will be, and their confidence has been made cautious already.
    """
    floor = max(1 - (RISK_MULTIPLE_REAL if real else RISK_MULTIPLE_TYPED) * rate, 0.5)
    order = np.argsort(-confidence)
    confidence, wrong, importance = confidence[order], wrong[order], importance[order]
    calls = np.cumsum(importance)
    expected, counted = np.cumsum(importance * (1 - confidence)), np.cumsum(importance * wrong)
    mistakes = counted if understated else np.maximum(expected, counted)
    deviation = np.sqrt(rate * calls)
    # The low floor of real callers needs a margin, since a sample is not the traffic.
    kept = np.flatnonzero(mistakes + real * deviation / 2 <= rate * calls)
    lowest = 1.0 if not len(kept) else floor if kept[-1] == len(order) - 1 else float(confidence[kept[-1]])
    # An honest confidence of 1 - rate keeps the rate in any mix. Only clear proof of dishonesty asks for more.
    disproved = (counted > rate * calls + 3 * deviation + 1)[confidence >= 1 - rate][-1:].any()
    return max(lowest if disproved else min(lowest, 1 - rate * (RISK_MULTIPLE_THIN if thin else 1)), floor)
