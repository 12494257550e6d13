import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.decision import Hypothesis
from engine.evaluation.accuracy import word_error_rate
from engine.model_store import ModelStore
from engine.speech.audio import RATE
from engine.speech.biasing import Context, PhraseBias
from engine.speech.hint import Hint
from engine.speech.nbest import concatenate
from engine.speech.recognizer import open_recognizer, recognize
from engine.text import normalized

SENTENCE = "I would like to change the address on my account."
SOUNDS_TWO_WAYS = "Do you have any flower?"


@pytest.fixture(scope="module")
def tiny():
    return open_recognizer("moonshine-tiny", ModelStore(), 4)


@pytest.mark.parametrize("name", ["moonshine-tiny", "moonshine-base"])
def test_speech_gives_distinct_hypotheses_best_first(name, speak):
    recognizer = open_recognizer(name, ModelStore(), 4)
    assert word_error_rate([SENTENCE], [recognize(recognizer, speak(SENTENCE))[0].text]) <= 0.1
    nbest = recognize(recognizer, speak(SOUNDS_TWO_WAYS))  # a clear sentence has no alternatives
    assert 1 < len({normalized(hypothesis.text) for hypothesis in nbest}) == len(nbest) <= 4
    assert list(nbest) == sorted(nbest, key=lambda hypothesis: -hypothesis.score)


def test_greedy_decoding_gives_the_same_words_and_no_alternatives(tiny, speak):
    def heard(hurried):
        transcription = tiny.start()
        transcription.feed(speak(SOUNDS_TWO_WAYS))
        return [normalized(hypothesis.text) for hypothesis in transcription.finish(hurried)]

    best, *alternatives = heard(hurried=False)
    assert best.startswith("do you have any") and alternatives
    assert heard(hurried=True) == [best]


def test_the_shortest_and_the_longest_input(tiny, speak):
    assert len(recognize(tiny, np.zeros(40, np.float32))[0].text) < 40
    requests = [
        SENTENCE,
        "Then tell me my balance please.",
        "After that I want to pay a bill.",
        "My card is lost.",
    ]
    quiet = np.zeros(7 * RATE, np.float32)
    long = np.concatenate([part for text in requests for part in (quiet, speak(text))])
    assert len(long) > 30 * RATE
    assert {"address", "lost"} <= set(normalized(recognize(tiny, long)[0].text).split())


def test_expected_words_win_between_those_that_sound_alike(speak):
    speech = speak(SOUNDS_TWO_WAYS)
    for word in ("flour", "flower"):
        recognizer = open_recognizer("moonshine-tiny", ModelStore(), 4, [f"any {word}"] * 5)
        assert normalized(recognize(recognizer, speech)[0].text).endswith(word)


def test_a_hint_wins_between_spellings_but_does_not_replace_clear_speech(tiny, speak):
    speech = speak("Can I speak to Catherine Reed?")
    for name in ("catherine reid", "katherine reed"):
        assert normalized(recognize(tiny, speech, Hint((name, "ada okafor")))[0].text).endswith(name)
    assert "address" in recognize(tiny, speak(SENTENCE), Hint(("adrian chang", "andrea cowen")))[0].text


def test_an_exclusive_hint_allows_only_so_many_of_its_words(tiny, speak):
    hint = Hint(("zero", "one", "two", "four", "eight"), most_words=5)
    digits, other = (recognize(tiny, speak(text), hint) for text in ("Four, two, eight, one.", SENTENCE))
    assert normalized(digits[0].text) == "four two eight one"
    for said in (normalized(hypothesis.text).split() for hypothesis in digits + other):
        assert set(said) <= set(hint.phrases) and len(said) <= 5
    assert not other or other[0].score < digits[0].score - 5


def total_bonus(pieces):
    expectations = PhraseBias(["set up a direct debit", "cancel a direct debit"])
    total, context = 0, Context()
    for piece in [*pieces, " "]:
        bonus, context = expectations.advance(context, piece)
        total += bonus
    return total


@given(st.sets(st.integers(1, 5)))
def test_a_bonus_does_not_depend_on_the_spelling_and_is_paid_back(cuts):
    def pieces(word):
        return [word[a:b] for a, b in zip([0, *sorted(cuts)], [*sorted(cuts), None], strict=True)]

    assert total_bonus([" direct", *pieces(" debit")]) == pytest.approx(total_bonus([" direct", " debit"]))
    assert total_bonus(pieces(" debits")) == pytest.approx(0)
    assert total_bonus([" direct", " debit"]) > total_bonus([" debit", " direct"]) > 0


def test_segments_join_into_the_best_combinations():
    first, second = (Hypothesis("a", 0), Hypothesis("b", -1)), (Hypothesis("c", 0), Hypothesis("d", -3))
    assert concatenate([first, (), second]) == (("a c", 0), ("b c", -1))
