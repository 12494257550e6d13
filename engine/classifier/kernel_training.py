"""Fits the kernel classifier, and scores queries as if their utterance or their whole service had been left out."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from typing import Self

import numpy as np

from engine.classifier import ridge
from engine.classifier.embeddings import EmbeddingCache
from engine.classifier.kernel import (
    SECOND_WORD_BUDGET,
    WORD_BUDGET,
    KernelClassifier,
    Matrix,
    Points,
    Support,
    as_evidence,
    meanings_of,
    worth_encoding,
)
from engine.classifier.readings import HeldOut, Query, Readings, Row
from engine.classifier.terms import Terms
from engine.progress import Progress

RIDGE = 0.2
_QUERIES_AT_ONCE = 400


class KernelTraining:
    def __init__(
        self, rows: Sequence[Row], classes: int, embeddings: EmbeddingCache, progress: Progress
    ) -> None:
        self._rows = rows = sorted(rows, key=lambda row: row.label)
        self._classes, self._progress = classes, progress
        self._labels = np.array([row.label for row in rows])
        topics = {topic: n for n, topic in enumerate(dict.fromkeys(["", *(row.topic for row in rows)]))}
        self._columns = self._labels + np.array([topics[row.topic] for row in rows])
        self._terms = Terms.learn(text for row in rows for text, _ in row.readings)
        self._spellings = self._terms.vectors([row.readings for row in rows])
        self._chosen = ridge.choose_support(self._labels)
        self._rows_of: dict[HeldOut, list[int]] = defaultdict(list)
        for index, row in enumerate(rows):
            self._rows_of[HeldOut(utterance=row.utterance)].append(index)
            self._rows_of[HeldOut(service=row.label)].append(index)
        self._fit(embeddings, WORD_BUDGET)

    def with_encoder(self, embeddings: EmbeddingCache) -> Self:
        """The same rows under a larger encoder, which is given fewer readings of each."""
        other = copy.copy(self)
        other._fit(embeddings, SECOND_WORD_BUDGET)
        return other

    def _fit(self, embeddings: EmbeddingCache, budget: int) -> None:
        self._embeddings, self._budget = embeddings, budget
        rows, chosen = self._rows, self._chosen
        points = Points(self._meanings([row.readings for row in rows]), self._spellings)
        self._support = support = Support(points.take(chosen), self._labels[chosen], self._classes)
        self._solution = ridge.solve(
            lambda some: support.compare(points.take(some))[1],
            np.eye(max(self._columns.max() + 1, self._classes), dtype=np.float32)[self._columns],
            np.array([RIDGE / row.weight for row in rows], np.float32),
            chosen,
            self._progress,
        )
        # An explanation shows each utterance once, by its first row.
        texts = [
            rows[i].readings[0][0] if self._rows_of[HeldOut(rows[i].utterance)][0] == i else ""
            for i in chosen
        ]
        weights = np.ascontiguousarray(self._solution.weights)
        self.classifier = KernelClassifier(embeddings.encoder, self._terms, support, weights, texts, budget)

    def _meanings(self, utterances: Sequence[Readings]) -> Matrix:
        self._embeddings.prepare(text for one in utterances for text, _ in worth_encoding(one, self._budget))
        return meanings_of(utterances, self._embeddings, self._budget)

    def held_out_evidence(self, queries: Sequence[Query], held_out: Sequence[HeldOut]) -> Matrix:
        views = {view: number for number, view in enumerate(dict.fromkeys(v for q in queries for v in q))}
        points = Points(self._meanings(list(views)), self._terms.vectors(list(views)))
        evidence = np.zeros((len(queries), self._classes, 3), np.float32)
        # Queries that leave out the same rows share the work of undoing them.
        order = sorted(range(len(queries)), key=held_out.__getitem__)
        for start in range(0, len(order), _QUERIES_AT_ONCE):
            part = order[start : start + _QUERIES_AT_ONCE]
            cosines, kernel = self._support.compare(
                points.take(np.array([views[view] for index in part for view in queries[index]]))
            )
            asking: dict[HeldOut, list[int]] = defaultdict(list)
            for position, index in enumerate(part):
                asking[held_out[index]] += [2 * position, 2 * position + 1]
            groups = [(np.array(own), np.array(self._rows_of[key], np.intp)) for key, own in asking.items()]
            scores = kernel @ self._solution.weights - self._solution.corrections(kernel, groups)
            for own, rows in groups:
                places = np.searchsorted(self._chosen, rows) % len(self._chosen)
                cosines[np.ix_(own, places[self._chosen[places] == rows])] = 0
            evidence[part] = as_evidence(scores, self._support.nearest_by_class(cosines))
        return evidence
