"""The examples made ready to learn from, and the classifier that the settings choose."""

from collections.abc import Sequence

from engine.classifier.encoder import Encoder
from engine.classifier.kernel_training import EmbeddingCache, KernelTraining
from engine.classifier.readings import Row
from engine.classifier.retrieval import RetrievalTraining
from engine.errors import CallsteerError
from engine.labelled import Example
from engine.model_store import ModelStore
from engine.progress import Progress
from engine.settings import Settings
from engine.training.recognition_cache import RecognitionCache
from engine.training.utterances import gather, off_topic, services_of, speak


class TrainingSet:
    def __init__(self, examples: Sequence[Example], settings: Settings, progress: Progress) -> None:
        self._settings, self._progress = settings, progress
        store = ModelStore(settings.models, progress)
        self.services = services_of(examples)
        self.none = len(self.services)
        self._embeddings = (
            EmbeddingCache(Encoder(settings.encoder, store)) if settings.classifier == "kernel" else None
        )
        self.recognitions = RecognitionCache(settings, store)
        self.utterances = gather(examples, self.services, self.recognitions, progress)
        if all(utterance.label == self.none for utterance in self.utterances):
            raise CallsteerError("There is nothing to learn from: no example has words or speech in it.")
        self.warnings = speak(self.utterances, settings, self.recognitions, progress)
        if self._embeddings:
            self.utterances += off_topic(self.utterances, self.none, self._embeddings, progress)

    def fit(self, rows: Sequence[Row]) -> KernelTraining | RetrievalTraining:
        if self._embeddings:
            return KernelTraining(rows, self.none + 1, self._embeddings, self._progress)
        return RetrievalTraining(rows, self.none + 1, self._settings.retrieval)
