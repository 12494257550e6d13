"""Newer and Older, for numbered rows listed latest first. The address says where the pages so far began."""

from collections.abc import Sequence
from urllib.parse import urlencode

from ivr.calllog.reading import END_OF_TIME, Row
from ivr.console.request_context import RequestContext

_PAGES_REMEMBERED = 50


def before(context: RequestContext) -> int:
    return context.number("before") or END_OF_TIME


def links(context: RequestContext, rows: Sequence[Row], size: int) -> dict[str, str]:
    """`rows` has one more than a page's size if there are older ones."""
    filters = [(name, value) for name, value in context.fields.multi_items() if name != "before"]
    trail, found = context.texts("before"), {}
    if trail:
        found["Newer"] = trail[:-1]
    if len(trail) > 1:
        found = {"Latest": []} | found
    if len(rows) > size:
        found["Older"] = [*trail[-_PAGES_REMEMBERED:], rows[size - 1].number]
    return {
        name: f"{context.request.url.path}?{urlencode([*filters, *(('before', start) for start in starts)])}"
        for name, starts in found.items()
    }
