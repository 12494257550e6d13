import numpy as np
import pytest

from engine.classifier.confidence import PRIOR, SoftmaxConfidence
from engine.classifier.readings import Sample
from engine.classifier.thresholds import examples_needed, lowest_threshold, wilson_interval
from engine.evaluation.accuracy import calibration_error


def noisy_evidence(rng, count):
    """Scores as heard that point at the label through noise, and scores as repaired that are noise alone."""
    labels = rng.integers(6, size=count)
    evidence = rng.uniform(0, 0.6, (count, 6, 3)).astype(np.float32)
    evidence[:, :, 0] = 0.5 * np.eye(6)[labels] + rng.normal(0, 0.25, (count, 6))
    return evidence, labels


def test_the_fit_is_calibrated_and_drops_the_view_that_says_nothing():
    rng = np.random.default_rng(0)
    evidence, labels = noisy_evidence(rng, 5000)
    confidence = SoftmaxConfidence.fit(evidence, Sample(labels, labels, np.ones(5000), 0.2))
    evidence, labels = noisy_evidence(rng, 5000)
    probabilities = confidence.probabilities(evidence)
    assert calibration_error(probabilities.max(axis=1), probabilities.argmax(axis=1) == labels) < 0.03
    weights = dict(zip(PRIOR, confidence.weights, strict=True))
    assert weights["repaired"] < 0.5 < 5 < weights["heard"]


def test_examples_that_vouch_for_each_other_do_not_inflate_the_confidence():
    labels = np.arange(200) % 5
    perfect = np.repeat(np.eye(6, dtype=np.float32)[labels][:, :, None], 3, axis=2)
    torn = np.zeros((1, 6, 3), np.float32)
    torn[0, 0], torn[0, 1] = 0.45, 0.4
    assert (
        SoftmaxConfidence.fit(perfect, Sample(labels, labels, np.ones(200), 0.2)).probabilities(torn).max()
        < 0.7
    )


def test_wilson_interval_and_sample_size():
    assert wilson_interval(5, 100) == pytest.approx((0.0215, 0.1118), abs=1e-4)
    assert examples_needed(0.02) == 149


@pytest.mark.parametrize("rate", [0.01, 0.02, 0.05])
def test_the_threshold_keeps_the_rate_on_new_calls(rate):
    rng = np.random.default_rng(1)
    held_out, new = rng.beta(3, 0.4, (2, 20_000))
    threshold = lowest_threshold(held_out, rng.random(20_000) > held_out, np.ones(20_000), rate, real=True)
    assert rate / 2 < (1 - new[new >= threshold]).mean() < 1.05 * rate


def test_flawless_typed_examples_do_not_open_the_gate():
    flawless = np.full(500, 0.999), np.zeros(500), np.ones(500)
    assert lowest_threshold(*flawless, 0.02, real=False) == pytest.approx(0.9)


def test_a_confidence_shown_to_be_dishonest_stops_transfers():
    assert lowest_threshold(np.full(500, 0.99), np.arange(500) % 5 == 0, np.ones(500), 0.02, real=True) == 1
