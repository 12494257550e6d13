"""Text to speech with Piper, for prompts and training speech. Too slow for a call: render ahead of time."""

import json
import re
from pathlib import Path

import numpy as np

from engine.errors import CallsteerError
from engine.model_store import ModelStore, open_session
from engine.speech.audio import RATE, Samples, resample

PROMPT_VOICE = "en_US-ljspeech-medium"
_SENTENCE_GAP_SECONDS = 0.15
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>[^-/]+)-(?P<quality>\w+)")


def voice_files(name: str, store: ModelStore) -> tuple[Path, Path]:
    """The model and configuration of a voice given by its Piper name or as the path of its .onnx file."""
    if name.endswith(".onnx"):
        files = Path(name), Path(f"{name}.json")
        if missing := [file for file in files if not file.is_file()]:
            raise CallsteerError(f"The voice file {missing[0]} does not exist.")
        return files
    parts = _VOICE_NAME.fullmatch(name)
    if not parts:
        raise CallsteerError(
            f"{name!r} is not a voice: name one like {PROMPT_VOICE}, or give its .onnx file."
        )
    file = f"{parts['language']}/{parts['locale']}/{parts['speaker']}/{parts['quality']}/{name}.onnx"
    return store.file("rhasspy/piper-voices", file), store.file("rhasspy/piper-voices", f"{file}.json")


class Voice:
    def __init__(self, name: str, store: ModelStore) -> None:
        from piper import PiperConfig, PiperVoice

        model, config = voice_files(name, store)
        self._piper = PiperVoice(
            open_session(model, keep_memory=True), PiperConfig.from_dict(json.loads(config.read_bytes()))
        )

    def speak(self, text: str, rate: int = RATE, speed: float = 1.0, steady: bool = False) -> Samples:
        """`steady` speech is flatter, and the same every time."""
        from piper import SynthesisConfig

        native_rate = self._piper.config.sample_rate
        gap = np.zeros(int(_SENTENCE_GAP_SECONDS * native_rate), np.float32)
        # Piper normalizes to full scale, which would clip once resampled.
        style = SynthesisConfig(length_scale=self._piper.config.length_scale / speed, volume=0.7)
        if steady:
            style.noise_scale = style.noise_w_scale = 0.0
        pieces: list[Samples] = []
        # Piper would read double brackets as phonemes.
        for sentence in self._piper.synthesize(text.replace("[", " "), style):
            pieces += [sentence.audio_float_array.astype(np.float32), gap]
        return resample(np.concatenate(pieces[:-1] or [gap]), native_rate, rate)
