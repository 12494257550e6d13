"""TF-IDF vectors of words, word pairs and runs of letters. The letters survive many mishearings."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from engine.classifier.readings import Readings

_LETTER_SHARE = 0.6  # of a vector's squared length; whole words and pairs have the rest
_LETTER_RUNS = (3, 4, 5)


@lru_cache(maxsize=20_000)
def _letter_runs(word: str) -> list[str]:
    padded = f"<{word[:30]}>"
    return [
        f"#{padded[start : start + size]}" for size in _LETTER_RUNS for start in range(len(padded) - size + 1)
    ]


def _terms(text: str) -> tuple[list[str], list[str]]:
    words = text.split()
    return [*words, *map(" ".join, pairwise(words))], [run for word in words for run in _letter_runs(word)]


class Terms:
    """Terms are numbered from the most frequent down."""

    def __init__(self, terms: list[str], rarity: NDArray[np.float32]) -> None:
        self.terms, self.rarity = terms, rarity
        self._numbers = dict(zip(terms, range(len(terms)), strict=True))
        self._rarities = rarity.tolist()
        self._unseen_rarity = max(self._rarities, default=1.0)

    @classmethod
    def learn(cls, texts: Iterable[str]) -> Self:
        counts: Counter[str] = Counter()
        total = 0
        for text in dict.fromkeys(texts):
            whole, runs = _terms(text)
            counts.update(dict.fromkeys(whole + runs, 1).keys())
            total += 1
        ranked = counts.most_common()
        frequencies = np.array([count for _, count in ranked], np.float32)
        return cls([term for term, _ in ranked], 1 + np.log((1 + total) / (1 + frequencies)))

    def vectors(self, utterances: Sequence[Readings]) -> csr_array:
        values: list[NDArray[np.float32]] = []
        columns: list[NDArray[np.int32]] = []
        for readings in utterances:
            vector = self._vector(readings)
            columns.append(np.fromiter(vector, np.int32, len(vector)))
            values.append(np.fromiter(vector.values(), np.float32, len(vector)))
        starts = np.cumsum([0, *map(len, columns)], dtype=np.int32)
        return csr_array(
            (np.concatenate(values), np.concatenate(columns), starts), (len(utterances), len(self.terms))
        )

    def _vector(self, readings: Readings) -> dict[int, float]:
        """Unseen terms count toward the length, so that a held-out example looks as a new one would."""
        vector: dict[int, float] = {}
        total = sum(share for _, share in readings)
        for text, share in readings:
            for terms, part in zip(_terms(text), (1 - _LETTER_SHARE, _LETTER_SHARE), strict=True):
                distinct = dict.fromkeys(terms)
                numbers = [number for number in map(self._numbers.get, distinct) if number is not None]
                rarities = [self._rarities[number] for number in numbers]
                length = math.hypot(*rarities, self._unseen_rarity * math.sqrt(len(distinct) - len(numbers)))
                scale = share / total * math.sqrt(part) / (length or 1.0)
                for number, rarity in zip(numbers, rarities, strict=True):
                    vector[number] = vector.get(number, 0.0) + scale * rarity
        return vector
