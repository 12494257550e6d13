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
_MOST_CROWDED, _NEIGHBOURS, _UNCROWDED = 25, 5, 0.01
_BOLDNESS_UNDONE = 0.8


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


def _of_the_crowded(nearest: NDArray[np.float32], sample: Sample) -> Array:
    """The trials' importance, where only the services with the closest neighbours count in full.

    Else many services that stand alone would vouch for the few that crowd each other.
    """
    services = nearest.shape[1]
    if services <= _MOST_CROWDED:
        return sample.importance
    members = np.eye(services + 1)[sample.services][:, :-1]
    alike = (members.T @ nearest) / np.maximum(members.sum(axis=0), 1)[:, None]
    np.fill_diagonal(alike, 0)
    crowding = np.sort(alike, axis=1)[:, -_NEIGHBOURS:].mean(axis=1)
    crowded = np.isin(sample.services, np.argsort(-crowding)[:_MOST_CROWDED])
    importance = sample.importance * np.where(crowded, 1, _UNCROWDED)
    # Callers for none keep their share, and each kind its share of that.
    is_none, left_out = sample.labels == services, sample.labels != sample.services
    kept = importance[~is_none].sum() / sample.importance[~is_none].sum()
    for kind in (is_none & left_out, is_none & ~left_out):
        if kind.any():
            importance[kind] *= kept * sample.importance[kind].sum() / importance[kind].sum()
    return importance


@dataclass(frozen=True)
class SoftmaxConfidence:
    weights: Array
    understates: ClassVar[bool] = False

    @classmethod
    def fit(cls, evidence: NDArray[np.float32], sample: Sample) -> Self:
        prior = np.array([weight for weight, _ in PRIOR.values()])
        prior[_OF_SERVICES] += _log_odds(sample.unserved_share) - _log_odds(_PRIOR_UNSERVED_SHARE)
        features = _features(evidence)
        importance = _of_the_crowded(evidence[:, :-1, 2], sample)
        weights = _fitted(features, sample._replace(importance=importance), prior)
        # Held out from a handful, examples look weaker than callers will, and the fit grows bold to make up.
        odds, usual = _odds_of_none(features @ weights), _odds_of_none(features @ prior)
        borderline = importance * (usual > -4) * (usual < -1.5)
        bolder = float((usual - odds) @ borderline / max(borderline.sum(), 1e-9))
        weights[_OF_SERVICES] += _BOLDNESS_UNDONE * sample.thinness * max(bolder, 0.0) + sample.caution
        return cls(weights)

    def probabilities(self, evidence: NDArray[np.float32]) -> Array:
        """[queries, services]"""
        features = _features(evidence)
        if len(self.weights) < len(PRIOR):  # of model format 1
            return _softmax(np.delete(features[..., :-1], -2, axis=1) @ self.weights)[:, :-1]
        return _softmax(features @ self.weights)[:, :-2]
