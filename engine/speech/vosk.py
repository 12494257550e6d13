"""Vosk: streams, and has models for many languages. Installed by the `vosk` extra."""

import json
import shutil
import tempfile
import urllib.request
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from engine.decision import Hypothesis, NBest
from engine.errors import CallsteerError
from engine.model_store import ModelStore
from engine.speech.audio import RATE, Samples
from engine.speech.hint import Hint
from engine.speech.nbest import concatenate
from engine.text import normalized

DOWNLOADS = "https://alphacephei.com/vosk/models"
_UNKNOWN = "[unk]"


def model_folder(name: str, store: ModelStore) -> Path:
    if Path(name).is_dir():
        return Path(name)
    if "/" in name or not name.startswith("vosk-model"):
        raise CallsteerError(
            f"{name} is neither a folder nor a Vosk model's name, such as vosk-model-small-de-0.15."
        )
    folder = store.folder / "vosk" / name
    if not folder.is_dir():
        store.require_downloads(folder)
        try:
            _download(name, folder, store)
        except (OSError, zipfile.BadZipFile) as error:
            raise store.download_error(f"{DOWNLOADS}/{name}.zip", error) from error
    return folder


def _download(name: str, folder: Path, store: ModelStore) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        archive = Path(scratch, "model.zip")
        with (
            urllib.request.urlopen(f"{DOWNLOADS}/{name}.zip", timeout=30) as response,
            archive.open("wb") as file,
            store.progress(f"Fetching {name}", response.length or 0) as advance,
        ):
            while chunk := response.read(1 << 20):
                advance(file.write(chunk))
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(scratch)
        shutil.move(Path(scratch, name), folder)


class Vosk:
    def __init__(self, name: str, store: ModelStore, nbest: int, expected: Sequence[str] = ()) -> None:
        try:
            import vosk
        except ImportError as error:
            raise CallsteerError("Vosk is not installed: install Callsteer with its `vosk` extra.") from error
        vosk.SetLogLevel(-2)
        folder = model_folder(name, store)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # the library raises a bare Exception
            raise CallsteerError(f"{folder} is not a Vosk model: it should hold `am` and `graph`.") from error
        self._new_decoder = vosk.KaldiRecognizer
        self._nbest = nbest
        self._grammar = [self._phrase_list(expected)] if expected else []
        # Compiling a phrase list takes far longer than a reply may, so decoders are used again.
        self._idle: dict[Hint | None, list[Any]] = {}

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _phrase_list(self, sentences: Sequence[str]) -> str:
        phrases = {" ".join(filter(self._knows, normalized(sentence).split())) for sentence in sentences}
        if self._knows(_UNKNOWN):
            phrases.add(_UNKNOWN)
        if not phrases - {"", _UNKNOWN}:
            raise CallsteerError("The Vosk model knows no word of the examples: is it for their language?")
        return json.dumps(sorted(phrases - {""}), ensure_ascii=False)

    def likelihoods(self, samples: Samples, phrases: Sequence[str]) -> list[float]:
        return []  # it scores only what its own search finds

    def start(self, hint: Hint | None = None) -> "_Streaming":
        """A phrase list shuts out every other word, so Vosk can follow an exclusive hint only."""
        hint = hint if hint and hint.exclusive and any(map(self._knows, hint.phrases)) else None
        idle = self._idle.setdefault(hint, [])
        try:
            decoder = idle.pop()
        except IndexError:
            grammar = [self._phrase_list(hint.phrases)] if hint else self._grammar
            decoder = self._new_decoder(self._model, RATE, *grammar)
            decoder.SetMaxAlternatives(self._nbest)
        return _Streaming(decoder, idle)


class _Streaming:
    def __init__(self, decoder: Any, idle: list[Any]) -> None:
        self._decoder, self._idle = decoder, idle
        self._parts: list[NBest] = []

    def feed(self, samples: Samples) -> None:
        pcm = (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
        # Vosk also finds ends of its own, and forgets what came before one unless it is collected.
        if self._decoder.AcceptWaveform(pcm):
            self._parts.append(_alternatives(self._decoder.Result()))

    def finish(self, hurried: bool = False) -> NBest:
        self._parts.append(_alternatives(self._decoder.FinalResult()))
        self._idle.append(self._decoder)
        return concatenate(self._parts)


def _alternatives(result: str) -> NBest:
    """Vosk's "confidences" are raw log scores: only their differences mean anything."""
    found = json.loads(result).get("alternatives", [])
    best: dict[str, Hypothesis] = {}
    for item in found:
        text = " ".join(item["text"].replace(_UNKNOWN, " ").split())
        best.setdefault(text, Hypothesis(text, item["confidence"] - found[0]["confidence"]))
    return tuple(best.values()) if any(best) else ()
