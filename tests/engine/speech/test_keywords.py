"""One-word requests, with the real recognizers."""

from functools import partial

import numpy as np
import pytest

from engine.decision import Candidate, Decision, Hypothesis, Thresholds
from engine.model_store import ModelStore
from engine.progress import silent
from engine.settings import ServiceHint, Settings
from engine.speech.keywords import Keywords, with_keywords
from engine.speech.models import SpeechModels
from ivr.config.setup import load_setup

NAMES = ["bins", "parking", "housing", "council_tax", "pests", "fines"]
KEYWORDS = Keywords(
    [ServiceHint(label=name) for name in NAMES], ["pot holes", "my bin was not emptied"], "en"
)


@pytest.fixture(scope="module")
def models():
    return SpeechModels(Settings(), ModelStore())


def chances(models, speech, *heard):
    segments = models.segments(np.pad(speech, 4000))
    nbest = tuple(map(Hypothesis, heard)) or models.second_pass(segments)
    return KEYWORDS.chances(nbest, partial(models.likelihoods, segments))


@pytest.mark.parametrize(
    ("said", "heard"),
    [("bins", "Ben's."), ("bins", "Thence"), ("council tax", "Counsel tacks"), ("pot holes", "Potter's")],
)
def test_a_misheard_keyword_is_found_by_its_sound(models, speak, said, heard):
    assert chances(models, speak(f"{said}."), heard)[said] > 0.8


@pytest.mark.parametrize(
    "said", ["Yes.", "No.", "Hello.", "Passports.", "I would like to know when you open."]
)
def test_other_words_are_no_keyword(models, speak, said):
    assert sum(chances(models, speak(said)).values()) < 0.2


def test_a_recognizer_that_cannot_tell_finds_none():
    assert KEYWORDS.chances((Hypothesis("Ben's"),), lambda phrases: []) == {}


def test_a_phrase_that_cannot_be_written_does_no_harm(models, speak):
    fits = models.likelihoods([speak("Parking.")], ["Parking", "Park", "Stationnement privé", "駐車", ""])
    assert np.isfinite(fits).all() and np.argmax(fits) == 0


def test_a_keyword_counts_by_its_chance():
    def decision(**chances):
        return Decision(tuple(Candidate(*item) for item in chances.items()), Thresholds(0.9, 0.4))

    mixed = with_keywords(
        decision(fines=0.5, bins=0.0), {"bin": 0.8}, lambda _: decision(bins=1.0, fines=0.0)
    )
    assert dict(mixed.ranking) == pytest.approx({"bins": 0.8, "fines": 0.1})
    assert (mixed.service, mixed.repaired, mixed.action) == ("bins", "bin", "confirm")


def test_the_router_puts_a_doubtful_word_to_its_keywords(trained_demo, speak, monkeypatch):
    monkeypatch.setattr("engine.speech.moonshine.Moonshine.transcribe", lambda *_: (Hypothesis("Valence."),))
    decision = load_setup(trained_demo).router(silent).route(np.pad(speak("Balance."), 4000))
    assert (decision.heard, decision.service, decision.is_settled) == ("Valence.", "balance", True)
