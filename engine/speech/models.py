"""The speech models, each loaded on first use and shared between threads."""

import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np

from engine.decision import NBest
from engine.model_store import ModelStore
from engine.settings import Settings
from engine.speech.activity import ActivityModel
from engine.speech.audio import Samples
from engine.speech.denoising import denoised
from engine.speech.hint import Hint
from engine.speech.keywords import Keywords
from engine.speech.nbest import concatenate
from engine.speech.recognizer import Recognizer, open_recognizer, recognize
from engine.speech.segmenter import segments_of
from engine.speech.synthesis import Voice

Model = TypeVar("Model")


class SpeechModels:
    def __init__(self, settings: Settings, store: ModelStore, expected: Sequence[str] = ()) -> None:
        self._settings, self._store, self._expected = settings, store, expected
        self._loaded: dict[str, Any] = {}
        self._lock = threading.Lock()
        self.has_second_pass = settings.second_recognizer != "none"

    def _once(self, name: str, load: Callable[[], Model]) -> Model:
        if name not in self._loaded:
            with self._lock:
                if name not in self._loaded:
                    self._loaded[name] = load()
        model: Model = self._loaded[name]
        return model

    def _recognizer(self, name: str) -> Recognizer:
        return self._once(
            name, lambda: open_recognizer(name, self._store, self._settings.nbest, self._expected)
        )

    @property
    def first(self) -> Recognizer:
        return self._recognizer(self._settings.recognizer)

    @property
    def second(self) -> Recognizer:
        return self._recognizer(self._settings.second_recognizer)

    @property
    def keywords(self) -> Keywords:
        settings = self._settings
        services = settings.services if settings.expect_examples else ()
        return self._once("keywords", lambda: Keywords(services, self._expected, settings.language))

    def voice(self, name: str) -> Voice:
        return self._once(name, lambda: Voice(name, self._store))

    def segments(self, recording: Samples) -> list[Samples]:
        return list(segments_of(recording, self._once("activity", ActivityModel)))

    def first_pass(self, segments: Sequence[Samples]) -> NBest:
        return concatenate([recognize(self.first, segment) for segment in segments])

    def second_pass(self, segments: Sequence[Samples]) -> NBest:
        return recognize(self.second, np.concatenate(segments)) if segments else ()

    def denoised_pass(self, segments: Sequence[Samples]) -> NBest:
        """The second pass once more, with other errors. Nothing if the line is clean."""
        samples = denoised(np.concatenate(segments))
        return () if samples is None else recognize(self.second, samples)

    def hinted_pass(self, segments: Sequence[Samples], hint: Hint) -> NBest:
        """By the better recognizer. Its result is for the dialogue, and never reaches the classifier."""
        recognizer = self.second if self.has_second_pass else self.first
        return recognize(recognizer, np.concatenate(segments), hint) if segments else ()

    def likelihoods(self, segments: Sequence[Samples], phrases: Sequence[str]) -> list[float]:
        """Of the recognizers that can tell. The second counts double."""
        samples = np.concatenate(segments)
        first = self.first.likelihoods(samples, phrases)
        second = self.second.likelihoods(samples, phrases) if self.has_second_pass else []
        return [(a + 2 * b) / 3 for a, b in zip(first or second, second or first, strict=True)]
