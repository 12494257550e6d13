"""What several commands print. Results go to standard output, and everything else to standard error."""

import sys
from collections.abc import Iterable


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"Warning: {warning}", file=sys.stderr)


def trace(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def table(rows: Iterable[tuple[str, str]]) -> None:
    rows = list(rows)
    width = max(len(name) for name, _ in rows)
    for name, value in rows:
        print(f"{name:{width}}  {value}")
