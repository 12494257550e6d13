"""Sentences to unit vectors, with a sentence-transformers model named on Hugging Face or kept in a folder."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from engine.errors import CallsteerError
from engine.files import replacing
from engine.model_store import ModelStore, compiled_folder, open_session, revision_of

MAX_TOKENS = 128
_GRAPH_VERSION = 2
_FILES = ("config.json", "model.safetensors", "tokenizer.json")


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


class Encoder:
    def __init__(self, name: str, store: ModelStore) -> None:
        graph, tokenizer_file = _rebuilt_files(name, store)
        self._session = open_session(graph)
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        # What was heard and its repair are usually the same sentence.
        self.encode = lru_cache(maxsize=32)(self._encode)

    def _encode(self, text: str) -> NDArray[np.float32]:
        tokens = self._tokenizer.encode(text).ids
        if len(tokens) > MAX_TOKENS:
            tokens = [*tokens[: MAX_TOKENS - 1], tokens[-1]]
        (vectors,) = self._session.run(
            None, {"tokens": np.array([tokens]), "positions": np.arange(len(tokens))}
        )
        mean = vectors[0].sum(axis=0)
        unit: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return unit
