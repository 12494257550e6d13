"""The confidence at which to transfer, from how often this line's callers agreed with each confidence.

The chance that a guess is right is taken as logistic in the log odds of its confidence. Who is asked depends on
the confidence and on chance alone, so the answers need no correction for it, and those of doubtful callers, who are all
asked, tell how far to trust the sure ones. The latest calls count most, so that a change of traffic shows soon.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.classifier.thresholds import RISK_MULTIPLE_REAL

MISTAKEN_ANSWERS = 0.02  # the share of yeses and noes that are assumed to be slips or misheard
LEAST_REQUESTS = 100
_ANSWER_HALF_LIFE = 400  # calls
_MIX_HALF_LIFE = 150
_CERTAINTY = 0.7  # with which the rate is kept

# The curves considered. Before any answer, the confidence is expected to be about honest.
_SLOPES, _OFFSETS = (grid.ravel() for grid in np.meshgrid(np.linspace(0.3, 1.7, 15), np.linspace(-3, 3, 31)))
_LOG_PRIOR = -(((_SLOPES - 0.9) / 0.2) ** 2) / 2 - (_OFFSETS / 0.8) ** 2 / 2


def transfer_threshold(
    confidences: Sequence[float], agreed: Sequence[bool | None], weights: Sequence[float], rate: float
) -> float | None:
    """From requests, latest first. None while they are too few."""
    if len(confidences) < LEAST_REQUESTS:
        return None
    confidence, age = np.clip(confidences, 1e-4, 1 - 1e-4), np.arange(len(confidences))
    right = 1 / (1 + np.exp(-np.outer(np.log(confidence / (1 - confidence)), _SLOPES) - _OFFSETS))
    belief = _belief(right, agreed, np.array(weights) * 0.5 ** (age / _ANSWER_HALF_LIFE))

    order = np.argsort(-confidence)
    calls = 0.5 ** (age[order, None] / _MIX_HALF_LIFE)
    rates = np.cumsum(calls * (1 - right[order]), axis=0) / np.cumsum(calls, axis=0)
    kept = int(((rates <= rate) @ belief >= _CERTAINTY).sum())
    lowest = confidence[order[kept - 1]] if kept else 1.0
    return float(np.clip(round(lowest, 3), max(1 - RISK_MULTIPLE_REAL * rate, 0.5), 1.0))


def _belief(
    right: NDArray[np.float64], agreed: Sequence[bool | None], weights: NDArray[np.float64]
) -> NDArray[np.float64]:
    """The probability of each curve."""
    yes = MISTAKEN_ANSWERS + (1 - 2 * MISTAKEN_ANSWERS) * right
    said_yes, said_no = (weights * [answer is value for answer in agreed] for value in (True, False))
    log = _LOG_PRIOR + said_yes @ np.log(yes) + said_no @ np.log(1 - yes)
    odds: NDArray[np.float64] = np.exp(log - log.max())
    return odds / float(odds.sum())
