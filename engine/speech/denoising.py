"""A Wiener filter for steady noise, which it measures in the quieter moments of the speech itself."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.speech.audio import Samples

_SIZE, _OVERLAP = 256, 4
_HOP = _SIZE // _OVERLAP
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)
_QUIET_PERCENTILE, _QUIET_TO_MEAN = 15, 1.6
_LEAST_GAIN = 0.3  # stronger filtering costs the recognizer more speech than it saves it noise
_CLEAN = 10 ** (20 / 10)  # speech this far above its noise is left alone


def denoised(samples: Samples) -> Samples | None:
    """None if there is too little noise to remove."""
    padded = np.pad(samples, (_SIZE, _SIZE + -len(samples) % _HOP), "symmetric")
    spectrum = np.fft.rfft(sliding_window_view(padded, _SIZE)[::_HOP] * _WINDOW)
    power = np.abs(spectrum) ** 2
    noise = _QUIET_TO_MEAN * np.percentile(_smoothed(power, 8, 0), _QUIET_PERCENTILE, axis=0)
    if power.mean() >= _CLEAN * noise.mean():
        return None
    gain = np.maximum(1 - noise / (_smoothed(_smoothed(power, 4, 0), 3, 1) + 1e-12), _LEAST_GAIN)
    hops = (np.fft.irfft(spectrum * gain) * _WINDOW).reshape(len(spectrum), _OVERLAP, _HOP)
    added = sum(np.pad(hops[:, part], ((part, _OVERLAP - part), (0, 0))) for part in range(_OVERLAP))
    cleaned = np.ravel(added)[_SIZE : _SIZE + len(samples)] * _HOP / (_WINDOW @ _WINDOW)
    return np.asarray(cleaned, np.float32)


def _smoothed(values: Samples, width: int, axis: int) -> Samples:
    margins = [(width // 2, (width - 1) // 2) if along == axis else (0, 0) for along in range(2)]
    means: Samples = sliding_window_view(np.pad(values, margins, "edge"), width, axis).mean(axis=-1)
    return means
