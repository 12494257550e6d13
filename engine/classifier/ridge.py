"""Kernel ridge regression, with the scores that it would give had an utterance never been in training.

Up to EXACT_LIMIT rows the solution is exact. Beyond, it is the best one that uses only LANDMARKS of the rows
as its basis (Nyström's method), which takes time in proportion to the rows and memory that does not grow.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import blas, cho_solve, cholesky, solve_triangular

from engine.progress import Progress

EXACT_LIMIT = 16_000
LANDMARKS = 7_000
_BLOCK = 500
_JITTER = 1e-3  # keeps repeated landmarks from making the basis singular

Matrix = NDArray[np.float32]
Indices = NDArray[np.intp]
Groups = Sequence[tuple[Indices, Indices]]  # some queries, and the rows that are held out for them
Kernel = Callable[[Indices], Matrix]  # of some training rows, with all of the support


class Solution(Protocol):
    weights: Matrix  # [support, classes]: scores are the kernel with the support times these

    def corrections(self, similarities: Matrix, held_out: Groups) -> Matrix:
        """What to subtract from each query's scores to undo the training on its held-out rows."""


def choose_support(labels: Indices) -> Indices:
    """All rows, or a sample that takes from the classes in turn so that small ones keep theirs."""
    if len(labels) <= EXACT_LIMIT:
        return np.arange(len(labels))
    shuffled = np.random.default_rng(0).permutation(len(labels))
    turn = np.empty(len(labels))
    for label in np.unique(labels):
        members = shuffled[labels[shuffled] == label]
        turn[members] = np.arange(len(members)) / np.sqrt(len(members))
    return np.sort(np.argsort(turn, kind="stable")[:LANDMARKS])


def _blocks(count: int, description: str, progress: Progress) -> Iterator[Indices]:
    with progress(description, count) as advance:
        for start in range(0, count, _BLOCK):
            yield np.arange(start, min(start + _BLOCK, count))
            advance(min(_BLOCK, count - start))


def _factor(kernel: Kernel, support: Indices, diagonal: Matrix | float, progress: Progress) -> Matrix:
    """The lower Cholesky factor, made in the memory of the matrix itself."""
    gram = np.empty((len(support), len(support)), np.float32)
    for block in _blocks(len(support), "Comparing examples", progress):
        gram[block] = kernel(support[block])
    gram[np.diag_indices_from(gram)] += diagonal
    factor: Matrix = cholesky(gram.T, lower=True, overwrite_a=True, check_finite=False)
    return factor


def _distinct_rows(held_out: Groups) -> Indices:
    return np.unique(np.concatenate([rows for _, rows in held_out]))


class Exact:
    def __init__(self, kernel: Kernel, targets: Matrix, ridge: Matrix, progress: Progress) -> None:
        self._factor = _factor(kernel, np.arange(len(targets)), ridge, progress)
        self.weights: Matrix = cho_solve((self._factor, True), targets, check_finite=False)

    def corrections(self, similarities: Matrix, held_out: Groups) -> Matrix:
        # With A = (K + ridge)⁻¹, dropping rows g changes the weights by A[:, g] · A[g, g]⁻¹ · weights[g].
        distinct = _distinct_rows(held_out)
        picks = np.zeros((len(self.weights), len(distinct)), np.float32, order="F")
        picks[distinct, np.arange(len(distinct))] = 1
        inverse = cho_solve((self._factor, True), picks, overwrite_b=True, check_finite=False)
        result = np.zeros((len(similarities), self.weights.shape[1]), np.float32)
        for queries, rows in held_out:
            columns = inverse[:, np.searchsorted(distinct, rows)]
            result[queries] = (
                similarities[queries] @ columns @ np.linalg.solve(columns[rows], self.weights[rows])
            )
        return result


class Nystroem:
    def __init__(
        self, kernel: Kernel, targets: Matrix, ridge: Matrix, support: Indices, progress: Progress
    ) -> None:
        self._kernel, self._targets, self._scale = kernel, targets, ridge[:, None] ** -0.5
        self._basis = _factor(kernel, support, _JITTER, progress)
        normal = np.eye(len(support), dtype=np.float32, order="F")
        moments = np.zeros((len(support), targets.shape[1]), np.float32)
        for block in _blocks(len(targets), "Fitting the classifier", progress):
            features = self._features(kernel(block) * self._scale[block])
            normal = blas.ssyrk(1.0, features, beta=1.0, c=normal, lower=1, overwrite_c=1)
            moments += features @ (targets[block] * self._scale[block])
        self._normal = cholesky(normal, lower=True, overwrite_a=True, check_finite=False)
        solved = cho_solve((self._normal, True), moments, check_finite=False)
        self.weights: Matrix = solve_triangular(
            self._basis, solved, trans="T", lower=True, check_finite=False
        )

    def _features(self, similarities: Matrix) -> Matrix:
        """One column a row, in coordinates where the ridge is the identity."""
        features: Matrix = solve_triangular(self._basis, similarities.T, lower=True, check_finite=False)
        return features

    def corrections(self, similarities: Matrix, held_out: Groups) -> Matrix:
        distinct = _distinct_rows(held_out)
        own = self._kernel(distinct) * self._scale[distinct]
        residuals = self._targets[distinct] * self._scale[distinct] - own @ self.weights
        features, asked = self._features(own), self._features(similarities)
        influence = cho_solve((self._normal, True), features, check_finite=False)
        result = np.zeros((len(similarities), self.weights.shape[1]), np.float32)
        for queries, rows in held_out:
            places = np.searchsorted(distinct, rows)
            leverage = features[:, places].T @ influence[:, places]
            undone = np.linalg.solve(np.eye(len(rows)) - leverage, residuals[places])
            result[queries] = asked[:, queries].T @ influence[:, places] @ undone
        return result


def solve(kernel: Kernel, targets: Matrix, ridge: Matrix, support: Indices, progress: Progress) -> Solution:
    if len(support) == len(targets):
        return Exact(kernel, targets, ridge, progress)
    return Nystroem(kernel, targets, ridge, support, progress)
