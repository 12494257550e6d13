"""How words sound, and which of many phrases sounds most like a few readings.

espeak-ng, which the voices use too, gives the phonemes. Each is written out as its features, one character
each, so that a plain edit distance makes "p" for "b" cheaper than "p" for "s".
"""
# ruff: noqa: RUF001 (the phonetic alphabet)

import re
import threading
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

# Each string is one way of grouping the phonemes. A phoneme has a feature for every group that it is in.
_GROUPS = (
    "pbtdkɡgʔʧʤɾ fvθðszʃʒxçhʧʤ mnŋɲ lɬɫɹrʁw jiɪ",  # manner
    "pbmfvw tdnθðɾlɹr szʃʒʧʤ kɡgŋxh",  # place
    "ptkʔʧfθsʃxç",  # voiceless
    "iɪɨᵻeɛæaɐɑɒʌəɚɜɔoʊuyøœʏ iɪɨᵻeɛyʏ æaɐɑʌəɛɜɚ ɒɔoʊuɑ",  # vowels: all, front, open, back
)
# Differences that accents, and spellings of one name, do not keep up.
_MERGED = str.maketrans("ɐɚᵻɨɡɾrɫɬ", "əəɪɪgtɹll")
# One character for each family of sounds, which is enough for a shortlist.
_ROUGH = str.maketrans("bdgvθðzʒʧʤŋɪɛæɑʌəɜɒɔʊɹʃ", "ptkfffscccnieaaaaaooorc")
_LONGEST_WORD = 40
_NOT_A_PHONEME = re.compile(r"\([^)]*\)|[ˈˌːʲʰ\W\d_]")
_REMEMBERED_WORDS = 200_000
_espeak_lock = threading.Lock()  # it has one state for the whole process


@cache
def _espeak() -> Any:
    from piper import espeakbridge
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    espeakbridge.initialize(str(ESPEAK_DATA_DIR))
    return espeakbridge


@cache
def _features(phoneme: str) -> str:
    groups = " ".join(_GROUPS).split()
    return "".join(chr(ord("A") + index) for index, group in enumerate(groups) if phoneme in group) + phoneme


@lru_cache(4096)
def _spelled_out(phonemes: str) -> str:
    return "".join(map(_features, phonemes))


def sound_distance(one: str, other: str) -> float:
    """Between two strings of phonemes: 0 if they are the same, and about 0.5 if they are unrelated."""
    return Indel.normalized_distance(_spelled_out(one), _spelled_out(other))


class Pronouncer:
    """Safe to share between threads."""

    def __init__(self, language: str = "en") -> None:
        self._language = re.split("[-_]", language.lower())[0]
        self._known: dict[str, str] = {}

    def phonemes(self, said: Iterable[str]) -> str:
        """Of words as `engine.text.words` gives them, run together: "and tony" is nearly "antony"."""
        return "".join(self._known.get(word) or self._pronounce(word) for word in said)

    def _pronounce(self, word: str) -> str:
        with _espeak_lock:
            espeak = _espeak()
            try:
                espeak.set_voice(self._language)
            except RuntimeError:  # it has no such language
                espeak.set_voice("en")
            spoken = "".join(clause[0] for clause in espeak.get_phonemes(word[:_LONGEST_WORD]))
        plain = _NOT_A_PHONEME.sub("", unicodedata.normalize("NFC", spoken)).translate(_MERGED)
        if len(self._known) >= _REMEMBERED_WORDS:
            self._known.clear()
        self._known[word] = phonemes = plain.replace("tʃ", "ʧ").replace("dʒ", "ʤ")
        return phonemes


class SoundIndex:
    """Many strings of phonemes, searched in a few milliseconds."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._rough = [entry.translate(_ROUGH) for entry in entries]

    def near(self, readings: Sequence[str], count: int) -> list[int]:
        """The positions of the entries that are roughly nearest to any of the readings, nearest first."""
        if not (readings and self._rough):
            return []
        queries = [reading.translate(_ROUGH) for reading in readings]
        distances = cdist(queries, self._rough, scorer=Indel.normalized_distance).min(axis=0)
        nearest = np.argpartition(distances, min(count, len(distances) - 1))[:count]
        return sorted(nearest.tolist(), key=distances.__getitem__)
