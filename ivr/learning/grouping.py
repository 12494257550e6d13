"""Groups by meaning the requests that no service took. Only call numbers are stored, so erasure needs no more."""

import time
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import fcluster, linkage

from engine.classifier.encoder import Encoder
from engine.model_store import ModelStore
from engine.settings import Settings
from engine.text import normalized
from ivr.calllog.database import Database, set_state
from ivr.learning import topics

_MEAN_DISTANCE = 0.6  # one minus the cosine, between the requests of two groups that are still joined
_MOST_TOPICS = 20


def groups_of(vectors: NDArray[np.float32]) -> list[list[int]]:
    """Largest first, and in each the most typical first."""
    if len(vectors) < topics.SMALLEST:
        return []
    members = defaultdict(list)
    for index, group in enumerate(
        fcluster(linkage(vectors, "average", "cosine"), _MEAN_DISTANCE, "distance")
    ):
        members[group].append(index)
    large = sorted((own for own in members.values() if len(own) >= topics.SMALLEST), key=len, reverse=True)
    return [[own[i] for i in np.argsort(-vectors[own] @ vectors[own].mean(axis=0))] for own in large]


def regroup(database: Database, settings: Settings) -> None:
    with database.reading() as connection:
        numbers = topics.candidates(connection)
        requests = topics.requests(connection, numbers)
    encoder = Encoder(settings.encoder, ModelStore(settings.models))
    texts = [normalized(text) for text in requests.values()]
    vectors = {text: encoder.encode(text) for text in set(texts)}
    groups = groups_of(np.array([vectors[text] for text in texts]))[:_MOST_TOPICS]
    kept = list(requests)
    found = {"made": time.time(), "latest": max(numbers, default=0), "considered": len(kept)}
    with database.writing() as connection:
        set_state(connection, "topics", found | {"groups": [[kept[i] for i in group] for group in groups]})
