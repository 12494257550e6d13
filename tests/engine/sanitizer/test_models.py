import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.sanitizer.alignment import align
from engine.sanitizer.language import END, START, UNSEEN_WORDS, LanguageModel
from engine.sanitizer.translation import TranslationModel

SENTENCES = st.lists(st.sampled_from("abcd"), max_size=6).map(tuple)


def pairs(*texts):
    return {tuple(tuple(side.split()) for side in text.split(">")): 1.0 for text in texts}


def test_one_round_of_model_1_by_hand():
    # "a" gets a third of x and of y in the first pair, and half of x in the second.
    model = TranslationModel.train(pairs("a b > x y", "a > x"), model1_rounds=1, model2_rounds=0)
    assert model.lexicon["a"] == pytest.approx({"x": 5 / 7, "y": 2 / 7}, abs=1e-6)
    assert model.lexicon["b"] == pytest.approx({"x": 0.5, "y": 0.5})


def test_model_2_uses_position_where_model_1_cannot():
    corpus = pairs("a b > x y")
    assert TranslationModel.train(corpus, model2_rounds=0).t("x", "a") == pytest.approx(0.5)
    model = TranslationModel.train(corpus)
    assert model.t("x", "a") > 0.9
    assert model.a(2, 2).argmax(axis=1).tolist() == [1, 2]
    assert model.a(7, 5).sum(axis=1) == pytest.approx(np.ones(5))


def test_kneser_ney_by_hand():
    model = LanguageModel.train([("a",), ("a",), ("b",)])
    # Words before: one for a, one for b, two for the end. The discount is 0.75.
    unigram = 0.25 / 4 + 0.75 * 3 / 4 / (3 + UNSEEN_WORDS)
    bigram = 1.25 / 3 + 0.5 * unigram
    assert math.exp(model.word_score(START, START, "a")) == pytest.approx(1.25 / 3 + 0.5 * bigram, rel=1e-4)


@given(st.lists(SENTENCES, min_size=1, max_size=6), st.sampled_from([START, *"abz"]), st.sampled_from("abz"))
def test_the_language_model_sums_to_one(sentences, before_last, last):
    model = LanguageModel.train(sentences)
    known = {END, *(word for sentence in sentences for word in sentence)}
    total = sum(math.exp(model.word_score(before_last, last, word)) for word in known)
    assert total + UNSEEN_WORDS * math.exp(model.word_score(before_last, last, "?")) == pytest.approx(
        1, abs=1e-3
    )


@given(SENTENCES, SENTENCES)
def test_an_alignment_covers_both_sides_in_order(clean, noisy):
    links = align(clean, noisy, TranslationModel({}, {}, {}))
    assert (sum((link[0] for link in links), ()), sum((link[1] for link in links), ())) == (clean, noisy)


def test_alignment_follows_the_translation_model():
    model = TranslationModel.train(pairs("bill > bell"))
    assert align(("bill",), ("bell", "um"), model) == [(("bill",), ("bell",)), ((), ("um",))]
    assert align(("bill",), ("um", "bell"), model) == [((), ("um",)), (("bill",), ("bell",))]
