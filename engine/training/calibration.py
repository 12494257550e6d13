"""Fits confidences and thresholds to held-out trials, following the policy that live calls use."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.classifier import thresholds
from engine.decision import NBest
from engine.model import CONFIDENCES, Calibration, Confidence, Evidence, Stage, both_passes
from engine.settings import Settings
from engine.training.recognition_cache import Source

# The share of calls assumed to be for no service, unless the examples show more.
OFF_TOPIC_SHARE = 0.05
# A synthetic caller counts for this much of a real one, where there are both.
_SYNTHETIC_BESIDE_REAL = 0.25


class Trial(NamedTuple):
    """One way in which a training utterance could arrive."""

    utterance: int
    label: int
    nbest: NBest
    typed: bool
    real: bool = False
    built_in: bool = False
    source: Source | None = None


class Population:
    """Trials that together stand for the traffic of one stage."""

    def __init__(self, trials: Sequence[Trial], evidence: Evidence, chosen: Sequence[int]) -> None:
        self.trials = [trials[index] for index in chosen]
        self.evidence = evidence[list(chosen)]
        self.labels = np.array([trial.label for trial in self.trials], np.intp)
        self.real = sum(trial.real for trial in self.trials)
        self.importance = self._importance(none=evidence.shape[1] - 1)

    def _importance(self, none: int) -> NDArray[np.float64]:
        """In utterances: several recognitions of one sentence are not several callers."""
        copies = Counter(trial.utterance for trial in self.trials)
        synthetic = _SYNTHETIC_BESIDE_REAL if self.real else 1.0
        importance = np.array(
            [(1.0 if trial.real else synthetic) / copies[trial.utterance] for trial in self.trials]
        )
        off_topic = self.labels == none
        given = off_topic & np.array([not trial.built_in for trial in self.trials], bool)
        assumed = importance[~off_topic].sum() * OFF_TOPIC_SHARE / (1 - OFF_TOPIC_SHARE)
        if off_topic.any():
            importance[off_topic] *= max(assumed, importance[given].sum()) / importance[off_topic].sum()
        return importance

    def fit(self, settings: Settings) -> Confidence:
        return CONFIDENCES[settings.classifier].fit(self.evidence, self.labels, self.importance)

    def threshold(self, probabilities: NDArray[np.float64], settings: Settings) -> float:
        rate, understated = settings.max_misroute_rate, CONFIDENCES[settings.classifier].understates
        confidence = probabilities.max(axis=1)
        # How often a simulated line garbles a sentence is a fact about the simulation, so it is not counted.
        simulated = np.array([not (trial.real or trial.typed) for trial in self.trials])
        wrong = np.where(simulated, 0, probabilities.argmax(axis=1) != self.labels)
        real = self.real >= thresholds.examples_needed(rate)
        return thresholds.lowest_threshold(confidence, wrong, self.importance, rate, real, understated)


def calibrate(
    trials: Sequence[Trial],
    evidence: Evidence,
    settings: Settings,
    second_pass: Callable[[list[Trial]], Evidence],
) -> dict[Stage, Calibration]:
    rate = settings.max_misroute_rate
    heard = [index for index, trial in enumerate(trials) if not trial.typed]
    typed = [index for index, trial in enumerate(trials) if trial.typed]
    # Off-topic sentences are seldom heard in training, so their text stands in.
    none, spoken = evidence.shape[1] - 1, {trials[index].utterance for index in heard}
    unheard = [
        index for index in typed if trials[index].label == none and trials[index].utterance not in spoken
    ]
    speech = Population(trials, evidence, heard + unheard if heard else typed)
    text = (
        Population(trials, evidence, typed) if any(trials[index].label != none for index in typed) else speech
    )

    confidence = text.fit(settings)
    on_text = text.threshold(confidence.probabilities(text.evidence), settings)
    # Without real callers, the mistakes that can be counted are those on the typed examples.
    least = 0.0 if speech.real >= thresholds.examples_needed(rate) else on_text
    first = speech.fit(settings)
    probabilities = first.probabilities(speech.evidence)
    on_lists = max(speech.threshold(probabilities, settings), least)
    calibrations = {
        Stage.TYPED: Calibration(confidence, thresholds.at(on_text)),
        Stage.LISTED: Calibration(first, thresholds.at(on_lists)),
    }
    if settings.second_recognizer == "none":
        return calibrations | {Stage.FIRST_PASS: calibrations[Stage.LISTED]}

    gate = max(on_lists, 1 - thresholds.RISK_MULTIPLE_UNCHECKED * rate)
    unsure = probabilities.max(axis=1) < gate
    again = [index for index in np.flatnonzero(unsure) if speech.trials[index].source]
    if again:
        second = second_pass([speech.trials[index] for index in again])
        speech.evidence[again] = both_passes(speech.evidence[again], second, settings.classifier)
    # Fitted to all trials as the policy leaves them: the unsure ones alone are too few.
    confidence = speech.fit(settings)
    probabilities[unsure] = confidence.probabilities(speech.evidence[unsure])
    final = max(speech.threshold(probabilities, settings), least)
    return calibrations | {
        Stage.FIRST_PASS: Calibration(first, thresholds.at(max(gate, final))),
        Stage.SECOND_PASS: Calibration(confidence, thresholds.at(final)),
    }
