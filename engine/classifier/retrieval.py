"""Call classification by information retrieval (Kneissler, Kienappel and Klakow, Eurospeech 2003).

Each training utterance is a document. The paper leaves the function f of equation 1 open: here it is 1 + ln n.

    cosine (2)      S(d, q) = Σ d_t/|d| · q_t/|q| · ln(n_doc / n(t))
    self-score (3)  S*(d, q) = S(d, q) - (1 - μ) S(d, d) - μ S(q, q)
    relevance (4)   S(d, q) = Σ d_t q_t r(t),  r(t) = max_c n_doc(c, t)/n_doc(c) · h(n_class(t) / n_class)
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from engine.classifier.readings import HeldOut, Query, Readings, Row
from engine.model_file import State
from engine.settings import RetrievalSettings

Array = NDArray[np.float64]
_NO_DOCUMENTS = np.array([], np.intp)


def h(share_of_classes: Array) -> Array:
    """A quarter circle from 1 for a term of no class down to 0 for a term of all."""
    return 1 - np.sqrt(np.maximum(2 * share_of_classes - share_of_classes**2, 0))


def merge_phrase(words: list[str], pair: Sequence[str]) -> list[str]:
    merged: list[str] = []
    for word in words:
        if merged and word == pair[1] and merged[-1] == pair[0]:
            merged[-1] += f"_{word}"
        else:
            merged.append(word)
    return merged


def frequent_phrases(texts: Sequence[str], count: int) -> list[tuple[str, str]]:
    """Merges the commonest neighbours, counts again, and so on: phrases can grow from phrases."""
    sentences = [text.split() for text in texts]
    pairs = Counter(pair for sentence in sentences for pair in pairwise(sentence))
    phrases: list[tuple[str, str]] = []
    while len(phrases) < count and pairs and pairs[best := max(pairs, key=pairs.__getitem__)] > 1:
        phrases.append(best)
        for index, sentence in enumerate(sentences):
            if best[0] in sentence and best[1] in sentence:
                sentences[index] = merge_phrase(sentence, best)
                pairs.subtract(pairwise(sentence))
                pairs.update(pairwise(sentences[index]))
    return phrases


class RetrievalClassifier:
    def __init__(
        self,
        texts: list[str],
        labels: NDArray[np.intp],
        classes: int,
        phrases: Sequence[Sequence[str]],
        settings: RetrievalSettings,
    ) -> None:
        self._texts, self._labels, self._classes = texts, labels, classes
        self._phrases, self._settings = phrases, settings
        vectors = [self._vector(text) for text in texts]
        self._numbers = {
            term: n for n, term in enumerate(dict.fromkeys(t for vector in vectors for t in vector))
        }
        rows = np.repeat(np.arange(len(texts)), [len(vector) for vector in vectors])
        columns = np.array([self._numbers[term] for vector in vectors for term in vector], np.intp)
        values = [value for vector in vectors for value in vector.values()]
        self._documents = csc_array((values, (rows, columns)), (len(texts), len(self._numbers)))
        self._containing = csc_array(
            (np.ones(len(rows)), (labels[rows], columns)), (classes, len(self._numbers))
        )
        self._class_sizes = np.bincount(labels, minlength=classes).astype(float)
        weights = [
            self._term_weights(self._containing[:, start : start + 5000].toarray(), self._class_sizes)
            for start in range(0, len(self._numbers) or 1, 5000)
        ]
        self._self_scores = self._documents**2 @ np.concatenate(weights)

    def _vector(self, text: str) -> dict[str, float]:
        words = merged = text.split()
        for pair in self._phrases:
            if pair[0] in merged:
                merged = merge_phrase(merged, pair)
        counts = Counter([*words, *(term for term in merged if "_" in term)])
        vector = {term: 1 + math.log(count) for term, count in counts.items()}
        length = math.hypot(*vector.values()) if self._settings.measure == "cosine" else 1.0
        return {term: value / length for term, value in vector.items()}

    def _term_weights(self, containing: Array, class_sizes: Array) -> Array:
        """From n_doc(c, t) as [classes, terms]. A term in no document weighs nothing."""
        if self._settings.measure == "cosine":
            documents = containing.sum(axis=0)
            weights = np.log(max(class_sizes.sum(), 1) / np.maximum(documents, 1)) * (documents > 0)
        else:
            typical = (containing / np.maximum(class_sizes, 1)[:, None]).max(axis=0)
            weights = typical * h((containing > 0).sum(axis=0) / max(int((class_sizes > 0).sum()), 1))
        return np.asarray(weights)

    def scores(self, text: str, without: NDArray[np.intp] = _NO_DOCUMENTS) -> Array:
        """Of every document. Those left out score minus infinity, and do not count toward the query's terms."""
        vector = {
            self._numbers[term]: value for term, value in self._vector(text).items() if term in self._numbers
        }
        terms, query = np.array(list(vector), np.intp), np.array(list(vector.values()))
        documents, containing = self._documents[:, terms], self._containing[:, terms].toarray()
        class_sizes = self._class_sizes - np.bincount(self._labels[without], minlength=self._classes)
        if len(without):
            np.subtract.at(containing, self._labels[without], documents[without].toarray() > 0)
        weights = self._term_weights(containing, class_sizes)
        scores: Array = documents @ (query * weights)
        if self._settings.self_score:
            scores -= (1 - self._settings.mu) * self._self_scores + self._settings.mu * (query**2 @ weights)
        scores[without] = -np.inf
        return scores

    def evidence(self, query: Query, without: NDArray[np.intp] = _NO_DOCUMENTS) -> NDArray[np.float32]:
        """For each class: its point (x, y) in the confidence plane, and its votes among the best documents."""
        scores = self.scores(query.repaired[0][0], without)
        best = np.full(self._classes, scores[np.isfinite(scores)].min(initial=0.0))
        np.maximum.at(best, self._labels, scores)
        runner_up, top = np.sort(best)[-2:]
        count = min(self._settings.votes, len(scores) - len(without))
        voters = np.argpartition(-scores, count - 1)[:count]
        votes = np.bincount(self._labels[voters], minlength=self._classes)
        return np.stack([best, np.where(best == top, runner_up, top), votes], axis=-1).astype(np.float32)

    def nearest(self, readings: Readings, count: int) -> list[tuple[str, int, float]]:
        scores = self.scores(readings[0][0])
        return [(self._texts[i], int(self._labels[i]), float(scores[i])) for i in np.argsort(-scores)[:count]]

    def state(self) -> State:
        return {
            "texts": self._texts,
            "labels": self._labels,
            "classes": self._classes,
            "phrases": self._phrases,
        }

    @classmethod
    def from_state(cls, state: State, settings: RetrievalSettings) -> Self:
        return cls(**state, settings=settings)


class RetrievalTraining:
    def __init__(self, rows: Sequence[Row], classes: int, settings: RetrievalSettings) -> None:
        texts, labels = [row.readings[0][0] for row in rows], np.array([row.label for row in rows])
        self.classifier = RetrievalClassifier(
            texts, labels, classes, frequent_phrases(texts, settings.phrases), settings
        )
        self._rows_of: dict[int, list[int]] = defaultdict(list)
        for index, row in enumerate(rows):
            self._rows_of[row.utterance].append(index)

    def held_out_evidence(self, queries: Sequence[Query], held_out: Sequence[HeldOut]) -> NDArray[np.float32]:
        rows = (np.array(self._rows_of[one.utterance], np.intp) for one in held_out)
        return np.array(list(map(self.classifier.evidence, queries, rows)))
