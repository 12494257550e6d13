"""The domain's language model inside a beam search that spells words piece by piece.

A word earns a bonus for being likelier in the domain, after the word before it, than in speech at large. No
word is ever penalized, so clear speech on another topic is heard as it was said. A begun word is advanced its
share of the best bonus that it could still earn, and pays it back if it ends otherwise.

A hint's phrases are favoured in the same way, or are all that may be spelled.
"""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

from engine.speech.hint import Hint
from engine.text import words

WEIGHT = 0.35
_PAIR_DISCOUNT = 0.75
HINT_BONUS = 0.6  # a letter
RESTRICTED_REWARD = 1.0  # a word


class Context(NamedTuple):
    previous: str = ""
    begun: str = ""
    advanced: float = 0.0
    words_spelled: int = 0  # where that is limited


class Bias(Protocol):
    def advance(self, context: Context, piece: str) -> tuple[float, Context]:
        """The bonus for one more piece, which begins with a space if it begins a word."""


def _bonus(word: str, probability: float) -> float:
    # Longer words are rarer, which is all the general language model that is needed.
    at_large = -3.5 - 0.9 * min(len(word), 8)
    return WEIGHT * max(0.0, math.log(probability) - at_large)


class PhraseBias:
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
        previous, begun, advanced, _ = context
        earned = 0.0
        if piece[:1] == " ":
            earned = self._whole.get((previous, begun)) or self._whole.get((None, begun), 0.0)
            previous, begun, piece = begun or previous, "", piece[1:]
        begun += piece
        share = self._begun.get((previous, begun)) or self._begun.get((None, begun), 0.0)
        return earned + share - advanced, Context(previous, begun, share)


def _prefixes(texts: Collection[str]) -> set[str]:
    return {text[:length] for text in texts for length in range(len(text) + 1)}


class HintBias:
    """Pays by the letter for a whole phrase, and nothing for a part of one."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._whole = {" ".join(words(phrase)) for phrase in phrases}
        self._begun = _prefixes(self._whole)

    def advance(self, context: Context, piece: str) -> tuple[float, Context]:
        _, begun, advanced, _ = context
        if piece[:1] == " ":
            if begun in self._whole:
                begun, advanced = "", 0.0
            elif begun + piece not in self._begun:
                begun = ""
        begun = (begun + piece).lstrip()
        share = HINT_BONUS * len(begun) if begun in self._begun else 0.0
        return share - advanced, Context("", begun, share)


class Restriction:
    """Rules out all but the hint's words, and more of them than it allows.

    Each earns a reward, since leaving one out is otherwise the cheapest way past a doubtful sound.
    """

    def __init__(self, hint: Hint) -> None:
        self._whole = {"", *(word for phrase in hint.phrases for word in words(phrase))}
        self._begun = _prefixes(self._whole)
        self._most = hint.most_words

    def advance(self, context: Context, piece: str) -> tuple[float, Context]:
        begun, count = context.begun, context.words_spelled
        possible = True
        if piece[:1] == " ":
            begun, piece, possible = "", piece[1:], begun in self._whole
        is_new = bool(piece) and not begun
        begun += piece
        possible = possible and begun in self._begun and count + is_new <= self._most
        return RESTRICTED_REWARD * is_new if possible else -math.inf, Context("", begun, 0.0, count + is_new)
