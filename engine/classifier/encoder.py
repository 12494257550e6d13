"""Sentences to unit vectors, with a sentence-transformers model named on Hugging Face or kept in a folder."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from engine.errors import CallsteerError
from engine.files import replacing
from engine.model_store import ModelStore, compiled_folder, open_session, revision_of
from engine.parallel import map_on_cores
from engine.progress import Progress, silent

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MAX_TOKENS = 128
_GRAPH_VERSION = 3
_TOKENS_AT_ONCE = 256
_FILES = ("config.json", "model.safetensors", "tokenizer.json")
_opened: WeakValueDictionary[str, "Encoder"] = WeakValueDictionary()


def _rebuilt_files(name: str, store: ModelStore) -> tuple[Path, Path]:
    local = [Path(name, file) for file in _FILES] if Path(name).is_dir() else []
    if missing := [file for file in local if not file.is_file()]:
        raise CallsteerError(f"The encoder's folder lacks {missing[0]}.")
    folder = compiled_folder(name, local[1].stat().st_mtime if local else revision_of(name), _GRAPH_VERSION)
    graph, tokenizer = folder / "encoder.onnx", folder / "tokenizer.json"
    if not (graph.is_file() and tokenizer.is_file()):
        from engine.classifier.encoder_graph import rebuild

        config, weights, published_tokenizer = local or [store.file(name, file) for file in _FILES]
        rebuild(config, weights, graph, MAX_TOKENS)
        with replacing(tokenizer) as file:
            file.write(published_tokenizer.read_bytes())
    return graph, tokenizer


def open_encoder(name: str, store: ModelStore) -> "Encoder":
    """Routers in one process share it."""
    encoder = Encoder(name, store)
    return _opened.setdefault(encoder.identity, encoder)


class Encoder:
    """Loaded on first use, since a command that makes one sure decision never needs the larger one."""

    def __init__(self, name: str, store: ModelStore) -> None:
        self._graph, self._tokenizer_file = _rebuilt_files(name, store)
        self.identity = self._graph.parent.name  # differs whenever the vectors would
        # What was heard and its repair are usually the same sentence.
        self.encode = lru_cache(maxsize=32)(self._encode)

    @cached_property
    def _session(self) -> "InferenceSession":
        return open_session(self._graph)

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer = Tokenizer.from_file(str(self._tokenizer_file))
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()

    def encode_all(self, texts: Sequence[str], progress: Progress = silent) -> dict[str, NDArray[np.float32]]:
        """On all cores. Sentences of one length go together, which halves the work."""
        tokens = {text: self._tokens(text) for text in texts}
        batches: list[list[str]] = []
        for length, group in groupby(sorted(tokens, key=lambda t: len(tokens[t])), lambda t: len(tokens[t])):
            same, size = list(group), _TOKENS_AT_ONCE // length
            batches += [same[start : start + size] for start in range(0, len(same), size)]
        if batches:
            _ = self._session  # once, and not in each thread
        vectors = map_on_cores(
            lambda batch: self._run([tokens[text] for text in batch]), batches, "Reading examples", progress
        )
        return dict(zip(chain(*batches), chain(*vectors), strict=True))

    def _encode(self, text: str) -> NDArray[np.float32]:
        vector: NDArray[np.float32] = self._run([self._tokens(text)])[0]
        return vector

    def _tokens(self, text: str) -> list[int]:
        tokens: list[int] = self._tokenizer.encode(text).ids
        return [*tokens[: MAX_TOKENS - 1], tokens[-1]] if len(tokens) > MAX_TOKENS else tokens

    def _run(self, sentences: list[list[int]]) -> NDArray[np.float32]:
        inputs = {"tokens": np.array(sentences), "positions": np.arange(len(sentences[0]))}
        sums = self._session.run(None, inputs)[0].sum(axis=1)
        units: NDArray[np.float32] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return units
