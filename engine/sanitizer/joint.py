"""The default sanitizer: phrase repairs of every hypothesis, and one decision from the whole list.

Each repair is weighed by the recognizer's, the translation model's and the language model's scores. Repairs
that arrive at the same sentence add up. The sentence put first is the one with the fewest expected word errors.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from engine.decision import Hypothesis, NBest
from engine.model_file import State
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.decoder import Decoder
from engine.sanitizer.language import LanguageModel
from engine.sanitizer.phrases import PhraseTable, learn_phrases
from engine.sanitizer.translation import Words
from engine.speech.nbest import posteriors
from engine.text import words

# Where learning starts, and stays when there is little to learn from: reluctant to change anything.
PRIOR_WEIGHTS = {
    "recognizer": 1.0,
    "first": 0.5,
    "agreement": 0.5,
    "direct": 1.0,
    "channel": 0.3,
    "language": 0.5,
    "words": 1.0,
    "unknown_words": 0.0,
    "edits": -1.0,
    "edits_off_topic": -10.0,
    "edits_of_lone_text": -1.0,
}
_PRIOR_STRENGTH = 0.5
_MAX_HYPOTHESES = 10
_KEPT = 6


class RepairChoices(NamedTuple):
    sentences: list[Words]
    features: NDArray[np.float64]  # a row for each sentence, in the order of PRIOR_WEIGHTS


def choose(choices: RepairChoices, weights: NDArray[np.float64]) -> NBest:
    scores = choices.features @ weights
    odds = np.exp(scores - scores.max())
    merged: dict[Words, float] = defaultdict(float)
    for sentence, probability in zip(choices.sentences, (odds / odds.sum()).tolist(), strict=True):
        merged[sentence] += probability
    likely = sorted(merged, key=merged.__getitem__, reverse=True)[:_KEPT]
    safest = min(
        likely, key=lambda one: sum(merged[other] * Levenshtein.distance(one, other) for other in likely)
    )
    ordered = [safest, *(sentence for sentence in likely if sentence != safest)]
    return tuple(
        Hypothesis(" ".join(sentence), float(np.log(merged[sentence] + 1e-30))) for sentence in ordered
    )


def learn_weights(trials: Sequence[tuple[RepairChoices, Words]]) -> NDArray[np.float64]:
    """The weights with the fewest expected word errors, given held-out choices and what was really said."""
    from scipy.optimize import minimize

    prior = np.array(list(PRIOR_WEIGHTS.values()))
    if not trials:
        return prior
    features = np.vstack([choices.features for choices, _ in trials])
    errors = np.array(
        [Levenshtein.distance(one, said) for choices, said in trials for one in choices.sentences]
    )
    sizes = [len(choices.sentences) for choices, _ in trials]
    starts = np.cumsum([0, *sizes[:-1]])

    def cost(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = features @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        shares = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
        expected = np.add.reduceat(shares * errors, starts)
        gradient = (shares * (errors - np.repeat(expected, sizes))) @ features
        pull = _PRIOR_STRENGTH * (weights - prior)
        return expected.sum() + pull @ (weights - prior) / 2, gradient + pull

    learned: NDArray[np.float64] = minimize(cost, prior, jac=True, method="L-BFGS-B").x
    return learned


class JointSanitizer:
    def __init__(self, table: PhraseTable, language: LanguageModel, weights: NDArray[np.float64]) -> None:
        self._table, self._language, self.weights = table, language, weights
        self._decoder = Decoder(table, language)

    @classmethod
    def train(cls, corpus: Corpus) -> Self:
        table = learn_phrases(corpus.pairs(temperature=3.0))
        return cls(table, corpus.language_model(), np.array(list(PRIOR_WEIGHTS.values())))

    def state(self) -> State:
        return {"table": self._table, "language": vars(self._language), "weights": self.weights}

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(state["table"], LanguageModel(**state["language"]), state["weights"])

    def sanitize(self, nbest: NBest) -> NBest:
        return choose(self.choices(nbest), self.weights)

    def choices(self, nbest: NBest) -> RepairChoices:
        nbest = nbest[:_MAX_HYPOTHESES]
        hypotheses = [tuple(words(hypothesis.text)) for hypothesis in nbest]
        best_score = max(hypothesis.score for hypothesis in nbest)
        support: dict[str, float] = defaultdict(float)
        for heard, share in zip(hypotheses, posteriors(nbest, temperature=3.0), strict=True):
            for word in set(heard):
                support[word] += share
        sentences, features = [], []
        for rank, (heard, hypothesis) in enumerate(zip(hypotheses, nbest, strict=True)):
            for repair in self._decoder.decode(heard):
                unknown = sum(not self._language.knows(word) for word in repair.said)
                sentences.append(repair.said)
                features.append(
                    (
                        max(hypothesis.score - best_score, -10.0),
                        rank == 0,
                        sum(support[word] - 0.5 for word in set(repair.said)),
                        repair.direct,
                        repair.channel,
                        repair.language,
                        len(repair.said),
                        unknown,
                        repair.edits,
                        # Words that stay unknown after the repair are a sign of another topic.
                        repair.edits * unknown / max(len(repair.said), 1),
                        # A recognizer that offers no alternative was sure, or the text was typed.
                        repair.edits * (len(nbest) == 1),
                    )
                )
        return RepairChoices(sentences, np.array(features, np.float64))
