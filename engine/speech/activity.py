"""Voice activity: Silero's model at its native 8 kHz, batched over any number of streams."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from engine.model_store import compiled_folder, open_session
from engine.speech.audio import Samples
from engine.speech.shapes import VAD_CONTEXT, VAD_STATE_WIDTH, VAD_WINDOW

FRAME = VAD_WINDOW - VAD_CONTEXT
PUBLISHED = Path(__file__).with_name("silero") / "silero_vad.onnx"
_GRAPH_VERSION = 1
_FRAMES_AT_ONCE = 1000


class ActivityStream:
    """What the model remembers of one caller: its hidden state, its cell, and the context."""

    def __init__(self) -> None:
        self.memory: NDArray[np.float32] = np.zeros(2 * VAD_STATE_WIDTH + VAD_CONTEXT, np.float32)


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
        windows = np.concatenate([memory[..., -VAD_CONTEXT:], frames[None]], axis=2)
        speech, *state = self._run(
            windows, memory[..., :VAD_STATE_WIDTH], memory[..., VAD_STATE_WIDTH:-VAD_CONTEXT]
        )
        memories = np.concatenate([*state, windows[..., -VAD_CONTEXT:]], axis=2)[0]
        for stream, own in zip(streams, memories, strict=True):
            stream.memory = own
        return speech.ravel()

    def over(self, recording: Samples) -> list[float]:
        """What `step` would give for each frame in turn."""
        windows = sliding_window_view(np.pad(recording, (VAD_CONTEXT, 0)), VAD_WINDOW)[::FRAME, None]
        state, probabilities = 2 * [np.zeros((1, 1, VAD_STATE_WIDTH), np.float32)], []
        for start in range(0, len(windows), _FRAMES_AT_ONCE):
            speech, *state = self._run(windows[start : start + _FRAMES_AT_ONCE], *state)
            probabilities += speech.ravel().tolist()
        return probabilities

    def _run(self, *inputs: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        return list(self._session.run(None, dict(zip(("windows", "hidden", "cell"), inputs, strict=True))))
