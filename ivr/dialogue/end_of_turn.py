"""Whether a caller who pauses has finished: a logistic model over cues in their words and their voice.

No cue knows a language or a business: words come from the word lists and the router's own examples.
The weights are fitted by benchmarks/fit_end_of_turn.py.
"""

import json
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.decision import Decision, NBest
from engine.speech.activity import FRAME
from engine.speech.audio import RATE, Samples
from engine.speech.nbest import posteriors
from engine.speech.segmenter import HANGOVER_FRAMES
from engine.text import words
from ivr.config.wording import Vocabulary
from ivr.dialogue.answers import phrase_at

WEIGHTS_FILE = Path(__file__).with_name("end_of_turn.json")

_STOPS = (".", "!", "\N{IDEOGRAPHIC FULL STOP}")
_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")
_WINDOW, _HOP = 320, 80  # 40 ms every 10 ms
_PERIODS = slice(20, 115)  # 400 Hz to 70 Hz
_PAUSE_HOPS = HANGOVER_FRAMES * FRAME // _HOP - 1  # the quiet with which every segment ends
_TAPER = np.hanning(_WINDOW)
_TAPER_CORRELATION = np.correlate(_TAPER, _TAPER, "full")[_WINDOW - 1 :][_PERIODS] / (_TAPER @ _TAPER)


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())["weights"]
    return weights


def odds_finished(cues: dict[str, float]) -> float:
    """As a logarithm."""
    return sum(weight * cues.get(name, 0.0) for name, weight in _weights().items())


class Cues:
    def __init__(self, vocabulary: Vocabulary, examples: Iterable[str]) -> None:
        self._vocabulary = vocabulary
        sentences = [sentence for sentence in map(words, examples) if sentence]
        last = Counter(sentence[-1] for sentence in sentences)
        earlier = Counter(word for sentence in sentences for word in sentence[:-1])
        # How much more often a word ends a request than stands inside one.
        self._endings = {
            word: math.log((last[word] + 0.5) / (earlier[word] + 0.5)) for word in last | earlier
        }

    def at_pause(self, decision: Decision, segment: Samples, pauses: Sequence[int]) -> dict[str, float]:
        """`segment` is the audio since the last of the earlier `pauses`, which count words."""
        said = words(decision.heard)
        segment_words = len(said) - (pauses[-1] if pauses else 0)
        seconds = max(len(segment) / RATE - 0.3, 0.2)
        return {
            "bias": 1.0,
            "earlier_pauses": math.log1p(len(pauses)),
            "doubt": math.log(max(1 - decision.confidence, 1e-3)) / 3,
            "words_a_second": min(segment_words / seconds, 5.0),
            **(self._in_words(decision.nbest) if said else {}),
            **_in_voice(segment[-3 * RATE :]),
        }

    def _in_words(self, nbest: NBest) -> dict[str, float]:
        def chance(holds: Callable[[str], bool]) -> float:
            return sum(
                p for p, hypothesis in zip(posteriors(nbest), nbest, strict=True) if holds(hypothesis.text)
            )

        def ends_in(kind: str) -> Callable[[str], bool]:
            return lambda text: any(tuple(words(text)[-n:]) in self._vocabulary[kind] for n in (1, 2, 3, 4))

        said = words(nbest[0].text)
        opens_formally = any(phrase_at(said, 0, self._vocabulary[kind]) for kind in ("hello", "yes"))
        asking = self._vocabulary["asking"]
        closes = chance(ends_in("closing"))
        return {
            "full_stop": chance(lambda text: text.endswith(_STOPS) and not text.endswith("..")),
            "question_mark": chance(lambda text: text.endswith(_QUESTION_MARKS)),
            "unfinished_word": chance(ends_in("unfinished")),
            "closing_word": closes,
            # Who opens with a greeting tends to explain at length, and to close with thanks.
            "greeted": float(opens_formally),
            "greeted_and_closed": opens_formally * closes,
            "came_to_the_point": float(any(phrase_at(said, start, asking) for start in (0, 1))),
            "ending_word": max(-3.0, min(self._endings.get(said[-1], 0.0), 3.0)),
            "few_words": float(len(said) < 4),
        }


def _in_voice(speech: Samples) -> dict[str, float]:
    """A speaker who means to go on holds the pitch level and draws out the last sound."""
    if len(speech) < _WINDOW + (_PAUSE_HOPS + 10) * _HOP:
        return {}
    windows = sliding_window_view(speech, _WINDOW)[::_HOP]
    frames = (windows - windows.mean(axis=1, keepdims=True)) * _TAPER
    correlation = np.fft.irfft(np.abs(np.fft.rfft(frames, 512)) ** 2)
    energy = correlation[:, 0] + 1e-7
    level = 10 * np.log10(energy / np.percentile(energy, 90))
    periodicity = correlation[:, _PERIODS] / energy[:, None] / _TAPER_CORRELATION
    # The slope favours a period over its multiples.
    periods = (periodicity - 0.002 * np.arange(periodicity.shape[1])).argmax(axis=1) + _PERIODS.start
    voiced = (periodicity.max(axis=1) > 0.6) & (level > -22)
    semitones = 12 * np.log2(periods[voiced][-25:])
    movement = 1.0
    if len(semitones) >= 20:
        movement = np.percentile(semitones, 85) - np.percentile(semitones, 15)
    return {
        "pitch_movement": math.log(0.3 + movement),
        "voiced_to_the_end": float(voiced[-_PAUSE_HOPS - 32 : -_PAUSE_HOPS].mean()),
    }
