"""The line's misroute rate and share of unserved callers, from their answers, and what follows from those."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import sqlalchemy as sa

from engine.classifier.thresholds import wilson_interval
from ivr.calllog.reading import Row
from ivr.calllog.schema import answers, calls
from ivr.config.learned import MOST_SPOT_CHECKS
from ivr.learning.callers import few_per_caller
from ivr.learning.suspicion import suspected
from ivr.learning.threshold import MISTAKEN_ANSWERS, transfer_threshold

FEWEST_SPOT_CHECKS = 0.01
_RECENT_REQUESTS = 1000
_RECENT_SPOT_CHECKS = 300
_UNSERVED_REQUESTS = 400
_COUNTED_REQUESTS = 10_000


class Interval(NamedTuple):
    estimate: float
    low: float
    high: float


class Measurements(NamedTuple):
    requests: int = 0
    repeats: int = 0  # further requests, left out because their callers had rung several times
    spot_checks: int = 0  # that were answered
    refused: int = 0
    misroutes: Interval | None = None
    unserved: Interval | None = None
    threshold: float | None = None
    spot_check_share: float = MOST_SPOT_CHECKS
    suspected: Mapping[str, float] = {}


def measure(connection: sa.Connection, rate: float) -> Measurements:
    latest = sa.select(answers, calls.c.guess).join_from(answers, calls).order_by(answers.c.call.desc())
    every = connection.execute(latest.limit(_RECENT_REQUESTS)).all()
    requests = few_per_caller(every)
    asked = latest.where(
        answers.c.sure == sa.true(), answers.c.weight > 0, answers.c.agreed.in_([True, False])
    )
    checks = few_per_caller(connection.execute(asked.limit(_RECENT_SPOT_CHECKS)))
    unserved = _unserved(requests[:_UNSERVED_REQUESTS], checks)
    counted = sa.select(answers.c.call).limit(_COUNTED_REQUESTS).subquery()
    total = connection.scalar(sa.select(sa.func.count()).select_from(counted)) or 0
    return Measurements(
        requests=len(requests),
        repeats=len(every) - len(requests),
        spot_checks=len(checks),
        refused=sum(not check.agreed for check in checks),
        misroutes=_among_sure(checks, [not check.agreed for check in checks]) if checks else None,
        unserved=unserved,
        threshold=transfer_threshold(
            [r.confidence for r in requests],
            [r.agreed for r in requests],
            [_evidence(r) for r in requests],
            rate,
        ),
        suspected=suspected(requests),
        spot_check_share=spot_check_share(total, unserved.estimate if unserved else 0),
    )


def spot_check_share(requests: int, unserved: float) -> float:
    """It falls as calls add up, and more slowly where many callers are unserved, since most misroutes are theirs."""
    return min(max((10 + 100 * unserved) / max(requests, 1), FEWEST_SPOT_CHECKS), MOST_SPOT_CHECKS)


def _evidence(request: Row) -> float:
    """The extra checks of a suspected service say little of the others."""
    return min(float(request.weight) * MOST_SPOT_CHECKS, 1.0) if request.sure else 1.0


def _among_sure(checks: Sequence[Row], hits: Sequence[bool]) -> Interval:
    """Each check stands for the callers who were not asked. Some noes are slips, which the interval allows for."""
    weights = [check.weight - 1 for check in checks]
    if not (total := sum(weights)):
        return Interval(0.0, 0.0, 1.0)
    share = sum(compress(weights, hits)) / total
    effective = total**2 / sum(weight**2 for weight in weights)
    low, high = wilson_interval(share * effective, effective)
    return Interval(_less_slips(share), _less_slips(low), min(high / (1 - MISTAKEN_ANSWERS), 1.0))


def _less_slips(share: float) -> float:
    return min(max((share - MISTAKEN_ANSWERS) / (1 - 2 * MISTAKEN_ANSWERS), 0.0), 1.0)


def _unserved(requests: Sequence[Row], checks: Sequence[Row]) -> Interval | None:
    """Among the doubtful callers, who are all asked, and among the sure ones, in their proportions."""
    known = [request.unserved for request in requests if not request.sure and request.unserved is not None]
    if not known and not checks:
        return None
    doubtful = Interval(sum(known) / max(len(known), 1), *wilson_interval(sum(known), len(known)))
    sure = _among_sure(checks, [bool(check.unserved) for check in checks])
    share = sum(request.sure for request in requests) / len(requests)
    return Interval(*(share * a + (1 - share) * b for a, b in zip(sure, doubtful, strict=True)))
