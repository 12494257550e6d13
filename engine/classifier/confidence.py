"""From the kernel classifier's evidence to probabilities: a softmax over the services and "none".

Its few weights are fitted to held-out evidence, which is also how the text as heard and as repaired are
weighed against each other. Ridge scores have much the same scale in any task, so the fit starts from weights
that suit real callers and leaves them only as far as the evidence demands. That matters with a few typed
examples, whose held-out scores say little about callers.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

# Each weight, with how far it is expected to stray.
PRIOR = {
    "heard": (5.0, 2.0),
    "repaired": (5.0, 2.0),
    "nearest": (4.0, 2.0),
    "none": (4.0, 1.0),
    "none_score": (5.0, 2.0),
    "none_nearest": (0.0, 2.0),
}


def _features(evidence: NDArray[np.float32]) -> Array:
    """[queries, services and none, weights]"""
    features = np.zeros((*evidence.shape[:2], len(PRIOR)))
    features[:, :-1, :3] = evidence[:, :-1]
    features[:, -1, 3] = 1
    features[:, -1, 4] = evidence[:, -1, :2].mean(axis=1)
    features[:, -1, 5] = evidence[:, -1, 2]
    return features


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Array = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


@dataclass(frozen=True)
class SoftmaxConfidence:
    weights: Array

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

        bounds = [(0, None)] * 3 + [(None, None)] * 3
        return cls(minimize(cost, prior, jac=True, method="L-BFGS-B", bounds=bounds).x)

    def probabilities(self, evidence: NDArray[np.float32]) -> Array:
        """[queries, services]"""
        return _softmax(_features(evidence) @ self.weights)[:, :-1]
