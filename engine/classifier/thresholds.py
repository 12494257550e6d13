"""From `max_misroute_rate` to the confidence at which to transfer."""

import math

import numpy as np
from numpy.typing import NDArray

from engine.decision import Thresholds

Array = NDArray[np.float64]

CONFIRM_FROM = 0.4
# The rate is a mean over calls, but the mix of calls may change. So no single call may risk more than a multiple
# of it, and a smaller multiple where the mix is known only from typed examples.
RISK_MULTIPLE_REAL, RISK_MULTIPLE_TYPED = 15, 7
# A decision is final without a second hearing only at this multiple or below.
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


def choose_thresholds(
    confidence: Array, right: NDArray[np.bool_], importance: Array, rate: float, real: bool
) -> Thresholds:
    """The lowest threshold above which both the expected and the counted held-out mistakes keep the rate."""
    floor = max(1 - (RISK_MULTIPLE_REAL if real else RISK_MULTIPLE_TYPED) * rate, 0.5)
    # Calls at or above this keep the rate whatever the mix, as long as the confidence is honest.
    ceiling = max(1 - rate, floor)
    order = np.argsort(-confidence)
    confidence, right, importance = confidence[order], right[order], importance[order]
    calls = np.cumsum(importance)
    expected, counted = np.cumsum(importance * (1 - confidence)), np.cumsum(importance * ~right)
    # One standard deviation of margin, since the sample is not the traffic.
    kept = np.maximum(expected, counted) + np.sqrt(rate * calls) / 2 <= rate * calls
    if not kept.any():
        disproved = counted[confidence >= ceiling][-1:] > rate * calls[confidence >= ceiling][-1:] + 3
        return at(1.0 if disproved.any() else ceiling)
    lowest = np.flatnonzero(kept)[-1]
    return at(floor if lowest == len(order) - 1 else max(float(confidence[lowest]), floor))
