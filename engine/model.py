"""A trained model: everything between an N-best list and a decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

from engine.classifier.confidence import SoftmaxConfidence
from engine.classifier.encoder import open_encoder
from engine.classifier.kernel import KernelClassifier
from engine.classifier.plane import PlaneConfidence
from engine.classifier.readings import Query, Readings, readings_of
from engine.classifier.retrieval import RetrievalClassifier
from engine.decision import NBest, Thresholds
from engine.library.matching import LibraryUse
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


class Readiness(NamedTuple):
    """How a service's own examples fare when each is held out."""

    service: str
    own: int
    borrowed: int
    straight: float | None  # the share transferred rightly without a question; None if none was tried
    rival: str  # a service that it is often taken for


def query_of(nbest: NBest, repaired: NBest) -> Query:
    heard = readings_of(nbest)
    return Query(heard, heard if repaired == nbest else readings_of(repaired))


def both_passes(first: Evidence, second: Evidence, classifier: str) -> Evidence:
    """The two recognizers err differently, so the first keeps a say. Rankings cannot be averaged, though."""
    return second if classifier == "retrieval" else (first + 2 * second) / 3


def both_encoders(first: Evidence, second: Evidence) -> Evidence:
    return (first + 2 * second) / 3


@dataclass(frozen=True)
class Model:
    settings: Settings
    services: list[str]
    sanitizer: Sanitizer
    classifier: Classifier
    calibrations: Mapping[Stage, Calibration]
    expected: list[str]  # sentences for the recognizers to lean toward, and to show how requests end
    staffed: list[str]  # services whose own examples ask for a person
    warnings: list[str]
    version: str
    # The rest is missing from files of format 1.
    second_classifier: KernelClassifier | None = None
    second_opinions: Mapping[Stage, Calibration] = field(default_factory=dict)
    library: LibraryUse = field(default_factory=LibraryUse)
    unserved: Mapping[str, str] = field(
        default_factory=dict
    )  # the library's sentences, with their topics' names
    readiness: list[Readiness] = field(default_factory=list)
    shared_words: Mapping[str, list[str]] = field(default_factory=dict)

    def state(self) -> State:
        def stored(calibrations: Mapping[Stage, Calibration]) -> State:
            return {
                stage: {"confidence": vars(confidence), "thresholds": thresholds}
                for stage, (confidence, thresholds) in calibrations.items()
            }

        return vars(self) | {
            "settings": self.settings.model_dump(mode="json"),
            "sanitizer": self.sanitizer.state(),
            "classifier": self.classifier.state(),
            "calibrations": stored(self.calibrations),
            "second_classifier": self.second_classifier and self.second_classifier.encoder_state(),
            "second_opinions": stored(self.second_opinions),
            "library": vars(self.library),
        }

    @classmethod
    def from_state(cls, state: State, settings: Settings, store: ModelStore) -> Self:
        classifier: Classifier
        second = None
        if settings.classifier == "kernel":
            classifier = KernelClassifier.from_state(
                state["classifier"], open_encoder(settings.encoder, store)
            )
            if state.get("second_classifier"):
                second = classifier.with_encoder(
                    state["second_classifier"], open_encoder(settings.second_encoder, store)
                )
        else:
            classifier = RetrievalClassifier.from_state(state["classifier"], settings.retrieval)

        def calibrations(name: str) -> dict[Stage, Calibration]:
            confidence = CONFIDENCES[settings.classifier]
            return {
                Stage(stage): Calibration(confidence(**parts["confidence"]), Thresholds(*parts["thresholds"]))
                for stage, parts in state.get(name, {}).items()
            }

        return cls(
            settings=settings,
            sanitizer=load_sanitizer(settings.sanitizer, state["sanitizer"]),
            classifier=classifier,
            calibrations=calibrations("calibrations"),
            second_classifier=second,
            second_opinions=calibrations("second_opinions"),
            library=LibraryUse(**state.get("library", {})),
            shared_words=state.get("shared_words", {}),
            unserved=state.get("unserved", {}),
            readiness=[Readiness(*values) for values in state.get("readiness", ())],
            **{name: state[name] for name in ("services", "expected", "staffed", "warnings", "version")},
        )
