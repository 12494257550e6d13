"""Adds Callsteer's own sentences to a line's: topics that its services match, those that none does, and chatter.

The owner's examples always win: a sentence that is close to one of theirs for something else is left out.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engine.classifier.embeddings import EmbeddingCache
from engine.classifier.kernel import Matrix
from engine.library.index import sentences_of
from engine.library.matching import LONGEST_KEYWORD, DescribedService, LibraryUse, match
from engine.library.topics import load_topics
from engine.settings import ServiceHint
from engine.text import normalized
from engine.training.utterances import Origin, Utterance

_LIBRARY_WEIGHT = 0.5
_ENOUGH_SENTENCES = 4  # from which the owner has shown where a service ends
# The cosines from which a library sentence may ask for what an example does. If the example's service
# matches no topic, nothing is known of where it ends.
_SAME_REQUEST, _MAYBE_SAME = 0.8, 0.55
_ON_TOPIC = 0.55  # chatter this close to an example is on topic for this line
_MOST_COMPARED = 50  # examples of a service that show what it is about
_OFF_TOPIC = Path(__file__).parents[1] / "classifier" / "off_topic.txt"


def use_of_library(
    hints: Sequence[ServiceHint], utterances: Sequence[Utterance], embeddings: EmbeddingCache | None
) -> LibraryUse:
    """Without embeddings, only the topics that services name."""
    if embeddings is None:
        return LibraryUse(matches={hint.label: list(hint.like) for hint in hints if hint.like})
    texts: list[list[str]] = [[] for _ in range(len(hints) + 1)]
    for utterance in utterances:
        if utterance.origin is not Origin.LEARNED:
            texts[utterance.label].append(utterance.words)
    services = [
        DescribedService(hint, own[:: len(own) // _MOST_COMPARED + 1] or [normalized(hint.label)])
        for hint, own in zip(hints, texts, strict=False)
    ]
    embeddings.prepare(text for service in services for text in service.texts)
    return match(services, embeddings)


def borrow(
    use: LibraryUse, hints: Sequence[ServiceHint], own: Sequence[Utterance], embeddings: EmbeddingCache | None
) -> list[Utterance]:
    none = len(hints)
    sources = [(label, key) for label, hint in enumerate(hints) for key in use.matches.get(hint.label, ())]
    sources += [(none, key) for key in use.unserved]
    owners = [utterance for utterance in own if utterance.origin is Origin.OWN]
    sentences = Counter(u.label for u in owners if u.words.count(" ") >= LONGEST_KEYWORD)
    # A line that the library mostly fails to know divides its work otherwise, so the topics' bounds are not its own.
    trust = len(use.matches) / none
    taken = {utterance.words for utterance in own}
    borrowed = []
    for label, key in sources:
        if label == none:
            origin, weight = Origin.UNSERVED, _LIBRARY_WEIGHT * max(trust, 0.2)
        else:
            origin, weight = Origin.BORROWED, _LIBRARY_WEIGHT
            if hints[label].like:
                weight = 1.0  # the owner's choice, as their examples are
            elif sentences[label] >= _ENOUGH_SENTENCES:
                weight *= trust**2
        for text in sentences_of(load_topics()[key]):
            if text not in taken:
                taken.add(text)
                borrowed.append(Utterance(label, text, origin=origin, weight=max(weight, 0.01), topic=key))
    if not (embeddings and borrowed and owners):
        return borrowed
    embeddings.prepare_shipped(utterance.words for utterance in borrowed)
    cosines = embeddings.of(u.words for u in borrowed) @ embeddings.of(u.words for u in owners).T
    labels = np.array([utterance.label for utterance in owners])
    is_bounded = np.array([hint.label in use.matches for hint in hints] + [True])[labels]

    def conflicts(utterance: Utterance, row: Matrix) -> bool:
        nearest = row.argmax()
        least = _SAME_REQUEST if is_bounded[nearest] or utterance.label != none else _MAYBE_SAME
        return bool(labels[nearest] != utterance.label and row[nearest] >= least)

    return [
        utterance for utterance, row in zip(borrowed, cosines, strict=True) if not conflicts(utterance, row)
    ]


def off_topic(utterances: Sequence[Utterance], none: int, embeddings: EmbeddingCache) -> list[Utterance]:
    """Things that callers say to no purpose, less those that are near a service or an unserved topic."""
    candidates = ["", *map(normalized, _OFF_TOPIC.read_text(encoding="utf-8").splitlines())]
    embeddings.prepare_shipped(candidates)
    known = embeddings.of(u.words for u in utterances if u.label != none or u.origin is Origin.UNSERVED)
    nearest = (known @ embeddings.of(candidates).T).max(axis=0)
    return [
        Utterance(none, candidates[i], origin=Origin.OFF_TOPIC) for i in np.flatnonzero(nearest < _ON_TOPIC)
    ]
