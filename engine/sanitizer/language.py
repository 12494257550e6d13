"""A trigram language model with interpolated Kneser-Ney smoothing."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

START, END = "<s>", "</s>"
DISCOUNT = 0.75
# The words that the model has not seen, among which it shares what the discount leaves over.
UNSEEN_WORDS = 1000


@dataclass(frozen=True)
class LanguageModel:
    """In back-off form. Keys are words joined by spaces; values are natural logarithms."""

    seen: dict[str, float]
    backoff: dict[str, float]
    unseen: float

    @classmethod
    def train(cls, sentences: Iterable[Sequence[str]]) -> Self:
        trigrams: Counter[tuple[str, ...]] = Counter()
        for sentence in sentences:
            padded = (START, START, *sentence, END)
            trigrams.update(zip(padded, padded[1:], padded[2:], strict=False))
        # Lower orders count the different words that came before, not occurrences.
        bigrams: Counter[tuple[str, ...]] = Counter()
        for trigram, count in trigrams.items():
            bigrams[trigram[1:]] += count if trigram[1] == START else 1
        unigrams = Counter(bigram[1:] for bigram in bigrams)

        uniform = 1 / (len(unigrams) + UNSEEN_WORDS)
        probability: dict[tuple[str, ...], float] = {(): uniform}
        left_over: dict[tuple[str, ...], float] = {}
        for counts in (unigrams, bigrams, trigrams):
            totals: dict[tuple[str, ...], int] = {}
            kinds = Counter(gram[:-1] for gram in counts)
            for gram, count in counts.items():
                totals[gram[:-1]] = totals.get(gram[:-1], 0) + count
            left_over |= {history: DISCOUNT * kinds[history] / total for history, total in totals.items()}
            for gram, count in counts.items():
                history = gram[:-1]
                probability[gram] = (count - DISCOUNT) / totals[history] + left_over[history] * probability[
                    gram[1:]
                ]

        def logs(values: dict[tuple[str, ...], float]) -> dict[str, float]:
            return {" ".join(gram): round(math.log(value), 5) for gram, value in values.items() if gram}

        return cls(logs(probability), logs(left_over), math.log(left_over.get((), 1.0) * uniform))

    def knows(self, word: str) -> bool:
        return word in self.seen

    def word_score(self, before_last: str, last: str, word: str) -> float:
        history = f"{before_last} {last}"
        if (score := self.seen.get(f"{history} {word}")) is not None:
            return score
        if (score := self.seen.get(f"{last} {word}")) is None:
            score = self.backoff.get(last, 0.0) + self.seen.get(word, self.unseen)
        return self.backoff.get(history, 0.0) + score

    def sentence_score(self, sentence: Sequence[str]) -> float:
        padded = (START, START, *sentence, END)
        return sum(map(self.word_score, padded, padded[1:], padded[2:]))
