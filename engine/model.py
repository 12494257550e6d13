"""A trained model: everything between an N-best list and a decision."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from engine.classifier.confidence import SoftmaxConfidence
from engine.classifier.encoder import Encoder
from engine.classifier.kernel import KernelClassifier
from engine.classifier.plane import PlaneConfidence
from engine.classifier.readings import Query, Readings, readings_of
from engine.classifier.retrieval import RetrievalClassifier
from engine.decision import NBest, Thresholds
from engine.model_file import State
from engine.model_store import ModelStore
from engine.sanitizer.sanitizer import Sanitizer, load_sanitizer
from engine.settings import Settings

Evidence = NDArray[np.float32]  # [services and none, whatever the classifier measures]


class Stage(StrEnum):
    """How the words arrived. Each way has its own errors, so each has its own calibration."""

    TYPED = "typed"
    LISTED = "listed"  # an N-best list without its audio
    FIRST_PASS = "first_hearing"
    SECOND_PASS = "second_hearing"


class Classifier(Protocol):
    def evidence(self, query: Query) -> Evidence: ...

    def nearest(self, readings: Readings, count: int) -> list[tuple[str, int, float]]: ...

    def state(self) -> State: ...


Confidence = SoftmaxConfidence | PlaneConfidence
CONFIDENCES: dict[str, type[Confidence]] = {"kernel": SoftmaxConfidence, "retrieval": PlaneConfidence}


class Calibration(NamedTuple):
    confidence: Confidence
    thresholds: Thresholds


def query_of(nbest: NBest, repaired: NBest) -> Query:
    heard = readings_of(nbest)
    return Query(heard, heard if repaired == nbest else readings_of(repaired))


def both_passes(first: Evidence, second: Evidence, classifier: str) -> Evidence:
    """The two recognizers err differently, so the first keeps a say. Rankings cannot be averaged, though."""
    return second if classifier == "retrieval" else (first + 2 * second) / 3


@dataclass(frozen=True)
class Model:
    settings: Settings
    services: list[str]
    sanitizer: Sanitizer
    classifier: Classifier
    calibrations: Mapping[Stage, Calibration]
    expected: list[str]  # sentences for the recognizers to lean toward
    staffed: list[str]  # services whose own examples ask for a person
    warnings: list[str]
    version: str

    def state(self) -> State:
        return vars(self) | {
            "settings": self.settings.model_dump(mode="json"),
            "sanitizer": self.sanitizer.state(),
            "classifier": self.classifier.state(),
            "calibrations": {
                stage: {"confidence": vars(confidence), "thresholds": thresholds}
                for stage, (confidence, thresholds) in self.calibrations.items()
            },
        }

    @classmethod
    def from_state(cls, state: State, settings: Settings, store: ModelStore) -> Self:
        classifier: Classifier
        if settings.classifier == "kernel":
            classifier = KernelClassifier.from_state(state["classifier"], Encoder(settings.encoder, store))
        else:
            classifier = RetrievalClassifier.from_state(state["classifier"], settings.retrieval)
        confidence = CONFIDENCES[settings.classifier]
        calibrations = {
            Stage(stage): Calibration(confidence(**parts["confidence"]), Thresholds(*parts["thresholds"]))
            for stage, parts in state["calibrations"].items()
        }
        sanitizer = load_sanitizer(settings.sanitizer, state["sanitizer"])
        plain = {name: state[name] for name in ("services", "expected", "staffed", "warnings", "version")}
        return cls(
            settings=settings, sanitizer=sanitizer, classifier=classifier, calibrations=calibrations, **plain
        )
