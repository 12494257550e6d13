import numpy as np
import pytest

from engine import Router
from engine.classifier import ridge
from engine.progress import silent


@pytest.mark.parametrize("support", [np.arange(40), np.arange(0, 40, 2)], ids=["exact", "landmarks"])
def test_held_out_scores_equal_those_of_a_training_without_the_rows(support, monkeypatch):
    monkeypatch.setattr(ridge, "_JITTER", 0.0)
    rng = np.random.default_rng(0)
    points, query = rng.normal(size=(40, 5)), rng.normal(size=(1, 5))
    targets = np.eye(3, dtype=np.float32)[rng.integers(3, size=40)]
    penalties = rng.uniform(0.2, 0.8, 40).astype(np.float32)

    def kernel(a, b):
        return np.exp(-((a[:, None] - b) ** 2).sum(axis=2) / 6).astype(np.float32)

    solution = ridge.solve(
        lambda rows: kernel(points[rows], points[support]), targets, penalties, support, silent
    )
    similarities = kernel(query, points[support])
    for dropped in ([3], [4, 5, 20]):
        kept = np.setdiff1d(np.arange(40), dropped)
        design = kernel(points[kept], points[support]).astype(float)
        weighted = design.T / penalties[kept]
        normal = weighted @ design + kernel(points[support], points[support])
        weights = np.linalg.solve(normal, weighted @ targets[kept])
        scores = similarities @ solution.weights - solution.corrections(
            similarities, [(np.array([0]), np.array(dropped))]
        )
        assert scores == pytest.approx(similarities @ weights, abs=2e-3)


def test_landmarks_keep_the_small_classes(monkeypatch):
    monkeypatch.setattr(ridge, "EXACT_LIMIT", 100)
    monkeypatch.setattr(ridge, "LANDMARKS", 50)
    labels = np.array([0] * 1000 + [1, 2])
    assert np.bincount(labels[ridge.choose_support(labels)]).tolist() == [48, 1, 1]


def test_a_router_past_the_exact_limit(monkeypatch, clinic, typed):
    monkeypatch.setattr(ridge, "EXACT_LIMIT", 100)
    monkeypatch.setattr(ridge, "LANDMARKS", 100)
    assert Router.train(clinic, typed).route("has my blood test come back").service == "results"
