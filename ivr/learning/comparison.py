"""Whether a new model serves callers better than the live one, by requests that neither learned from.

A caller sent straight to the right service scores 1, a question 0 and a misroute -4. Labelled requests are mostly
the doubtful ones, so they stand only for their own share of the traffic, and unlabelled ones for the rest.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.decision import Action, Decision

_MISROUTE_COST = 4
_DEVIATIONS = 1.645  # luck gives a difference this large, in a given direction, once in twenty times
_NEGLIGIBLE = 0.01  # a point of callers sent straight
_TOLERATED = 0.02  # of an apparent loss that is well within luck, or small gains would never add up
_LEAST_COMPARED = 20
_MOST_LISTED = 30

Report = dict[str, Any]


class Paired(NamedTuple):
    call_id: str
    label: str | None
    live: Decision
    new: Decision

    def chance_of(self, service: str) -> float:
        """Without a label, models that agree on the service are given the benefit of the doubt."""
        if self.label:
            return float(service == self.label)
        chances = [dict(decision.ranking).get(service, 0.0) for decision in (self.live, self.new)]
        return max(chances) if self.live.service == self.new.service else sum(chances) / 2

    @property
    def gain(self) -> float:
        live, new = (_sent_to(decision) for decision in (self.live, self.new))
        return self._score(new) - self._score(live)

    def _score(self, sent_to: str | None) -> float:
        return (1 + _MISROUTE_COST) * self.chance_of(sent_to) - _MISROUTE_COST if sent_to else 0.0


def _sent_to(decision: Decision) -> str | None:
    return decision.service if decision.action is Action.TRANSFER else None


def compare(
    held_out: Sequence[Paired], recent: Sequence[Paired], labelled_share: float, labels: int
) -> Report:
    """`labels` is the number of labelled requests, of which some were held out."""
    share = 0.0 if not held_out else labelled_share if recent else 1.0
    strata = [(weight, pairs) for weight, pairs in ((share, held_out), (1 - share, recent)) if pairs]
    gain = sum(weight * float(np.mean([pair.gain for pair in pairs])) for weight, pairs in strata)
    margin = _DEVIATIONS * math.sqrt(sum(weight**2 * _variance_of_mean(pairs) for weight, pairs in strata))
    differing = [pair for pair in (*held_out, *recent) if _sent_to(pair.live) != _sent_to(pair.new)]
    is_enough = len(held_out) + len(recent) >= _LEAST_COMPARED
    verdict, needed = "unclear", _LEAST_COMPARED
    if is_enough and abs(gain) > margin:
        verdict = "better" if gain > 0 else "worse"
    elif is_enough and (not differing or abs(gain) + margin <= _NEGLIGIBLE):
        verdict = "same"
    else:
        needed = max(needed, round(labels * ((margin / max(abs(gain), _NEGLIGIBLE)) ** 2 - 1)))
    return {
        "verdict": verdict,
        "reviews_needed": -(-needed // 10) * 10,
        "no_worse": is_enough and gain >= -min(margin / 2, _TOLERATED),
        "held_out": len(held_out),
        "recent": len(recent),
        "live": _counts([(pair.live, pair.label) for pair in (*held_out, *recent)]),
        "new": _counts([(pair.new, pair.label) for pair in (*held_out, *recent)]),
        "differing": len(differing),
        # By ID alone, so that expiry and erasure need not look here.
        "differences": [
            [pair.call_id, pair.label, _sent_to(pair.live), _sent_to(pair.new)]
            for pair in sorted(differing, key=lambda pair: pair.gain)[:_MOST_LISTED]
        ],
    }


def _variance_of_mean(pairs: Sequence[Paired]) -> float:
    """With one call more that differs, since a few that are treated alike do not show that all are."""
    return float(np.var([pair.gain for pair in pairs])) / len(pairs) + 1 / len(pairs) ** 2


def _counts(decisions: Sequence[tuple[Decision, str | None]]) -> dict[str, int]:
    labelled = [(decision.service, _sent_to(decision), label) for decision, label in decisions if label]
    return {
        "right": sum(best == label for best, _, label in labelled),
        "straight": sum(sent == label for _, sent, label in labelled),
        "misrouted": sum(sent not in (None, label) for _, sent, label in labelled),
        "recent_straight": sum(bool(_sent_to(decision)) for decision, label in decisions if not label),
    }
