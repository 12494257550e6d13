"""Sorts the library's topics for one line: those that a service is about, and those that no service is.

A service matches a topic by the centre of its sentences or, if it was given mostly keywords, by each of those.
A topic goes to one service at most. One that might be part of a service is neither borrowed nor unserved.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.classifier.embeddings import EmbeddingCache
from engine.classifier.kernel import Matrix
from engine.library.index import PLAIN_MATCH, TopicIndex, centre
from engine.library.topics import COMMON, TRADES
from engine.settings import ServiceHint

LONGEST_KEYWORD = 3  # words
_KEYWORD_MATCH, _KEYWORD_NEAR, _KEYWORD_TIE = 0.66, 0.58, 0.04
_SET_HANDICAP = 0.03
_OTHER_TRADE = 0.06  # by how much better a topic of another trade must fit
_MARGIN = 0.04  # over any other service that would match the topic
_PART_OF_SERVICE = 0.2  # the share of a service's examples that are nearest to the topic
_NEAR, _UNCLEAR = 0.45, 0.6  # from a service's centre: worth telling apart, and possibly part of it
_MOST_UNSERVED = 48  # topics; further ones are told from the services by their distance alone


@dataclass(frozen=True)
class LibraryUse:
    trade: str = ""
    matches: dict[str, list[str]] = field(default_factory=dict)  # topics by service
    unserved: list[str] = field(default_factory=list)  # nearest first

    @property
    def suggestions(self) -> list[str]:
        return [key for key in self.unserved if key.startswith(f"{self.trade}/")]


class DescribedService(NamedTuple):
    hint: ServiceHint
    texts: list[str]  # the owner's examples and its name, normalized

    @property
    def keywords(self) -> list[str]:
        short = [text for text in self.texts if text.count(" ") < LONGEST_KEYWORD]
        return self.texts if 2 * len(short) > len(self.texts) else []


def match(services: Sequence[DescribedService], embeddings: EmbeddingCache) -> LibraryUse:
    index = TopicIndex(embeddings)
    keys = np.array([topic.key for topic in index.topics])
    trades = np.array([topic.trade for topic in index.topics])
    vectors = [embeddings.of(service.texts) for service in services]
    named = np.array([np.isin(keys, service.hint.like) for service in services])
    closeness = np.maximum(index.to_centres(np.array(list(map(centre, vectors)))), named)
    trade = _trade(closeness, trades)
    native = np.isin(trades, (trade, COMMON))
    handicap = np.where(native, 0, _OTHER_TRADE).astype(np.float32)

    # A keyword means what it means in the line's own trade: "repairs" at a council, "parking" at a shop.
    keyword_handicap = np.where(native, 2 * _KEYWORD_TIE * (trades != trade), 1) if trade else 2 * handicap

    fits = np.zeros_like(closeness)  # by how much each match is better than it must be
    doubtful = np.zeros(closeness.shape, bool)
    for number, (service, own) in enumerate(zip(services, vectors, strict=True)):
        if service.hint.like:
            # It borrows nothing else, but what its examples ask for is not unserved.
            fit = index.to_keywords(own) - keyword_handicap
            doubtful[number, fit.argmax(axis=1)[fit.max(axis=1) > _KEYWORD_NEAR]] = True
            continue
        if service.keywords:
            fit = np.vstack([index.to_keywords(own), index.to_keyword_sets(own) - _SET_HANDICAP])
            fits[number], doubtful[number] = _by_keywords(fit - keyword_handicap)
        else:
            fits[number], doubtful[number] = _by_sentences(
                closeness[number] / _likeness_to_all(own) - handicap, index.to_centres(own) - handicap
            )
        refused = np.isin(keys, service.hint.unlike)
        fits[number] *= service.hint.borrows & ~refused
        doubtful[number] &= ~refused

    runner_up = np.sort(np.vstack([fits, np.zeros_like(fits[0])]), axis=0)[-2]
    won = named | ((fits > runner_up + _MARGIN * (runner_up > 0)) & ~named.any(axis=0))
    nearest = closeness.max(axis=0)
    candidates = native if trade else native | ((nearest > _NEAR) & (nearest < _UNCLEAR))
    free = candidates & ~(won | doubtful).any(axis=0)
    order = [topic for topic in np.argsort(-nearest - (trades == trade)) if free[topic]]
    return LibraryUse(
        trade,
        {
            service.hint.label: keys[row].tolist()
            for service, row in zip(services, won, strict=True)
            if row.any()
        },
        keys[order[:_MOST_UNSERVED]].tolist(),
    )


def _likeness_to_all(vectors: Matrix) -> float:
    """The cosine to be expected between the centre of these few examples and that of all such requests."""
    count, total = len(vectors), float(np.sum(vectors.sum(axis=0) ** 2))
    return math.sqrt(max((total - count) * count / (count - 1) / total, 0.7)) if count > 1 else 0.85


def _trade(closeness: Matrix, trades: NDArray[np.str_]) -> str:
    """The one that explains the services best, if it explains some better than the common topics do."""
    least = np.maximum(closeness[:, trades == COMMON].max(axis=1), _KEYWORD_NEAR)
    gains = [np.maximum(closeness[:, trades == trade].max(axis=1) - least, 0).sum() for trade in TRADES]
    return TRADES[int(np.argmax(gains))] if max(gains) > 0.2 else ""


def _by_keywords(fit: Matrix) -> tuple[Matrix, NDArray[np.bool_]]:
    """From [keywords, topics]."""
    best = np.where(fit >= fit.max(axis=1, keepdims=True) - _KEYWORD_TIE, fit, 0).max(axis=0)
    return np.maximum(best - _KEYWORD_MATCH, 0), fit.max(axis=0) > _KEYWORD_NEAR


def _by_sentences(closeness: Matrix, each: Matrix) -> tuple[Matrix, NDArray[np.bool_]]:
    """From the cosines of the service's centre, and those of its examples as [examples, topics]."""
    fit = np.where(closeness == closeness.max(), np.maximum(closeness - PLAIN_MATCH, 0), 0)
    votes = np.bincount(each.argmax(axis=1), minlength=len(closeness)) / len(each)
    # The topics of a trade differ from each other, so where one matches, its neighbours are something else.
    unclear = closeness > _UNCLEAR if not fit.any() else False
    return fit, (votes >= _PART_OF_SERVICE) | (fit > 0) | unclear
