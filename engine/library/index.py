"""The library as sentence vectors, for finding the topics that are near a text."""

from collections.abc import Sequence

import numpy as np

from engine.classifier.embeddings import EmbeddingCache
from engine.classifier.encoder import open_encoder
from engine.classifier.kernel import Matrix
from engine.library.topics import Topic, load_topics
from engine.model_store import ModelStore
from engine.settings import Settings
from engine.text import normalized

PLAIN_MATCH = 0.86  # the cosine between the centres of two sets of sentences that are about the same thing
_NAMES_A_GROUP = 0.7


def centre(vectors: Matrix) -> Matrix:
    total = vectors.sum(axis=0)
    unit: Matrix = total / np.linalg.norm(total)
    return unit


def terms_of(topic: Topic) -> list[str]:
    return [normalized(text) for text in (topic.name, *topic.keywords)]


def sentences_of(topic: Topic) -> list[str]:
    return list(dict.fromkeys(map(normalized, (*topic.examples, *topic.keywords))))


class TopicIndex:
    def __init__(self, embeddings: EmbeddingCache) -> None:
        self.topics = list(load_topics().values())
        terms, sentences = list(map(terms_of, self.topics)), list(map(sentences_of, self.topics))
        embeddings.prepare_shipped(text for texts in terms + sentences for text in texts)
        self._centres = np.array([centre(embeddings.of(texts)) for texts in sentences])
        self._terms = embeddings.of(text for texts in terms for text in texts)
        self._term_centres = np.array([centre(embeddings.of(texts)) for texts in terms])
        self._first_terms = np.cumsum([0, *map(len, terms[:-1])])

    def to_centres(self, vectors: Matrix) -> Matrix:
        """The cosines, as [vectors, topics]."""
        return vectors @ self._centres.T

    def to_keyword_sets(self, vectors: Matrix) -> Matrix:
        """How well the vectors together name each topic, as "births", "deaths" and "marriages" do only together."""
        return self._term_centres @ centre(vectors)

    def to_keywords(self, vectors: Matrix) -> Matrix:
        """How well each vector names each topic. A shared keyword alone may have another meaning there."""
        nearest = np.maximum.reduceat(vectors @ self._terms.T, self._first_terms, axis=1)
        return np.asarray((nearest + self.to_centres(vectors)) / 2, np.float32)


def nearest_topic(texts: Sequence[str], settings: Settings) -> Topic | None:
    """The topic that these requests are plainly about."""
    if not (settings.library and texts):
        return None
    embeddings = EmbeddingCache(open_encoder(settings.encoder, ModelStore(settings.models)))
    index = TopicIndex(embeddings)
    cosines = index.to_centres(centre(embeddings.of(map(normalized, texts))))
    return index.topics[int(cosines.argmax())] if cosines.max() >= _NAMES_A_GROUP else None
