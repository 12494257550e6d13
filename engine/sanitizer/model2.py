"""The sanitizer as published: the first hypothesis, decoded under plain Model 2 and the language model.

The search starts from what was heard and takes the single insertion, deletion or replacement that most raises
Pr(noisy | clean) · Pr(clean), until none does.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.decision import Hypothesis, NBest
from engine.model_file import State
from engine.sanitizer.corpus import Corpus
from engine.sanitizer.language import END, LanguageModel
from engine.sanitizer.translation import EMPTY, MAX_WORDS, TranslationModel, Words
from engine.text import words

_REPLACEMENTS = 5
_INSERTABLE = 8


class Model2Sanitizer:
    def __init__(self, translation: TranslationModel, language: LanguageModel) -> None:
        self._translation, self._language = translation, language
        sources: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for clean, heard_as in translation.lexicon.items():
            for noisy, probability in heard_as.items():
                if clean not in (EMPTY, noisy):
                    sources[noisy].append((np.log(probability) + language.word_score("", "", clean), clean))
        self._replacements = {
            noisy: [clean for _, clean in heapq.nlargest(_REPLACEMENTS, found)]
            for noisy, found in sources.items()
        }
        common = (word for word in translation.lexicon if language.knows(word) and word != END)
        self._insertable = heapq.nlargest(_INSERTABLE, common, key=language.seen.__getitem__)

    @classmethod
    def train(cls, corpus: Corpus) -> Self:
        return cls(TranslationModel.train(corpus.pairs(temperature=math.inf)), corpus.language_model())

    def state(self) -> State:
        return {"translation": vars(self._translation), "language": vars(self._language)}

    @classmethod
    def from_state(cls, state: State) -> Self:
        return cls(TranslationModel(**state["translation"]), LanguageModel(**state["language"]))

    def sanitize(self, nbest: NBest) -> NBest:
        heard = tuple(words(nbest[0].text))
        pieces = (self._decode(heard[start : start + MAX_WORDS]) for start in range(0, len(heard), MAX_WORDS))
        return (Hypothesis(" ".join(word for piece in pieces for word in piece)),)

    def _decode(self, noisy: Words) -> Words:
        model = self._translation

        @cache
        def t_column(clean: str) -> list[float]:
            return [model.t(word, clean) for word in noisy]

        @cache
        def a_table(length: int) -> NDArray[np.float64]:
            return model.a(length, len(noisy)).T

        def score(clean: Sequence[str]) -> float:
            t = np.array([t_column(word) for word in (EMPTY, *clean)])
            channel = float(np.log((t * a_table(len(clean))).sum(axis=0) + 1e-30).sum())
            return model.length_score(len(clean), len(noisy)) + channel + self._language.sentence_score(clean)

        best, best_score = noisy, score(noisy)
        for _ in noisy:
            top_score, top = max(
                ((score(edit), edit) for edit in self._edits(best)), default=(best_score, best)
            )
            if top_score <= best_score:
                break
            best, best_score = top, top_score
        return best

    def _edits(self, clean: Words) -> Iterator[Words]:
        for index in range(len(clean) + 1):
            head, tail = clean[:index], clean[index:]
            for word in self._insertable:
                # An insertion cannot win unless the language model has seen it beside a neighbour.
                if self._language.knows(f"{word} {tail[0] if tail else END}"):
                    yield (*head, word, *tail)
            if tail:
                yield head + tail[1:]
                yield from ((*head, word, *tail[1:]) for word in self._replacements.get(tail[0], ()))
