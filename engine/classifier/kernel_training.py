"""Fits the kernel classifier, and scores queries as if their own utterance had been left out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from engine.classifier import ridge
from engine.classifier.encoder import Encoder
from engine.classifier.kernel import KernelClassifier, Matrix, Support, as_evidence, to_points, worth_encoding
from engine.classifier.readings import Query, Readings, Row
from engine.classifier.terms import Terms
from engine.parallel import map_on_cores
from engine.progress import Progress, silent

RIDGE = 0.2
_QUERIES_AT_ONCE = 400


class EmbeddingCache:
    """Encodes each sentence once during a training, on all cores."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder = encoder
        self._known: dict[str, Matrix] = {}

    def prepare(self, utterances: Iterable[Readings], progress: Progress = silent) -> None:
        texts = {text for readings in utterances for text, _ in worth_encoding(readings)}
        new = list(texts - self._known.keys())
        self._known.update(
            zip(new, map_on_cores(self.encoder.encode, new, "Reading examples", progress), strict=True)
        )

    def __call__(self, text: str) -> Matrix:
        return self._known[text]


class KernelTraining:
    def __init__(
        self, rows: Sequence[Row], classes: int, embeddings: EmbeddingCache, progress: Progress
    ) -> None:
        rows = sorted(rows, key=lambda row: row.label)
        labels = np.array([row.label for row in rows])
        self._embeddings = embeddings
        embeddings.prepare((row.readings for row in rows), progress)
        self._terms = Terms.learn(text for row in rows for text, _ in row.readings)
        points = to_points([row.readings for row in rows], embeddings, self._terms)

        chosen = ridge.choose_support(labels)
        self._support = Support(points.take(chosen), labels[chosen], classes)
        self._support_utterances = np.array([rows[index].utterance for index in chosen])
        self._solution = ridge.solve(
            lambda some: self._support.compare(points.take(some))[1],
            np.eye(classes, dtype=np.float32)[labels],
            np.array([RIDGE / row.weight for row in rows], np.float32),
            chosen,
            progress,
        )
        self._rows_of: dict[int, list[int]] = defaultdict(list)
        for index, row in enumerate(rows):
            self._rows_of[row.utterance].append(index)
        # An explanation shows each utterance once, by its first row.
        texts = [rows[i].readings[0][0] if self._rows_of[rows[i].utterance][0] == i else "" for i in chosen]
        weights = np.ascontiguousarray(self._solution.weights)
        self.classifier = KernelClassifier(embeddings.encoder, self._terms, self._support, weights, texts)

    def held_out_evidence(self, queries: Sequence[Query], utterances: Sequence[int]) -> Matrix:
        self._embeddings.prepare(view for query in queries for view in query)
        parts = []
        for start in range(0, len(queries), _QUERIES_AT_ONCE):
            views = [view for query in queries[start : start + _QUERIES_AT_ONCE] for view in query]
            owners = np.repeat(utterances[start : start + _QUERIES_AT_ONCE], 2)
            cosines, kernel = self._support.compare(to_points(views, self._embeddings, self._terms))
            held_out = [np.array(self._rows_of[owner], np.intp) for owner in owners.tolist()]
            scores = kernel @ self._solution.weights - self._solution.corrections(kernel, held_out)
            cosines[owners[:, None] == self._support_utterances] = 0
            parts.append(as_evidence(scores, self._support.nearest_by_class(cosines)))
        return np.concatenate(parts)
