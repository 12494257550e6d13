"""The first paper's formulas, on three documents: A "lost card", A "card stolen", B "card bill bill"."""

from math import log, sqrt

import numpy as np
import pytest

from engine.classifier.plane import PlaneConfidence, green_density
from engine.classifier.readings import Query, Sample
from engine.classifier.retrieval import RetrievalClassifier, frequent_phrases, h
from engine.settings import RetrievalSettings

TWICE = 1 + log(2)
H_HALF = 1 - sqrt(0.75)


def classifier(texts=("lost card", "card stolen", "card bill bill"), phrases=(), **settings):
    return RetrievalClassifier(list(texts), np.array([0, 0, 1]), 2, phrases, RetrievalSettings(**settings))


def test_cosine_with_inverse_document_frequency():
    scores = classifier(measure="cosine", self_score=False).scores("lost bill")
    # "card" is in every document and weighs ln 1; the other terms weigh ln 3.
    assert scores == pytest.approx([log(3) / 2, 0, TWICE / sqrt(1 + TWICE**2) / sqrt(2) * log(3)])


def test_class_based_relevance():
    assert h(np.array([0, 0.5, 1])) == pytest.approx([1, H_HALF, 0])
    # "lost" is in half of A, "bill" in all of B, "card" in both classes. Nothing is divided by a length.
    assert classifier(self_score=False).scores("lost card bill") == pytest.approx(
        [H_HALF / 2, 0, TWICE * H_HALF]
    )


@pytest.mark.parametrize("mu", [0, 0.3, 1])
def test_self_score_normalization(mu):
    plain, own, query = TWICE * H_HALF, TWICE**2 * H_HALF, H_HALF
    assert classifier(mu=mu).scores("bill")[2] == pytest.approx(plain - (1 - mu) * own - mu * query)


def test_only_an_exact_match_reaches_zero():
    scores = classifier(measure="cosine").scores("card stolen")
    assert scores[1] == pytest.approx(0)
    assert max(scores[0], scores[2]) < -0.1


def test_votes_and_the_point_in_the_plane():
    readings = (("lost bill", 1.0),)
    evidence = classifier(self_score=False, votes=3).evidence(Query(readings, readings))
    assert evidence.ravel() == pytest.approx([H_HALF / 2, TWICE * H_HALF, 2, TWICE * H_HALF, H_HALF / 2, 1])


def test_a_document_left_out_does_not_shape_the_relevance_of_its_terms():
    scores = classifier(("lost card", "stolen", "card"), self_score=False).scores(
        "card", without=np.array([2])
    )
    assert scores.tolist() == [0, 0, -np.inf]  # with B empty, "card" is in every class that is left
    scores = classifier(("lost card", "stolen", "card"), self_score=False).scores(
        "card", without=np.array([0])
    )
    assert scores[2] == pytest.approx(H_HALF)


def test_phrases_grow_from_phrases_and_become_terms():
    assert frequent_phrases(["i want to pay", "i want to go", "i want it"], 5) == [
        ("i", "want"),
        ("i_want", "to"),
    ]
    texts = ("pay bill", "other", "bill pay")
    assert classifier(texts, [("pay", "bill")], self_score=False).scores("pay bill") == pytest.approx(
        [H_HALF / 2, 0, 0]
    )


def test_the_neighbourhood_with_the_best_lowered_estimate_is_used():
    assert green_density(np.array([True] * 8 + [False] * 12), largest=20) == 8.5 / 9
    # One near red point is outweighed by going further.
    assert green_density(np.array([True, False] + [True] * 30), largest=20) == 19.5 / 21


def test_confidence_is_the_density_of_green_near_the_ranking():
    clear, torn = [[1, 0, 5], [0, 1, 0], [0, 1, 0]], [[0.5, 0.5, 3], [0.5, 0.5, 2], [0, 0.5, 0]]
    evidence = np.array([clear] * 20 + [torn] * 20, np.float32)
    labels = np.array([0] * 20 + [0, 1] * 10)
    plane = PlaneConfidence.fit(evidence, Sample(labels, labels, np.ones(40), 0.2))
    sure, unsure = plane.probabilities(evidence[[0, -1]])
    assert sure == pytest.approx([20.5 / 21, 0])
    assert 0.4 < unsure.max() < 0.65
    assert unsure.sum() <= 1 + 1e-6
