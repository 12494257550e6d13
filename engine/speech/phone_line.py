"""A simulated caller's room and telephone line, poor enough that the recognizer makes its usual mistakes."""

import numpy as np

from engine.speech.audio import RATE, Samples, resample

_MARGIN_SECONDS = 0.3


def over_the_phone(speech: Samples, rng: np.random.Generator) -> Samples:
    # Playing faster or slower also makes the speaker smaller or larger.
    speech = np.pad(resample(speech, RATE * rng.uniform(0.9, 1.2), RATE), int(_MARGIN_SECONDS * RATE))
    size = len(speech)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1

    seconds = np.arange(int(_MARGIN_SECONDS * RATE)) / RATE
    room = rng.normal(size=len(seconds)) * np.exp(-seconds / rng.uniform(0.01, 0.06))
    room *= rng.uniform(0.1, 0.7) / np.linalg.norm(room)
    room[0] = 1
    microphone = 10 ** (np.interp(hertz, np.linspace(0, RATE / 2, 8), rng.normal(0, 4, 8)) / 20)
    band = 1 / np.sqrt((1 + (300 / hertz) ** 4) * (1 + (hertz / 3400) ** 24))
    voice = np.fft.irfft(np.fft.rfft(speech) * np.fft.rfft(room, size) * microphone * band, size)
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=size)) * hertz ** -rng.uniform(0, 0.7) * band, size)

    decibels = rng.uniform(8, 25)
    mixed = voice / (voice.std() + 1e-9) + noise / noise.std() * 10 ** (-decibels / 20)
    clipped: Samples = np.clip(mixed * rng.uniform(0.02, 0.2), -1, 1).astype(np.float32)
    return clipped
