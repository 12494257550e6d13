"""Audio that was sent to the console. It never touches a disk."""

import io

import numpy as np
import soundfile

from engine.errors import CallsteerError
from engine.speech.audio import RATE, Samples, resample

_MOST_SAMPLES_A_SECOND = 2 * 96_000


def samples_of(content: bytes, most_seconds: int) -> Samples:
    try:
        with soundfile.SoundFile(io.BytesIO(content)) as file:
            if file.frames > most_seconds * min(file.samplerate, _MOST_SAMPLES_A_SECOND / file.channels):
                raise CallsteerError(f"The recording is longer than {most_seconds} seconds.")
            channels = file.read(file.frames, dtype="float32", always_2d=True)
            return resample(np.nan_to_num(channels).mean(axis=1), file.samplerate, RATE)
    except soundfile.LibsndfileError:
        raise CallsteerError(
            "This is not audio that can be read. Save it as WAV, FLAC, Ogg or MP3."
        ) from None
