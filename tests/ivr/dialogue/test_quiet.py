import numpy as np
import pytest

from engine.speech.activity import FRAME
from ivr.dialogue.quiet import QuietGate


def skipped(gate, level, probability=0.0, frames=100):
    """How many frames of noise at this level, in dBFS, the model is spared."""
    count = 0
    for frame in np.random.default_rng(0).normal(0, 10 ** (level / 20), (frames, FRAME)):
        if gate.is_still_quiet(frame):
            count += 1
        else:
            gate.note(frame, probability)
    return count


@pytest.mark.parametrize(
    ("level", "probability", "count"), [(-200, 0, 68), (-60, 0, 68), (-45, 0, 0), (-60, 0.3, 0)]
)
def test_only_a_faint_line_that_has_had_no_speech_for_a_second_is_skipped(level, probability, count):
    assert skipped(QuietGate(), level, probability) == count


def test_a_rise_in_level_has_the_model_listen_for_another_second():
    gate = QuietGate()
    skipped(gate, -65)
    assert skipped(gate, -57, frames=1) == skipped(gate, -65, frames=31) == 0
    assert skipped(gate, -65) == 100
