"""The domain's language model inside a beam search that spells words piece by piece.

A word earns a bonus for being likelier in the domain, after the word before it, than in speech at large. No
word is ever penalized, so clear speech on another topic is heard as it was said. A begun word is advanced its
share of the best bonus that it could still earn, and pays it back if it ends otherwise.
"""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.text import words

WEIGHT = 0.35
_PAIR_DISCOUNT = 0.75


class Context(NamedTuple):
    previous: str = ""
    begun: str = ""
    advanced: float = 0.0


def _bonus(word: str, probability: float) -> float:
    # Longer words are rarer, which is all the general language model that is needed.
    at_large = -3.5 - 0.9 * min(len(word), 8)
    return WEIGHT * max(0.0, math.log(probability) - at_large)


class PhraseBias:
    start = Context()

    def __init__(self, sentences: Sequence[str]) -> None:
        spoken = [["", *words(sentence)] for sentence in sentences]
        singles = Counter(word for sentence in spoken for word in sentence)
        pairs = Counter(pair for sentence in spoken for pair in pairwise(sentence))
        total = 2 * singles.total()
        # Keyed by the previous word, or by None for any.
        self._whole: dict[tuple[str | None, str], float] = {
            (None, word): _bonus(word, count / total) for word, count in singles.items() if word
        }
        for (previous, word), count in pairs.items():
            probability = (count - _PAIR_DISCOUNT) / (singles[previous] + 1) + singles[word] / total
            self._whole[previous, word] = _bonus(word, probability)
        self._begun: dict[tuple[str | None, str], float] = {}
        for (before, word), bonus in self._whole.items():
            for length in range(1, len(word) + 1):
                key = before, word[:length]
                self._begun[key] = max(self._begun.get(key, 0.0), bonus * length / len(word))

    def advance(self, context: Context, piece: str) -> tuple[float, Context]:
        """The bonus for one more piece, which begins with a space if it begins a word."""
        previous, begun, advanced = context
        earned = 0.0
        if piece[:1] == " ":
            earned = self._whole.get((previous, begun)) or self._whole.get((None, begun), 0.0)
            previous, begun, piece = begun or previous, "", piece[1:]
        begun += piece
        share = self._begun.get((previous, begun)) or self._begun.get((None, begun), 0.0)
        return earned + share - advanced, Context(previous, begun, share)
