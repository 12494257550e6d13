"""What a classifier is given: the sentences that an utterance may have been, with their probabilities."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.decision import NBest
from engine.speech.nbest import posteriors
from engine.text import normalized

_TEMPERATURE = 2.0  # recognizers are surer of their first choice than they should be
_LEAST_SHARE = 0.03

Readings = tuple[tuple[str, float], ...]


def readings_of(nbest: NBest) -> Readings:
    """Normalized and distinct, in the list's order."""
    shares: dict[str, float] = {}
    for hypothesis, share in zip(nbest, posteriors(nbest, _TEMPERATURE), strict=True):
        text = normalized(hypothesis.text)
        shares[text] = shares.get(text, 0.0) + share
    return tuple(
        (text, share)
        for rank, (text, share) in enumerate(shares.items())
        if share >= _LEAST_SHARE or not rank
    )


class Query(NamedTuple):
    heard: Readings
    repaired: Readings


class Row(NamedTuple):
    """One training document. Those with the same `utterance` come from one thing said, and are held out together."""

    readings: Readings
    label: int  # an index into the services; one past the last means none
    utterance: int
    weight: float = 1.0
    topic: str = ""  # for a row of none: which unserved topic it is about, if that is known


class HeldOut(NamedTuple):
    """The rows that a trial is scored without: those of one utterance, or of one whole service."""

    utterance: int = -1
    service: int = -1


class Sample(NamedTuple):
    """Held-out trials, as a confidence is fitted to them."""

    labels: NDArray[np.intp]
    services: NDArray[np.intp]  # the same, but for a trial whose service was left out, that service
    importance: NDArray[np.float64]
    unserved_share: float
    # From 0 to 1: how far the line rests on a few typed examples, with no real callers and no library to go by.
    thinness: float = 0.0
    caution: float = 0.0  # added to the log odds of none


class Neighbour(NamedTuple):
    text: str
    service: str
    similarity: float
