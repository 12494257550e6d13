"""The limit on how much one caller's answers count."""

from collections import Counter
from collections.abc import Iterable

from ivr.calllog.reading import Row

MOST_PER_CALLER = 3


def few_per_caller(rows: Iterable[Row]) -> list[Row]:
    """Withheld numbers share one key, so withholding gains nothing."""
    seen: Counter[str] = Counter()
    kept = []
    for row in rows:
        seen[row.caller_key] += 1
        if seen[row.caller_key] <= MOST_PER_CALLER:
            kept.append(row)
    return kept
