"""Fits confidences and thresholds to held-out trials, following the policy that live calls use.

A decision climbs through steps: the small encoder, a second opinion, and for audio a second pass. Each step
but the last has a gate, above which its decision is final. The last has the threshold that keeps the rate.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.classifier import thresholds
from engine.classifier.readings import Sample
from engine.model import CONFIDENCES, Calibration, Evidence, Stage, both_passes
from engine.settings import Settings
from engine.training.trials import Trial, importance_of

# Where the library does not know the services, nothing stands for an unserved request that is a service's twin.
_CAUTION_UNKNOWN = 0.25
_THINNESS_KNOWN = 0.6  # what is made up for if the library knows every service

Probabilities = NDArray[np.float64]


class Calibrated(NamedTuple):
    first: dict[Stage, Calibration]
    second_opinions: dict[Stage, Calibration]
    on_text: "Population"


class Population:
    """Trials that together stand for the traffic of one way of arriving, as the steps so far have left them."""

    def __init__(
        self,
        trials: Sequence[Trial],
        chosen: list[int],
        none: int,
        known: float,
        is_thin: bool,
        settings: Settings,
    ) -> None:
        self.chosen = np.array(chosen, np.intp)
        self.trials = [trials[index] for index in chosen]
        self.labels = np.array([trial.label for trial in self.trials], np.intp)
        self.importance = importance_of(self.trials, none, settings.unserved_share, known)
        self.probabilities: Probabilities = np.zeros((len(chosen), none))
        self.unsure = np.ones(len(chosen), bool)
        self._settings = settings
        real = sum(trial.real and trial.left_out is None for trial in self.trials)
        self.is_real = real >= thresholds.examples_needed(settings.max_misroute_rate)
        services = np.array([t.label if t.left_out is None else t.left_out for t in self.trials], np.intp)
        thinness = 1 - _THINNESS_KNOWN * known if is_thin and not self.is_real else 0.0
        caution = _CAUTION_UNKNOWN * (1 - known) * (thinness > 0)
        self._sample = Sample(
            self.labels, services, self.importance, settings.unserved_share, thinness, caution
        )

    def step(self, evidence: Evidence, least: float = 0.0) -> Calibration:
        """With the threshold that this step would have as the last."""
        settings, kind = self._settings, CONFIDENCES[self._settings.classifier]
        # Fitted to all trials: the unsure ones alone are too few.
        confidence = kind.fit(evidence, self._sample)
        self.probabilities[self.unsure] = confidence.probabilities(evidence[self.unsure])
        # How often a simulated line garbles a sentence is a fact about the simulation, so it is not counted.
        simulated = np.array([not (trial.real or trial.typed) for trial in self.trials])
        wrong = np.where(simulated, 0, self.probabilities.argmax(axis=1) != self.labels)
        best, rate = self.probabilities.max(axis=1), settings.max_misroute_rate
        lowest = thresholds.lowest_threshold(
            best,
            wrong,
            self.importance,
            rate,
            self.is_real,
            kind.understates,
            self._sample.thinness > 0 and not kind.understates,
        )
        self.threshold: float = max(lowest, least)
        return Calibration(confidence, thresholds.at(self.threshold))

    def gated(self, step: Calibration) -> Calibration:
        """Makes a step one that others follow."""
        gate = max(
            step.thresholds.transfer,
            1 - thresholds.RISK_MULTIPLE_UNCHECKED * self._settings.max_misroute_rate,
        )
        self.unsure &= self.probabilities.max(axis=1) < gate
        return step._replace(thresholds=thresholds.at(gate))


def calibrate(
    trials: Sequence[Trial],
    first: Evidence,
    second: Evidence | None,
    known: float,
    is_thin: bool,
    settings: Settings,
    second_pass: Callable[[list[Trial]], Evidence],
) -> Calibrated:
    """`second` is the evidence with the second opinion, if there is one."""
    none = first.shape[1] - 1
    heard = [index for index, trial in enumerate(trials) if not trial.typed]
    typed = [index for index, trial in enumerate(trials) if trial.typed]
    # Sentences for no service are seldom heard in training, so their text stands in.
    spoken = {trials[index].utterance for index in heard}
    unheard = [
        index
        for index in typed
        if trials[index].label == none
        and trials[index].left_out is None
        and trials[index].utterance not in spoken
    ]
    has_text = any(trials[index].label != none for index in typed)
    has_speech = any(trials[index].label != none for index in heard)
    speech = Population(trials, heard + unheard if has_speech else typed, none, known, is_thin, settings)
    text = Population(trials, typed if has_text else heard + unheard, none, known, is_thin, settings)
    result = Calibrated({}, {}, text)

    def climb(population: Population, stage: Stage, least: float) -> dict[Stage, Calibration]:
        """Returns the table that holds the stage's last step."""
        result.first[stage] = population.step(first[population.chosen], least)
        if second is None:
            return result.first
        result.first[stage] = population.gated(result.first[stage])
        result.second_opinions[stage] = population.step(second[population.chosen], least)
        return result.second_opinions

    climb(text, Stage.TYPED, 0.0)
    # Without real callers, the mistakes that can be counted are those on the typed examples.
    least = 0.0 if speech.is_real else text.threshold
    last = climb(speech, Stage.LISTED, least)
    result.first[Stage.FIRST_PASS], last[Stage.FIRST_PASS] = result.first[Stage.LISTED], last[Stage.LISTED]
    if settings.second_recognizer == "none":
        return result

    last[Stage.FIRST_PASS] = speech.gated(last[Stage.LISTED])
    evidence = (first if second is None else second)[speech.chosen]
    # A trial without its service is unsure however well it was heard, so it follows the same trial with it.
    sources = {
        t.source
        for t, unsure in zip(speech.trials, speech.unsure, strict=True)
        if unsure and t.left_out is None
    }
    if again := [
        index for index, trial in enumerate(speech.trials) if trial.source and trial.source in sources
    ]:
        evidence[again] = both_passes(
            evidence[again], second_pass([speech.trials[i] for i in again]), settings.classifier
        )
    result.first[Stage.SECOND_PASS] = final = speech.step(evidence, least)
    if final.thresholds.transfer > last[Stage.FIRST_PASS].thresholds.transfer:
        last[Stage.FIRST_PASS] = last[Stage.FIRST_PASS]._replace(thresholds=final.thresholds)
    return result
