"""Requests of a word or two, which recognizers get wrong for want of context: "bins" is heard as "Ben's".

The services' names and keywords that sound nearest to what was heard are put to the recognizers, which say
how well each fits the audio. The weights are those of a softmax fitted on synthetic speech, with the words
as first heard for its remaining outcome.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine.decision import Candidate, Decision, NBest
from engine.settings import ServiceHint
from engine.speech.phonetics import Pronouncer, SoundIndex, sound_distance
from engine.text import normalized, words

LONGEST_SECONDS = 2.2
_LONGEST_KEYWORD, _LONGEST_HEARD = 3, 4  # words
_SHORTEST_NAME_WORD = 4  # letters
_PER_LIKELIHOOD, _PER_DISTANCE, _PER_LETTER, _MOST_LETTERS = 0.7, -6.0, 0.17, 10
_LEAST_CHANCE = 0.05


class _Phrases:
    def __init__(self, phrases: Iterable[str], pronouncer: Pronouncer, prior: float, usual: int) -> None:
        """`prior` is the log odds of each phrase, if there are no more than `usual`."""
        self._phrases = [phrase for phrase in phrases if 0 < len(words(phrase)) <= _LONGEST_KEYWORD]
        self._sounds = [pronouncer.phonemes(words(phrase)) for phrase in self._phrases]
        self._index = SoundIndex(self._sounds)
        self._prior = prior - math.log(max(len(self._phrases) / usual, 1))

    def nearest(self, readings: Sequence[str], count: int) -> dict[str, float]:
        """With the log odds of each, before the recognizers are asked."""
        distances = sorted(
            (min(sound_distance(reading, self._sounds[i]) for reading in readings), self._phrases[i])
            for i in self._index.near(readings, 3 * count)
        )
        return {
            phrase: self._prior + _PER_DISTANCE * distance + _PER_LETTER * min(len(phrase), _MOST_LETTERS)
            for distance, phrase in distances[:count]
        }


class Keywords:
    def __init__(self, services: Sequence[ServiceHint], sentences: Iterable[str], language: str) -> None:
        self._pronouncer = Pronouncer(language)
        names = {normalized(name.replace("_", " ")) for hint in services for name in (hint.label, hint.name)}
        parts = {word for name in names for word in words(name) if len(word) >= _SHORTEST_NAME_WORD}
        self._names = _Phrases(sorted(names), self._pronouncer, 6.8, 20)
        self._others = _Phrases(sorted({*sentences, *parts} - names), self._pronouncer, 2.5, 150)

    def chances(self, nbest: NBest, likelihoods: Callable[[list[str]], list[float]]) -> dict[str, float]:
        """Of the keywords that may have been said. `likelihoods` are logarithms, and none if unknown."""
        if not nbest or min(len(words(hypothesis.text)) for hypothesis in nbest) > _LONGEST_HEARD:
            return {}
        readings = [self._pronouncer.phonemes(words(hypothesis.text)) for hypothesis in nbest]
        priors = self._names.nearest(readings, 12) | self._others.nearest(readings, 8)
        heard = list(dict.fromkeys(hypothesis.text.rstrip(".,?!") for hypothesis in nbest))
        fits = likelihoods([*map(str.capitalize, priors), *heard]) if priors else []
        if not fits:
            return {}
        as_heard = max(fits[len(priors) :])
        odds = {
            phrase: math.exp(prior + _PER_LIKELIHOOD * min(fit - as_heard, 20))
            for (phrase, prior), fit in zip(priors.items(), fits, strict=False)
        }
        total = 1 + sum(odds.values())
        return {phrase: value / total for phrase, value in odds.items() if value >= _LEAST_CHANCE * total}


def with_keywords(
    decision: Decision, chances: dict[str, float], route: Callable[[str], Decision]
) -> Decision:
    """The mixture of the decision on the words as heard and those on the keywords."""
    if not chances:
        return decision
    rest = 1 - sum(chances.values())
    mixed = {service: rest * probability for service, probability in decision.ranking}
    for phrase, chance in chances.items():
        for service, probability in route(phrase).ranking:
            mixed[service] += chance * probability
    ranking = sorted((Candidate(*item) for item in mixed.items()), key=lambda c: -c.probability)
    if rest > 0.5:
        return replace(decision, ranking=tuple(ranking))
    repaired = max(chances, key=chances.__getitem__)
    return replace(decision, ranking=tuple(ranking), repaired=repaired, unserved_topic="")
