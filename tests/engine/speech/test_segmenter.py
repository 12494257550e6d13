import hashlib
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.model_store import open_session
from engine.speech import activity
from engine.speech.activity import FRAME, ActivityModel, ActivityStream
from engine.speech.audio import RATE
from engine.speech.segmenter import (
    PRE_ROLL_FRAMES,
    Paused,
    PauseLikely,
    Segmenter,
    Speech,
    Started,
    segments_of,
)


@given(st.lists(st.sampled_from([0.0, 0.0, 0.0, 0.4, 0.9]), max_size=80))
def test_speech_and_its_onset_are_handed_out_once_and_in_order(probabilities):
    segmenter = Segmenter()
    events = [event for n, p in enumerate(probabilities) for event in segmenter.push(np.array([n]), p)]
    handed = [int(n) for event in events if isinstance(event, Speech) for n in event.samples]
    assert handed == sorted(set(handed))
    for voiced in (n for n, p in enumerate(probabilities) if p > 0.5):
        assert set(range(max(voiced - PRE_ROLL_FRAMES, 0), voiced + 1)) <= set(handed)
    marks = [type(event) for event in events if isinstance(event, Started | Paused)]
    assert marks == ([Started, Paused] * len(marks))[: len(marks)]
    assert all(before == PauseLikely() for before, event in pairwise(events) if event == Paused())


def test_a_pause_separates_segments(speak):
    quiet = np.zeros(RATE, np.float32)
    recording = np.concatenate([quiet, speak("My balance"), quiet, speak("Thank you")])
    assert len(list(segments_of(recording, ActivityModel()))) == 2


def test_streams_in_a_batch_do_not_affect_each_other(speak):
    model, frames = ActivityModel(), speak("My balance")[: 12 * FRAME].reshape(-1, FRAME)
    alone, first, second = ActivityStream(), ActivityStream(), ActivityStream()
    for frame in frames:
        batched = model.step([first, second], np.stack([np.zeros_like(frame), frame]))
        assert batched[1] == pytest.approx(model.step([alone], frame[None])[0], abs=1e-4)


def test_the_rebuilt_graph_agrees_with_the_published_one_live_and_on_a_recording(speak, monkeypatch):
    frames = np.pad(speak("My balance, please"), RATE // 2)[: 50 * FRAME].reshape(-1, FRAME)
    published, state, expected = open_session(activity.PUBLISHED), np.zeros((2, 1, 128), np.float32), []
    for before, frame in zip([np.zeros_like(frames[0]), *frames], frames, strict=False):
        window = np.concatenate([before[-32:], frame])[None]
        speech, state = published.run(None, {"input": window, "state": state, "sr": np.array(RATE)})
        expected.append(speech.item())
    assert min(expected) < 0.1 < 0.9 < max(expected)
    model, stream = ActivityModel(), ActivityStream()
    assert [model.step([stream], frame[None]).item() for frame in frames] == pytest.approx(expected, abs=1e-4)
    monkeypatch.setattr(activity, "_FRAMES_AT_ONCE", 20)
    assert model.over(frames.ravel()) == pytest.approx(expected, abs=1e-4)


def test_the_shipped_model_has_its_stated_checksum():
    folder = Path(activity.__file__).with_name("silero")
    assert (
        hashlib.sha256((folder / "silero_vad.onnx").read_bytes()).hexdigest()
        in (folder / "README.md").read_text()
    )
