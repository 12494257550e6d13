import numpy as np
import pytest

from engine.speech.denoising import denoised


def test_steady_noise_is_lowered_and_the_speech_kept(speak):
    speech = np.pad(speak("I would like to open a joint account with my partner"), 2000)
    noise = np.random.default_rng(0).normal(0, speech.std() / 2, len(speech)).astype(np.float32)
    error = denoised(speech + noise) - speech
    assert 20 * np.log10(noise.std() / error.std()) > 4


def test_a_clean_line_is_left_alone(speak):
    assert denoised(np.pad(speak("I would like to open a joint account"), 2000)) is None
    assert denoised(np.zeros(4000, np.float32)) is None


@pytest.mark.parametrize("length", [1, 63, 256, 4001])
def test_any_length_is_kept(length):
    cleaned = denoised(np.random.default_rng(0).normal(0, 0.1, length).astype(np.float32))
    assert (cleaned.shape, cleaned.dtype) == ((length,), np.float32)
