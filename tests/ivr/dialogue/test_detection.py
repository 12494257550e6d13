"""Real voice activity on synthetic lines."""

import numpy as np
import pytest

from engine.speech.activity import ActivityModel
from engine.speech.audio import RATE
from engine.speech.segmenter import Paused, Speech, Started
from ivr.config.setup import load_setup
from ivr.dialogue.detection import Detector, Detectors, FaintSpeech, NewVoice
from ivr.dialogue.end_of_turn import Cues, odds_finished
from ivr.server.prompts import render_prompts
from tests.ivr.scripted import VOCABULARY, said

PACKET = 160


@pytest.fixture(scope="module")
def prompt(trained_demo):
    return np.pad(render_prompts(load_setup(trained_demo))["reprompt.1"], (0, RATE))


def detect(line, prompt=None):
    """The events, each with its time in seconds."""
    events, position, detectors = [], 0, Detectors(ActivityModel())

    detector = Detector(detectors, lambda event: events.append((position / RATE, event)), pytest.fail)
    if prompt is not None:
        detector.expect_echo(prompt[:-RATE])
    hiss = np.random.default_rng(0).normal(0, 3e-4, len(line))
    for position in range(PACKET, len(line), PACKET):
        detector.push((line + hiss)[position - PACKET : position].astype(np.float32))
        detectors.listen()
    return events


def times_of(kind, events):
    return [time for time, event in events if isinstance(event, kind)]


def listen(line, prompt=None):
    """When speech was first noticed, and the speech."""
    events = detect(line, prompt)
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


REQUEST = "I have lost my card and would like a new one"
NEWS = "The rain will move east by the evening, leaving most of the coast dry and the hills under low cloud"


def at(dbfs, speech, start, seconds=14):
    """`speech` at that level, from `start` on a line of that many seconds."""
    line = np.pad(speech * 10 ** (dbfs / 20) / speech.std(), (int(start * RATE), seconds * RATE))
    return line[: seconds * RATE]


@pytest.mark.parametrize("dbfs", [-30, -40, -50])
def test_talk_that_was_there_before_the_caller_is_left_out(prompt, speak, dbfs):
    news, request = at(dbfs, np.tile(speak(NEWS), 4), 0), speak(REQUEST)
    assert detect(news, prompt) == []
    events = detect(news + at(-20, request, 5), prompt)
    assert 5 < times_of(Started, events)[0] < 5.4
    assert times_of(Paused, events)[-1] == pytest.approx(5.3 + len(request) / RATE, abs=0.4)
    assert not times_of(FaintSpeech, events)


def test_talk_far_below_the_caller_does_not_extend_their_turn(speak):
    request = speak(REQUEST)
    events = detect(at(-20, request, 0.5) + at(-40, np.tile(speak(NEWS), 3), 1))
    assert times_of(Paused, events)[-1] < 1.2 + len(request) / RATE


def test_a_much_louder_voice_takes_over(speak):
    events = detect(at(-40, np.tile(speak(NEWS), 3), 0) + at(-20, speak(REQUEST), 3))
    assert times_of(NewVoice, events) == [pytest.approx(3.2, abs=0.2)]
    assert times_of(Paused, events)[-1] < 7


def test_a_soft_caller_is_heard_after_a_prompt_and_over_it(prompt, speak):
    request = speak(REQUEST)
    assert 6 < listen(at(-47, request, 6), prompt)[0] < 6.4
    ((_, faint),) = detect(at(-47, request, 1), prompt)
    assert len(faint.samples) == pytest.approx(len(request), abs=RATE / 2)


def test_background_is_forgotten_once_a_prompt_plays_undisturbed(prompt, speak):
    long_prompt = np.tile(prompt, 5)[: 10 * RATE]
    aside, request = at(-40, speak(NEWS), 0), at(-40, speak(REQUEST), 10)
    assert 10 < listen(aside + request, long_prompt)[0] < 10.4


def test_a_dangling_word_is_less_finished_than_a_whole_request(speak):
    cues = Cues(VOCABULARY, ["I lost my card", "my card is lost"])
    texts = ["I have gone and lost my", "I have gone and lost my card.", "I have lost my card, thank you."]
    odds = [odds_finished(cues.at_pause(said(text, freeze=0.999), speak(texts[1]), ())) for text in texts]
    assert odds[0] < odds[1] < odds[2]
