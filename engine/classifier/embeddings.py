"""Encodes each sentence once: for a training, and with a file, for the trainings after it."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from engine.classifier.encoder import Encoder
from engine.classifier.kernel import Matrix
from engine.errors import CallsteerError
from engine.files import cache_folder
from engine.model_file import read_state, write_state
from engine.progress import Progress, silent

Vectors = dict[str, Matrix]


def read_vectors(path: Path) -> dict[str, Vectors]:
    """By the identity of their encoder. A file that is missing or damaged holds none."""
    try:
        stored = read_state(path)["encoders"]
    except CallsteerError:
        return {}
    return {name: dict(zip(part["texts"], part["vectors"], strict=True)) for name, part in stored.items()}


def write_vectors(path: Path, by_encoder: Mapping[str, Vectors]) -> None:
    parts = {
        name: {"texts": list(vectors), "vectors": np.array(list(vectors.values()))}
        for name, vectors in by_encoder.items()
    }
    with contextlib.suppress(CallsteerError):  # they can be made again
        write_state(path, {"encoders": parts})


class EmbeddingCache:
    def __init__(self, encoder: Encoder, earlier: Vectors | None = None, progress: Progress = silent) -> None:
        self.encoder = encoder
        self.used: Vectors = {}
        self._earlier, self._progress = earlier or {}, progress
        self._shipped_file = cache_folder() / "embeddings" / f"{encoder.identity}.npz"
        self._shipped = read_vectors(self._shipped_file).get(encoder.identity, {})

    def prepare(self, texts: Iterable[str]) -> None:
        new = [text for text in dict.fromkeys(texts) if text not in self.used and text not in self._shipped]
        self.used |= {text: self._earlier[text] for text in new if text in self._earlier}
        self.used |= self.encoder.encode_all([text for text in new if text not in self.used], self._progress)

    def prepare_shipped(self, texts: Iterable[str]) -> None:
        """For Callsteer's own sentences alone, since these are kept for all lines and never erased."""
        if new := [text for text in dict.fromkeys(texts) if text not in self._shipped]:
            self._shipped |= self.encoder.encode_all(new, self._progress)
            write_vectors(self._shipped_file, {self.encoder.identity: self._shipped})

    def of(self, texts: Iterable[str]) -> Matrix:
        texts = list(texts)
        self.prepare(texts)
        return np.array(list(map(self, texts)), np.float32)

    def __call__(self, text: str) -> Matrix:
        return self._shipped[text] if text in self._shipped else self.used[text]
