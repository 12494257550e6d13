"""The examples made ready to learn from, and the classifiers that the settings choose."""

from collections.abc import Sequence
from pathlib import Path

from engine.classifier.embeddings import EmbeddingCache, read_vectors, write_vectors
from engine.classifier.encoder import open_encoder
from engine.classifier.kernel_training import KernelTraining
from engine.classifier.readings import Row
from engine.classifier.retrieval import RetrievalTraining
from engine.errors import CallsteerError
from engine.labelled import Example, label_key
from engine.model_store import ModelStore
from engine.progress import Progress
from engine.settings import ServiceHint, Settings
from engine.text import normalized
from engine.training.borrowing import borrow, off_topic, use_of_library
from engine.training.recognition_cache import RecognitionCache
from engine.training.utterances import Origin, Utterance, gather, services_of, speak

# With more, the larger encoder would take many minutes and add little.
_MOST_FOR_SECOND_OPINION = 20_000


class TrainingSet:
    def __init__(
        self, examples: Sequence[Example], settings: Settings, progress: Progress, kept: Path | None = None
    ) -> None:
        """`kept` is a file with the embeddings of the training before this one."""
        self._settings, self._progress, self._kept = settings, progress, kept
        self._store = ModelStore(settings.models, progress)
        self._earlier = read_vectors(kept) if kept else {}
        self._caches: list[EmbeddingCache] = []
        self.services = services_of(
            [*(hint.label for hint in settings.services), *(e.label for e in examples)]
        )
        self.none = len(self.services)
        self._embeddings = self._cache(settings.encoder) if settings.classifier == "kernel" else None
        self.recognitions = RecognitionCache(settings, self._store)

        given = {label_key(hint.label): hint for hint in settings.services}
        hints = [given.get(label_key(service)) or ServiceHint(label=service) for service in self.services]
        own = gather(examples, self.services, self.recognitions, progress)
        known = {utterance.words for utterance in own}
        names = ((label, normalized(hint.name)) for label, hint in enumerate(hints))
        own += [
            Utterance(label, name, origin=Origin.NAME) for label, name in names if name and name not in known
        ]
        self.library = use_of_library(hints, own, self._embeddings if settings.library else None)
        self.utterances = own + borrow(self.library, hints, own, self._embeddings)
        taught = {
            utterance.label
            for utterance in self.utterances
            if utterance.origin in (Origin.OWN, Origin.BORROWED)
        }
        if untaught := [
            hint.label for hint in settings.services if self.services.index(hint.label) not in taught
        ]:
            raise CallsteerError(
                f"There is nothing to learn {', '.join(untaught)} from: add `examples:` or `like:`."
            )
        if taught <= {self.none}:
            raise CallsteerError("There is nothing to learn from: no example has words or speech in it.")
        self.warnings = speak(self.utterances, settings, self.recognitions, progress)
        if self._embeddings:
            self.utterances += off_topic(self.utterances, self.none, self._embeddings)

    def fit(self, rows: Sequence[Row]) -> KernelTraining | RetrievalTraining:
        if self._embeddings:
            return KernelTraining(rows, self.none + 1, self._embeddings, self._progress)
        return RetrievalTraining(rows, self.none + 1, self._settings.retrieval)

    def fit_second_opinion(self, first: KernelTraining | RetrievalTraining) -> KernelTraining | None:
        wanted = self._settings.second_encoder != "none" and len(self.utterances) <= _MOST_FOR_SECOND_OPINION
        if not (wanted and isinstance(first, KernelTraining)):
            return None
        embeddings = self._cache(self._settings.second_encoder)
        embeddings.prepare_shipped(u.words for u in self.utterances if u.origin.is_shipped)
        return first.with_encoder(embeddings)

    def keep_embeddings(self) -> None:
        """Only those of this training, so that an erased caller's go when their example does."""
        if self._kept:
            write_vectors(self._kept, {cache.encoder.identity: cache.used for cache in self._caches})

    def _cache(self, name: str) -> EmbeddingCache:
        encoder = open_encoder(name, self._store)
        self._caches.append(EmbeddingCache(encoder, self._earlier.get(encoder.identity), self._progress))
        return self._caches[-1]
