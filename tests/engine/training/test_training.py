import random

import pytest
import soundfile

from engine import Action, Example, Hypothesis, Router, Settings
from engine.speech.audio import RATE
from engine.speech.synthesis import Voice


def test_an_utterance_does_not_vouch_for_itself(typed):
    """With labels drawn by chance, only a leak between an utterance's text, list and repair could look sure."""
    rng = random.Random(0)

    def word():
        return "".join(
            rng.choices("bdfgklmnprst", k=1) + rng.choices("aeiou", k=1) + rng.choices("lmnrst", k=2)
        )

    def sentence():
        return f"{word()} {word()} {word()}"

    examples = [
        Example(rng.choice("ab"), text, nbest=(Hypothesis(text), Hypothesis(sentence(), -1)))
        for text in (sentence() for _ in range(300))
    ]
    router = Router.train(examples, typed)
    decisions = [router.route([sentence()]) for _ in range(100)]
    assert sum(decision.confidence for decision in decisions) / 100 < 0.7
    assert not any(decision.action == Action.TRANSFER for decision in decisions)


def test_labelled_recordings_need_no_transcript(clinic, typed, speak, tmp_path):
    soundfile.write(tmp_path / "a.wav", speak("Where can I park my car?"), RATE)
    router = Router.train([*clinic, Example("parking", audio=tmp_path / "a.wav")], typed)
    assert router.route("is there a car park").service == "parking"


def test_only_new_sentences_are_spoken(clinic, monkeypatch):
    settings, spoken, speak = Settings(second_recognizer="none"), [], Voice.speak
    Router.train(clinic[::4], settings)
    monkeypatch.setattr(
        Voice, "speak", lambda voice, text, **how: spoken.append(text) or speak(voice, text, **how)
    )
    new = f"my number is {random.SystemRandom().randrange(10**6)}"
    Router.train([*clinic[::4], Example("results", new)], settings)
    assert spoken == [new, new]


def test_too_few_examples_are_reported(clinic, demo_router):
    assert Router.train(clinic, Settings(spoken_examples=0, library=False)).warnings == [
        "18 examples are too few to support a misroute rate of 2%, which takes at least 149. "
        "Until there are more, callers are asked to confirm more often."
    ]
    assert demo_router.warnings == []


@pytest.mark.parametrize(
    "texts",
    [
        ["I've run out of my pills"],
        ["repeat prescription please", "I ran out of pills", "is my medication ready", "refill my medicine"],
    ],
    ids=["same", "alike"],
)
def test_overlapping_services_are_named(clinic, typed, texts):
    warnings = Router.train(clinic + [Example("pharmacy", text) for text in texts], typed).warnings
    (overlap,) = (warning for warning in warnings if "overlap" in warning)
    assert set(overlap.split()[:3]) == {"pharmacy", "and", "prescriptions"}


def test_spellings_of_a_label_are_one_service(clinic, typed):
    more = [Example("Results", "any news from the lab"), Example("Out of scope", "nice weather")]
    assert Router.train(clinic + more, typed).services == ["appointments", "prescriptions", "results"]
