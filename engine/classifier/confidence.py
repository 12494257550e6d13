"""From the kernel classifier's evidence to probabilities: a softmax over the services and "none".

Its few weights are fitted to held-out evidence, which is also how the text as heard and as repaired are
weighed against each other. Ridge scores have much the same scale in any task, so the fit starts from weights
that suit real callers and leaves them only as far as the evidence demands. That matters with a few typed
examples, whose held-out scores say little about callers.
"""

from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# Each weight, with how far it is expected to stray. The services' come first.
PRIOR = {
    "heard": (5.0, 2.0),
    "repaired": (5.0, 2.0),
    "log_heard": (0.7, 0.7),
    "log_repaired": (0.7, 0.7),
    "unanimous": (0.0, 4.0),
    "none": (4.0, 0.5),
    "none_score": (5.0, 2.0),
    "nearest_off_topic": (-1.0, 1.0),
    "nearest_on_topic": (-6.0, 3.0),
}
_OF_SERVICES = 5


def _features(evidence: NDArray[np.float32]) -> Array:
    """[queries, services and none, weights]"""
    scores, nearest = evidence[:, :, :2], evidence[:, :, 2]
    features = np.zeros((*evidence.shape[:2], len(PRIOR)))
    features[:, :-1, :2] = scores[:, :-1]
    # Among many services, a small score already lifts one far above the crowd at zero.
    features[:, :-1, 2:4] = np.log1p(20 * np.maximum(scores[:, :-1], 0))
    features[:, :-1, 4] = np.maximum(scores[:, :-1].min(axis=2) - 0.8, 0)
    features[:, -1, 5] = 1
    features[:, -1, 6] = scores[:, -1].mean(axis=1)
    features[:, -1, 7] = nearest[:, -1]
    features[:, -1, 8] = nearest[:, :-1].max(axis=1)
    return features


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Array = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


@dataclass(frozen=True)
class SoftmaxConfidence:
    weights: Array
    understates: ClassVar[bool] = False

    @classmethod
    def fit(cls, evidence: NDArray[np.float32], labels: NDArray[np.intp], importance: Array) -> Self:
        from scipy.optimize import minimize

        prior, spread = np.array(list(PRIOR.values())).T
        features, queries = _features(evidence), np.arange(len(labels))

        def cost(weights: Array) -> tuple[float, Array]:
            probabilities = _softmax(features @ weights)
            surprise = -importance @ np.log(probabilities[queries, labels] + 1e-30)
            probabilities[queries, labels] -= 1
            gradient = np.tensordot(probabilities * importance[:, None], features, 2)
            strayed = (weights - prior) / spread
            return surprise + strayed @ strayed / 2, gradient + strayed / spread

        bounds = [(0 if index < _OF_SERVICES else None, None) for index in range(len(prior))]
        return cls(minimize(cost, prior, jac=True, method="L-BFGS-B", bounds=bounds).x)

    def probabilities(self, evidence: NDArray[np.float32]) -> Array:
        """[queries, services]"""
        return _softmax(_features(evidence) @ self.weights)[:, :-1]
