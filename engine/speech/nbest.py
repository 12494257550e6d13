"""Arithmetic on N-best lists."""

import heapq
import math
from collections.abc import Sequence

from engine.decision import Hypothesis, NBest


def concatenate(segments: Sequence[NBest]) -> NBest:
    """The best readings of several segments said one after the other."""
    segments = [nbest for nbest in segments if nbest]
    if not segments:
        return ()
    size = max(map(len, segments))
    joined = segments[0]
    for nbest in segments[1:]:
        pairs = (Hypothesis(f"{a.text} {b.text}".strip(), a.score + b.score) for a in joined for b in nbest)
        joined = tuple(heapq.nlargest(size, pairs, key=lambda hypothesis: hypothesis.score))
    return joined


def posteriors(nbest: NBest, temperature: float = 1.0) -> list[float]:
    best = max(hypothesis.score for hypothesis in nbest)
    odds = [math.exp((hypothesis.score - best) / temperature) for hypothesis in nbest]
    total = sum(odds)
    return [value / total for value in odds]
