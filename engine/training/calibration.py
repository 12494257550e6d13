"""Fits confidences and thresholds to held-out trials, following the policy that live calls use."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.classifier import thresholds
from engine.decision import NBest
from engine.model import CONFIDENCES, Calibration, Confidence, Evidence, Stage, both_hearings
from engine.settings import Settings
from engine.training.hearings import Source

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
        """In utterances: several hearings of one sentence are not several callers."""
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

    def thresholds(self, probabilities: NDArray[np.float64], rate: float) -> thresholds.Thresholds:
        right = probabilities.argmax(axis=1) == self.labels
        real = self.real >= thresholds.examples_needed(rate)
        return thresholds.choose_thresholds(probabilities.max(axis=1), right, self.importance, rate, real)


def calibrate(
    trials: Sequence[Trial],
    evidence: Evidence,
    settings: Settings,
    rehear: Callable[[list[Trial]], Evidence],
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

    calibrations = {}
    for stage, population in ((Stage.TYPED, text), (Stage.LISTED, speech)):
        confidence = population.fit(settings)
        probabilities = confidence.probabilities(population.evidence)
        calibrations[stage] = Calibration(confidence, population.thresholds(probabilities, rate))
    if settings.second_recognizer == "none":
        return calibrations | {Stage.FIRST_HEARING: calibrations[Stage.LISTED]}

    first = calibrations[Stage.LISTED]
    gate = max(first.thresholds.transfer, 1 - thresholds.RISK_MULTIPLE_UNCHECKED * rate)
    unsure = probabilities.max(axis=1) < gate
    again = [index for index in np.flatnonzero(unsure) if speech.trials[index].source]
    if again:
        second = rehear([speech.trials[index] for index in again])
        speech.evidence[again] = both_hearings(speech.evidence[again], second, settings.classifier)
    # Fitted to all trials as the policy leaves them: the unsure ones alone are too few.
    confidence = speech.fit(settings)
    probabilities[unsure] = confidence.probabilities(speech.evidence[unsure])
    final = speech.thresholds(probabilities, rate)
    return calibrations | {
        Stage.FIRST_HEARING: Calibration(first.confidence, thresholds.at(max(gate, final.transfer))),
        Stage.SECOND_HEARING: Calibration(confidence, final),
    }
