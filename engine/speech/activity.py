"""Voice activity: Silero's model at its native 8 kHz, batched over any number of streams."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.models import open_session
from engine.speech.audio import RATE, Samples

FRAME = 256
_CONTEXT = 32  # samples of the previous frame that the model sees again
_MODEL = Path(__file__).with_name("silero") / "silero_vad.onnx"


class ActivityStream:
    """What the model remembers of one caller."""

    def __init__(self) -> None:
        self.state: NDArray[np.float32] = np.zeros((2, 128), np.float32)
        self.context: Samples = np.zeros(_CONTEXT, np.float32)


class ActivityModel:
    def __init__(self) -> None:
        self._session = open_session(_MODEL)
        self._rate = np.array(RATE, np.int64)

    def step(self, streams: Sequence[ActivityStream], frames: Samples) -> NDArray[np.float32]:
        """The probability of speech in the next frame of each stream. `frames` has one row a stream."""
        window = np.concatenate([np.array([stream.context for stream in streams]), frames], axis=1)
        state = np.array([stream.state for stream in streams]).transpose(1, 0, 2)
        speech, state = self._session.run(None, {"input": window, "state": state, "sr": self._rate})
        for row, stream in enumerate(streams):
            stream.state = state[:, row]
            stream.context = window[row, -_CONTEXT:]
        probabilities: NDArray[np.float32] = speech[:, 0]
        return probabilities
