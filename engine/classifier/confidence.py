"""From the kernel classifier's evidence to probabilities: a softmax over the services and "none".

Its few weights are fitted to held-out evidence, which is also how the text as heard and as repaired are
weighed against each other. Ridge scores have much the same scale in any task, so the fit starts from weights
that suit real callers and leaves them only as far as the evidence demands. That matters with a few typed
examples, whose held-out scores say little about callers.
"""

import math
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from engine.classifier.readings import Sample

Array = NDArray[np.float64]

# Each weight, with how far it is expected to stray. The services' come first.
PRIOR = {
    "heard": (1.4, 1.0),
    "repaired": (1.4, 1.0),
    "log_heard": (1.9, 0.7),
    "log_repaired": (1.9, 0.7),
    "unanimous": (5.5, 1.0),
    "none": (11.3, 0.7),
    "none_score": (-2.0, 1.0),
    "nearest_off_topic": (-1.0, 1.0),
    "nearest_on_topic": (-3.6, 1.0),
    "known_unserved": (0.0, 0.3),
}
_OF_SERVICES = 5
_PRIOR_UNSERVED_SHARE = 0.2
# A service's neighbours: at most so many, and at least this share as alike as the nearest.
_NEIGHBOURS, _NEIGHBOUR_SHARE = 20, 0.6
_CAUTION_SPREAD = 0.7
_BOLDNESS_UNDONE = 0.85


def _log_odds(share: float) -> float:
    return math.log(max(share, 0.02) / (1 - share))


def _features(evidence: NDArray[np.float32]) -> Array:
    """[queries, outcomes, weights]. The examples for no service compete as a service does; after them comes none."""
    scores, nearest = evidence[:, :, :2], evidence[:, :, 2]
    features = np.zeros((len(evidence), evidence.shape[1] + 1, len(PRIOR)))
    features[:, :-1, :2] = scores
    # Among many services, a small score already lifts one far above the crowd at zero.
    features[:, :-1, 2:4] = np.log1p(20 * np.maximum(scores, 0))
    features[:, :-1, 4] = np.maximum(scores.min(axis=2) - 0.8, 0)
    features[:, -1, 5] = features[:, -2, 9] = 1
    features[:, -1, 6] = scores[:, -1].mean(axis=1)
    features[:, -1, 7] = nearest[:, -1]
    features[:, -1, 8] = nearest[:, :-1].max(axis=1)
    return features


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Array = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def _odds_of_none(logits: Array) -> Array:
    """As a logarithm, against the best service."""
    odds: Array = np.logaddexp(logits[:, -2], logits[:, -1]) - logits[:, :-2].max(axis=1)
    return odds


def _fitted(features: Array, sample: Sample, prior: Array) -> Array:
    from scipy.optimize import minimize

    spread = np.array([spread for _, spread in PRIOR.values()])
    is_right = np.eye(features.shape[1], dtype=bool)[sample.labels]
    is_right[:, -1] = is_right[:, -2]

    def cost(weights: Array) -> tuple[float, Array]:
        probabilities = _softmax(features @ weights)
        right = probabilities * is_right
        chance = right.sum(axis=1) + 1e-30
        surprise = -sample.importance @ np.log(chance)
        probabilities -= right / chance[:, None]
        gradient = np.tensordot(probabilities * sample.importance[:, None], features, 2)
        strayed = (weights - prior) / spread
        return surprise + strayed @ strayed / 2, gradient + strayed / spread

    bounds = [(0 if index < _OF_SERVICES else None, None) for index in range(len(prior))]
    weights: Array = minimize(cost, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return weights


def _local_caution(odds: Array, nearest: NDArray[np.float32], sample: Sample) -> Array:
    """For each service, by how much the odds of none fall short among the trials of it and its neighbours.

    A fit to the whole line would let services that stand alone vouch for those that crowd each other.
    """
    services = nearest.shape[1]
    members = np.eye(services + 1)[sample.services][:, :-1]
    # Of a service's trials to each other service's examples. With its own left out, a trial says as much.
    alike = (members.T @ nearest) / np.maximum(members.sum(axis=0), 1)[:, None]
    np.fill_diagonal(alike, 0)
    ranked = -np.sort(-alike, axis=1)
    least = np.maximum(ranked[:, min(_NEIGHBOURS, services) - 1], _NEIGHBOUR_SHARE * ranked[:, 0])
    near = ((alike >= least[:, None]) | np.eye(services, dtype=bool)) @ members.T * sample.importance
    is_none, caution = sample.labels == services, np.zeros(services)
    # Each neighbourhood gets the line's share of callers for none, whichever services were left out.
    of_services = members.any(axis=1) * sample.importance
    wanted = near @ ~is_none * (of_services @ is_none) / (of_services @ ~is_none)
    near[:, is_none] *= (wanted / np.maximum(near @ is_none, 1e-9))[:, None]

    near *= odds < 0  # only trials that might be transferred count
    for _ in range(5):  # Newton's method
        chance = 1 / (1 + np.exp(-odds - caution[:, None]))
        slope, curve = (near * (is_none - chance)).sum(axis=1), (near * chance * (1 - chance)).sum(axis=1)
        caution += (slope - caution / _CAUTION_SPREAD**2) / (curve + _CAUTION_SPREAD**-2)
    return caution


@dataclass(frozen=True)
class SoftmaxConfidence:
    weights: Array
    caution: Array | None = None  # by best service: what is added to the log odds of none
    understates: ClassVar[bool] = False

    @classmethod
    def fit(cls, evidence: NDArray[np.float32], sample: Sample) -> Self:
        prior = np.array([weight for weight, _ in PRIOR.values()])
        prior[_OF_SERVICES] += _log_odds(sample.unserved_share) - _log_odds(_PRIOR_UNSERVED_SHARE)
        features = _features(evidence)
        weights = _fitted(features, sample, prior)
        odds, usual = _odds_of_none(features @ weights), _odds_of_none(features @ prior)
        # Held out from a handful, examples look weaker than callers will, and the fit grows bold to make up.
        borderline = (usual > -4) & (usual < -1.5)
        bolder = np.mean((usual - odds)[borderline]) * sample.thinness if borderline.any() else 0.0
        return cls(
            weights,
            np.maximum(
                _local_caution(odds, evidence[:, :-1, 2], sample), max(_BOLDNESS_UNDONE * bolder, 0.0)
            ),
        )

    def probabilities(self, evidence: NDArray[np.float32]) -> Array:
        """[queries, services]"""
        features = _features(evidence)
        if len(self.weights) < len(PRIOR):  # of model format 1
            return _softmax(np.delete(features[..., :-1], -2, axis=1) @ self.weights)[:, :-1]
        logits = features @ self.weights
        if self.caution is not None:
            logits[:, -1] += self.caution[logits[:, :-2].argmax(axis=1)]
        return _softmax(logits)[:, :-2]
