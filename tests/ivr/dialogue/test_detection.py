"""Real voice activity on synthetic lines."""

import numpy as np
import pytest

from engine.speech.activity import ActivityModel
from engine.speech.audio import RATE
from engine.speech.segmenter import Speech, Started
from ivr.config.setup import load_setup
from ivr.dialogue.detection import Detector, Detectors
from ivr.dialogue.end_of_turn import Cues, odds_finished
from ivr.server.prompts import render_prompts
from tests.ivr.scripted import VOCABULARY, said

PACKET = 160


@pytest.fixture(scope="module")
def prompt(trained_demo):
    return np.pad(render_prompts(load_setup(trained_demo))["reprompt.1"], (0, RATE))


def listen(line, prompt=None):
    """When speech was first noticed, in seconds, and the speech."""
    events, position, detectors = [], 0, Detectors(ActivityModel())

    detector = Detector(detectors, lambda event: events.append((position / RATE, event)), pytest.fail)
    if prompt is not None:
        detector.expect_echo(prompt[:-RATE])
    hiss = np.random.default_rng(0).normal(0, 3e-4, len(line))
    for position in range(PACKET, len(line), PACKET):
        detector.push((line + hiss)[position - PACKET : position].astype(np.float32))
        detectors.listen()
    started = next((time for time, event in events if isinstance(event, Started)), None)
    return started, [event.samples for _, event in events if isinstance(event, Speech)]


def echo_of(prompt, delay):
    return np.pad(prompt, (int(delay * RATE), 0))[: len(prompt)] * 10 ** (-15 / 20)


@pytest.mark.parametrize("delay", [0.05, 0.21, 0.4])
def test_our_own_echo_is_not_speech(prompt, delay):
    assert listen(echo_of(prompt, delay))[0] is not None
    assert listen(echo_of(prompt, delay), prompt)[0] is None


@pytest.mark.parametrize("echo", [0, 1])
def test_a_caller_is_noticed_over_a_prompt_with_their_first_sound_kept(prompt, speak, echo):
    speech = speak("Balance, please")
    speech = speech[np.flatnonzero(np.abs(speech) > 0.02)[0] :]
    line = echo * echo_of(prompt, 0.2) + np.pad(speech, (2 * RATE, len(prompt)))[: len(prompt)]
    started, pieces = listen(line, prompt)
    assert 2.0 < started <= 2.2
    assert started - len(pieces[0]) / RATE < 2.0


def test_bursts_of_noise_are_not_speech():
    bursts = np.random.default_rng(1).normal(0, 0.1, 4 * RATE) * (np.arange(4 * RATE) % RATE < 800)
    assert listen(bursts)[0] is None


def test_a_dangling_word_is_less_finished_than_a_whole_request(speak):
    cues = Cues(VOCABULARY, ["I lost my card", "my card is lost"])
    texts = ["I have gone and lost my", "I have gone and lost my card.", "I have lost my card, thank you."]
    odds = [odds_finished(cues.at_pause(said(text, freeze=0.999), speak(texts[1]), ())) for text in texts]
    assert odds[0] < odds[1] < odds[2]
