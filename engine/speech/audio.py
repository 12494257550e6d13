"""Audio as the engine holds it: mono float32 in [-1, 1], at the telephone's rate."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from engine.errors import CallsteerError

RATE = 8000
MAX_FILE_SECONDS = 600

Samples = NDArray[np.float32]


def resample(samples: Samples, from_rate: float, to_rate: float) -> Samples:
    if from_rate == to_rate:
        return samples
    resampled: Samples = soxr.resample(samples, from_rate, to_rate)
    return resampled


def read_audio(path: Path, rate: int = RATE) -> Samples:
    """Any format that libsndfile reads (WAV, FLAC, Ogg, MP3, AIFF, AU), at any rate, with channels mixed."""
    try:
        with Path(path).open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.frames > MAX_FILE_SECONDS * file.samplerate:
                raise CallsteerError(f"The audio file {path} is longer than {MAX_FILE_SECONDS} seconds.")
            channels = file.read(file.frames, dtype="float32", always_2d=True)
            return resample(np.nan_to_num(channels).mean(axis=1), file.samplerate, rate)
    except OSError as error:
        raise CallsteerError(f"Cannot read the audio file {path}: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        raise CallsteerError(
            f"Cannot read the audio file {path}: {error.error_string} Save it as WAV, FLAC, Ogg or MP3."
        ) from error


@dataclass(frozen=True)
class Recording:
    """An audio file that a labelled file lists. Errors name the row."""

    path: Path
    origin: str

    def read(self) -> Samples:
        try:
            return read_audio(self.path)
        except CallsteerError as error:
            raise CallsteerError(f"{self.origin}: {error}".removeprefix(": ")) from error

    def digest(self) -> str:
        return hashlib.sha256(self.read().tobytes()).hexdigest()
