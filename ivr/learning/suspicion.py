"""More spot checks for a service that callers refuse more often than its confidences explain.

Misroutes are seldom spread evenly: an unserved request that sounds like one service causes most of them. Checks at
one in a hundred would take thousands of calls to gather the five refusals from which the line learns it.
"""

from collections import defaultdict
from collections.abc import Iterable

from ivr.calllog.reading import Row
from ivr.learning.threshold import MISTAKEN_ANSWERS

_PRIOR = 0.05  # that a service attracts such a request
_STRAY_SHARE = 0.3  # of its callers, if it does
_LEAST_CONFIDENCE = 0.7
_LATEST_ANSWERS = 12
_NOTABLE, _MOST_CHECKED = 0.25, 0.8


def suspected(requests: Iterable[Row]) -> dict[str, float]:
    """From requests, latest first: the share to check, which is the chance that the service has this trouble."""
    answers = defaultdict(list)
    for request in requests:
        if request.agreed is not None and request.confidence >= _LEAST_CONFIDENCE:
            answers[request.guess].append(request)
    shares = {}
    for service, own in answers.items():
        odds = _PRIOR / (1 - _PRIOR)
        for answer in own[:_LATEST_ANSWERS]:
            yes = answer.confidence * (1 - MISTAKEN_ANSWERS)
            odds *= 1 - _STRAY_SHARE if answer.agreed else (1 - yes * (1 - _STRAY_SHARE)) / (1 - yes)
        if (chance := odds / (1 + odds)) >= _NOTABLE:
            shares[service] = round(min(chance, _MOST_CHECKED), 2)
    return shares
