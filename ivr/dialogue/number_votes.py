"""The likeliest number, given several recognizers' N-best lists."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.decision import NBest
from ivr.dialogue.numbers import Fits

# In log probability. A number that a list lacks counts as this far behind its best.
_UNLISTED = 8.0
# What a number gains in each list for having the right length. Not so much that half a number becomes a whole.
_FITTING = 5.0


class HeardNumber(NamedTuple):
    digits: str
    probability: float


def likeliest_number(lists: Sequence[NBest], read: Callable[[str], str], fits: Fits) -> HeardNumber:
    """Spellings of one number add up within a list, and the lists multiply."""
    votes: list[dict[str, float]] = []
    for nbest in filter(None, lists):
        votes.append(defaultdict(float))
        best = max(score for _, score in nbest)
        for text, score in nbest:
            votes[-1][read(text)] += math.exp(score - best)
    odds = {
        digits: math.prod(
            (vote.get(digits, 0.0) + math.exp(-_UNLISTED)) * math.exp(_FITTING * fits(digits))
            for vote in votes
        )
        for vote in votes
        for digits in vote
    }
    digits = max(odds, key=odds.__getitem__, default="")
    return HeardNumber(digits, odds[digits] / sum(odds.values()) if odds else 0.0)
