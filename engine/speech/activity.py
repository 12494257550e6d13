"""Voice activity: Silero's model at its native 8 kHz, batched over any number of streams."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.models import compiled_folder, open_session
from engine.speech.audio import Samples

FRAME = 256
_CONTEXT = 32  # samples of the previous frame that the model sees again
WINDOW = _CONTEXT + FRAME
WIDTH = 128
PUBLISHED = Path(__file__).with_name("silero") / "silero_vad.onnx"
_GRAPH_VERSION = 1
_FRAMES_AT_ONCE = 1000


class ActivityStream:
    """What the model remembers of one caller: its hidden state, its cell, and the context."""

    def __init__(self) -> None:
        self.memory: NDArray[np.float32] = np.zeros(2 * WIDTH + _CONTEXT, np.float32)


class ActivityModel:
    def __init__(self) -> None:
        graph = compiled_folder("silero", _GRAPH_VERSION) / "activity.onnx"
        if not graph.is_file():
            from engine.speech.activity_graph import rebuild

            rebuild(PUBLISHED, graph)
        self._session = open_session(graph, keep_memory=True)

    def step(self, streams: Sequence[ActivityStream], frames: Samples) -> NDArray[np.float32]:
        """The probability of speech in the next frame of each stream. `frames` has one row a stream."""
        memory = np.array([stream.memory for stream in streams])[None]
        windows = np.concatenate([memory[..., -_CONTEXT:], frames[None]], axis=2)
        speech, *state = self._run(windows, memory[..., :WIDTH], memory[..., WIDTH:-_CONTEXT])
        memories = np.concatenate([*state, windows[..., -_CONTEXT:]], axis=2)[0]
        for stream, own in zip(streams, memories, strict=True):
            stream.memory = own
        return speech.ravel()

    def over(self, recording: Samples) -> list[float]:
        """What `step` would give for each frame in turn."""
        windows = sliding_window_view(np.pad(recording, (_CONTEXT, 0)), WINDOW)[::FRAME, None]
        state, probabilities = 2 * [np.zeros((1, 1, WIDTH), np.float32)], []
        for start in range(0, len(windows), _FRAMES_AT_ONCE):
            speech, *state = self._run(windows[start : start + _FRAMES_AT_ONCE], *state)
            probabilities += speech.ravel().tolist()
        return probabilities

    def _run(self, *inputs: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        return list(self._session.run(None, dict(zip(("windows", "hidden", "cell"), inputs, strict=True))))
