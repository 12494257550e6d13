"""The engine's public face: train, save, load, route."""

import copy
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray

from engine.classifier.readings import Neighbour
from engine.decision import OUT_OF_SCOPE, Decision, Hypothesis, NBest, Thresholds
from engine.errors import CallsteerError
from engine.files import digest
from engine.labelled import Example
from engine.library.topics import library_version
from engine.model import Model, Stage
from engine.model_file import NewerFormatError, read_state, write_state
from engine.model_store import PINNED, ModelStore
from engine.progress import Progress, silent
from engine.scorer import Scorer, Scores
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.speech.models import SpeechModels
    from engine.turn_recognizer import TurnRecognizer

_RECIPE = 2  # raised when the same inputs would now train a different model
_DEFAULTS = Settings()


def version_of(examples: Sequence[Example], settings: Settings) -> str:
    def stamp(audio: Path) -> tuple[int, int] | None:
        return (audio.stat().st_size, audio.stat().st_mtime_ns) if audio.is_file() else None

    inputs = [
        (e.label, e.text, e.audio and (e.audio.name, stamp(e.audio)), e.nbest, e.weight) for e in examples
    ]
    return digest(inputs, settings.model_dump_json(exclude={"models"}), PINNED, library_version(), _RECIPE)[
        :12
    ]


def embeddings_beside(model: Path) -> Path:
    return model.with_name(f"{model.name}.embeddings")


class Router:
    """Safe to share between threads. The recognizers are loaded when audio first arrives."""

    def __init__(self, model: Model, store: ModelStore) -> None:
        self._model, self._store = model, store
        self._scorer = Scorer(model)
        self.settings = model.settings
        self.services = model.services
        self.warnings = model.warnings
        self.version = model.version
        self.library = model.library
        self.readiness = model.readiness
        self.sentences = model.expected

    @classmethod
    def train(
        cls,
        examples: Iterable[Example],
        settings: Settings = _DEFAULTS,
        progress: Progress = silent,
        embeddings: Path | None = None,
    ) -> Self:
        """The file `embeddings` is read and written anew, which makes the next training with it faster."""
        from engine.training.trainer import train

        examples, store = list(examples), ModelStore(settings.models, progress)
        return cls(train(examples, settings, version_of(examples, settings), progress, embeddings), store)

    def save(self, path: Path | str) -> None:
        write_state(Path(path), self._model.state())

    @classmethod
    def load(cls, path: Path | str, content: bytes | None = None) -> Self:
        state = read_state(Path(path), content)
        settings = Settings(**state["settings"])
        store = ModelStore(settings.models)
        return cls(Model.from_state(state, settings, store), store)

    @classmethod
    def build(
        cls,
        examples: Iterable[Example],
        settings: Settings,
        path: Path,
        progress: Progress = silent,
        embeddings: Path | None = None,
    ) -> Self:
        """The model at `path` if it was made from these inputs; else a new one, which replaces it."""
        examples = list(examples)
        try:
            state = read_state(path)
        except NewerFormatError:
            raise
        except CallsteerError:
            state = {}
        if state.get("version") == version_of(examples, settings):
            store = ModelStore(settings.models, progress)
            router = cls(Model.from_state(state, settings, store), store)
            if state["settings"] == settings.model_dump(mode="json"):
                return router
        else:
            router = cls.train(examples, settings, progress, embeddings or embeddings_beside(path))
        router.save(path)
        return router

    @property
    def thresholds(self) -> Thresholds:
        """Those of a call's final decision."""
        stage = Stage.SECOND_PASS if Stage.SECOND_PASS in self._model.calibrations else Stage.FIRST_PASS
        return self._scorer.calibration(stage, True).thresholds

    def with_threshold(self, transfer: float | None) -> Self:
        """A copy that shares the loaded models, and transfers from this confidence; with None, from its own."""
        other = copy.copy(self)
        other._scorer = Scorer(self._model, transfer)
        return other

    def route(
        self, said: str | Path | NDArray[np.float32] | Sequence[Hypothesis | str], quick: bool = False
    ) -> Decision:
        """Decides on text, an audio file, samples at 8 kHz, or an N-best list. `quick` text gets no second opinion."""
        if isinstance(said, str):
            decide = self._scorer.decide if quick else self._scorer.settle
            return decide(self._scorer.score((Hypothesis(said),)), Stage.TYPED)
        if isinstance(said, Path):
            from engine.speech.audio import read_audio

            return self.route(read_audio(said))
        if isinstance(said, np.ndarray):
            recognizer = self.listen()
            for segment in self.speech_models.segments(said.astype(np.float32)):
                recognizer.feed(segment)
                recognizer.pause()
            return recognizer.conclude()
        nbest: NBest = tuple(Hypothesis(h, -rank) if isinstance(h, str) else h for rank, h in enumerate(said))
        return self._scorer.settle(self._scorer.score(nbest), Stage.LISTED)

    def listen(
        self, scores: Scores | None = None, speech: Sequence[NDArray[np.float32]] = ()
    ) -> "TurnRecognizer":
        from engine.turn_recognizer import TurnRecognizer

        return TurnRecognizer(self.speech_models, self._scorer, scores, speech)

    def explain(self, decision: Decision, count: int = 3) -> list[Neighbour]:
        """The training examples nearest to what was said."""
        if not decision.nbest:
            return []
        labels = [*self.services, OUT_OF_SCOPE]
        nearest = self._model.classifier.nearest(((decision.repaired, 1.0),), count)
        return [Neighbour(text, labels[label], similarity) for text, label, similarity in nearest]

    def warm_up(self) -> None:
        """Loads and runs every model, so that the first caller does not wait for it."""
        hum = [np.random.default_rng(0).normal(0, 0.01, 4000).astype(np.float32)]
        self.route(self.speech_models.first_pass(hum))
        self._scorer.second_opinion(self._scorer.score((Hypothesis("hello"),)))
        if self.speech_models.has_second_pass:
            self.speech_models.second_pass(hum)
        self.speech_models.keywords.chances(
            (Hypothesis("hello"),), partial(self.speech_models.likelihoods, hum)
        )

    @cached_property
    def speech_models(self) -> "SpeechModels":
        from engine.speech.models import SpeechModels

        return SpeechModels(
            self.settings, self._store, self.sentences if self.settings.expect_examples else ()
        )
