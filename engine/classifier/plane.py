"""The retrieval paper's confidence: the density of green points around a ranking in a class's plane.

Each held-out ranking is a point (x, y): the best score within the class, and the best outside it. It is green
if its utterance belongs to the class. The neighbourhood is the one whose estimate less two standard deviations
is highest.
"""

from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from engine.classifier.readings import Sample

LARGEST_SHARE = 0.05
# Five percent of a small set is too few points to estimate anything from.
FLOOR_OF_LARGEST = 20
SMALLEST = 5


def green_density(green_by_distance: NDArray[np.bool_], largest: int) -> float:
    greens = np.cumsum(green_by_distance[:largest])
    sizes = np.arange(1, len(greens) + 1)
    # Smoothed by half a point of each colour, or an all-green sample would claim certainty.
    estimates = (greens + 0.5) / (sizes + 1)
    lowered = estimates - 2 * np.sqrt(estimates * (1 - estimates) / (sizes + 2))
    first = min(SMALLEST, len(greens)) - 1
    return float(estimates[first + np.argmax(lowered[first:])]) if len(greens) else 0.0


@dataclass(frozen=True)
class PlaneConfidence:
    points: NDArray[np.float32]  # [classes, rankings, 2]
    labels: NDArray[np.intp]
    # A small class has too few points for a high estimate, however reliable it is.
    understates: ClassVar[bool] = True

    @classmethod
    def fit(cls, evidence: NDArray[np.float32], sample: Sample) -> Self:
        """The paper counts points, so all are equally important."""
        return cls(np.ascontiguousarray(evidence[:, :, :2].transpose(1, 0, 2)), sample.labels)

    def probabilities(self, evidence: NDArray[np.float32]) -> NDArray[np.float64]:
        """[queries, services]. Only the classes with votes are considered."""
        largest = min(
            max(int(LARGEST_SHARE * len(self.labels)), FLOOR_OF_LARGEST), max(len(self.labels) - 1, 1)
        )
        result = np.zeros((len(evidence), evidence.shape[1] - 1))
        for query, service in zip(*np.nonzero(evidence[:, :-1, 2]), strict=True):
            offsets = self.points[service] - evidence[query, service, :2]
            distances = np.einsum("ij,ij->i", offsets, offsets)
            # While thresholds are chosen, the ranking is itself one of the points and must not count.
            if not distances[itself := distances.argmin()]:
                distances[itself] = np.inf
            near = np.argpartition(distances, largest - 1)[:largest]
            density = green_density(self.labels[near[np.argsort(distances[near])]] == service, largest)
            result[query, service] = density + 1e-9 * evidence[query, service, 2]  # votes break ties
        # The planes are independent. The winner keeps its estimate; the others fit into what is left.
        top = result.max(axis=1, keepdims=True)
        rest = result.sum(axis=1, keepdims=True) - top
        return np.where(result == top, result, result * np.minimum(1, (1 - top) / np.maximum(rest, 1e-12)))
