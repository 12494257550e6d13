"""The default classifier: compares an utterance with every example, by meaning and by spelling.

    k(a, b) = exp(SHARPNESS · (cos(a, b) - 1)) + SPELLING · tfidf(a) · tfidf(b)

An N-best list is one point: the mean of its readings' vectors, weighted by their probabilities.
"""

import copy
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.classifier.encoder import Encoder
from engine.classifier.readings import Query, Readings
from engine.classifier.terms import Terms
from engine.model_file import State

SHARPNESS = 2.0
SPELLING = 0.25
# Further readings are encoded until this many words are spent: short phrases need them, long ones do not.
WORD_BUDGET, SECOND_WORD_BUDGET = 24, 12
_DENSE_TERMS = 256

Matrix = NDArray[np.float32]


class Points(NamedTuple):
    meanings: Matrix
    spellings: csr_array

    def take(self, rows: NDArray[np.intp]) -> "Points":
        return Points(self.meanings[rows], self.spellings[rows])


def worth_encoding(readings: Readings, budget: int) -> Readings:
    spent = 0
    for count, (text, _) in enumerate(readings):
        spent += text.count(" ") + 4  # a call to the encoder costs as much as a few words
        if count and spent > budget:
            return readings[:count]
    return readings


def meanings_of(utterances: Sequence[Readings], encode: Callable[[str], Matrix], budget: int) -> Matrix:
    sums = np.array(
        [sum(share * encode(text) for text, share in worth_encoding(one, budget)) for one in utterances],
        np.float32,
    )
    units: Matrix = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    return units


class Support:
    """The examples that utterances are compared with, ordered by class."""

    def __init__(self, points: Points, labels: NDArray[np.intp], classes: int) -> None:
        self.points, self.labels = points, labels
        self._by_term = csr_array(points.spellings.T)
        self._present, self._starts = np.unique(labels, return_index=True)
        self.classes = classes

    def compare(self, points: Points) -> tuple[Matrix, Matrix]:
        """The cosines of meaning and the kernel, each [points, examples]."""
        cosines = points.meanings @ self.points.meanings.T
        kernel = np.exp(SHARPNESS * (cosines - 1))
        spellings = SPELLING * points.spellings
        if len(cosines) < _DENSE_TERMS:
            kernel += (spellings @ self._by_term).toarray()
        else:
            # Most of the sparse product's work is in the commonest terms, where a dense one is far faster.
            kernel += spellings[:, :_DENSE_TERMS].toarray() @ self._by_term[:_DENSE_TERMS].toarray()
            kernel += (spellings[:, _DENSE_TERMS:] @ self._by_term[_DENSE_TERMS:]).toarray()
        return cosines, kernel

    def nearest_by_class(self, cosines: Matrix) -> Matrix:
        nearest = np.zeros((len(cosines), self.classes), np.float32)
        nearest[:, self._present] = np.maximum.reduceat(cosines, self._starts, axis=1)
        return nearest


def as_evidence(scores: Matrix, nearest: Matrix) -> Matrix:
    """[queries, classes, 3] from rows that alternate between a query as heard and as repaired.

    Scores past the last class are those of unserved topics. None gets the best of them: a request that is a
    little like many topics is none of them.
    """
    none = nearest.shape[1] - 1
    scores = np.column_stack([scores[:, :none], scores[:, none:].max(axis=1)])
    return np.stack([scores[0::2], scores[1::2], (nearest[0::2] + nearest[1::2]) / 2], axis=-1)


class KernelClassifier:
    def __init__(
        self,
        encoder: Encoder,
        terms: Terms,
        support: Support,
        weights: Matrix,
        texts: list[str],
        budget: int = WORD_BUDGET,
    ) -> None:
        self._encoder, self._terms, self._support = encoder, terms, support
        self._weights, self._texts, self._budget = weights, texts, budget

    def evidence(self, query: Query) -> Matrix:
        """For each service and for none: the scores as heard and as repaired, and the nearest example's cosine."""
        views = [query.heard] if query.repaired == query.heard else [query.heard, query.repaired]
        cosines, kernel = self._compare(views)
        both = [0, -1]
        scores, nearest = kernel @ self._weights, self._support.nearest_by_class(cosines)
        return as_evidence(scores[both], nearest[both]).squeeze(0)

    def nearest(self, readings: Readings, count: int) -> list[tuple[str, int, float]]:
        cosines = self._compare([readings])[0][0]
        order = (row for row in np.argsort(-cosines).tolist() if self._texts[row])
        return [
            (self._texts[row], int(self._support.labels[row]), float(cosines[row]))
            for row, _ in zip(order, range(count), strict=False)
        ]

    def _compare(self, utterances: Sequence[Readings]) -> tuple[Matrix, Matrix]:
        meanings = meanings_of(utterances, self._encoder.encode, self._budget)
        return self._support.compare(Points(meanings, self._terms.vectors(utterances)))

    def state(self) -> State:
        meanings, spellings = self._support.points
        return {
            "terms": self._terms.terms,
            "rarity": self._terms.rarity,
            "meanings": meanings,
            "spellings": [spellings.data, spellings.indices, spellings.indptr],
            "labels": self._support.labels,
            "classes": self._support.classes,
            "weights": self._weights,
            "texts": self._texts,
        }

    def encoder_state(self) -> State:
        """What differs from a classifier that has the same examples under another encoder."""
        return {"meanings": self._support.points.meanings, "weights": self._weights}

    def with_encoder(self, state: State, encoder: Encoder) -> "KernelClassifier":
        support = copy.copy(self._support)
        support.points = support.points._replace(meanings=state["meanings"])
        return KernelClassifier(
            encoder, self._terms, support, state["weights"], self._texts, SECOND_WORD_BUDGET
        )

    @classmethod
    def from_state(cls, state: State, encoder: Encoder) -> Self:
        spellings = csr_array(tuple(state["spellings"]), (len(state["labels"]), len(state["terms"])))
        support = Support(
            Points(state["meanings"], spellings),
            state["labels"],
            state.get("classes") or state["weights"].shape[1],
        )
        return cls(encoder, Terms(state["terms"], state["rarity"]), support, state["weights"], state["texts"])
