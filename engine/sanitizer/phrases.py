"""The phrase table: for each run of heard words, what was really said, and how often."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from engine.sanitizer.alignment import Link, align
from engine.sanitizer.translation import MAX_WORDS, Pairs, TranslationModel, Words

MAX_PHRASE = 3
_OPTIONS = 6
# Every phrase starts with this many imagined recognitions in which it was right.
_TRUST = 2.0
_LEAST_COUNT = 0.15

# heard -> [(said, log Pr(said | heard), log Pr(heard | said))]. A single word may list itself.
PhraseTable = dict[str, list[tuple[str, float, float]]]


def _phrase_pairs(links: Sequence[Link]) -> Iterator[tuple[Words, Words]]:
    """Every short span that holds a mistake, with at most one right word on either side of it."""
    right = [clean == noisy for clean, noisy in links]
    for start in range(len(links)):
        clean: Words = ()
        noisy: Words = ()
        for end in range(start, len(links)):
            clean, noisy = clean + links[end][0], noisy + links[end][1]
            if max(len(clean), len(noisy)) > MAX_PHRASE or (end > start and right[end] and right[end - 1]):
                break
            if noisy and (end == start or clean != noisy):
                yield clean, noisy


def _spans(sentence: Words) -> Iterator[Words]:
    sizes = range(1, MAX_PHRASE + 1)
    return chain.from_iterable(zip(*(sentence[k:] for k in range(size)), strict=False) for size in sizes)


def learn_phrases(pairs: Pairs) -> PhraseTable:
    model = TranslationModel.train(pairs, model1_rounds=3, model2_rounds=2)
    together: dict[tuple[Words, Words], float] = defaultdict(float)
    heard: dict[Words, float] = defaultdict(float)
    sentences: dict[Words, float] = defaultdict(float)
    for (clean, noisy), weight in pairs.items():
        if max(len(clean), len(noisy)) <= MAX_WORDS:
            sentences[clean] += weight
            for pair in _phrase_pairs(align(clean, noisy, model)):
                together[pair] += weight
            for span in _spans(noisy):
                heard[span] += weight
    said: dict[Words, float] = defaultdict(float)
    for clean, weight in sentences.items():
        for span in ((), *_spans(clean)):
            said[span] += weight

    table: PhraseTable = defaultdict(list)
    for noisy in heard:
        if len(noisy) == 1:
            together[noisy, noisy] += _TRUST
    for (clean, noisy), count in together.items():
        if count >= _LEAST_COUNT:
            direct, channel = (min(count / (total + _TRUST), 1.0) for total in (heard[noisy], said[clean]))
            table[" ".join(noisy)].append(
                (" ".join(clean), round(math.log(direct), 4), round(math.log(channel), 4))
            )
    return {
        noisy: sorted(options, key=lambda option: (option[0] != noisy, -option[1]))[:_OPTIONS]
        for noisy, options in table.items()
    }
