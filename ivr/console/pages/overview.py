"""What is happening now, and how a range of days went."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any

from starlette.responses import Response

from engine.errors import CallsteerError
from ivr.calllog import tallies
from ivr.calllog.record import CallResult
from ivr.calllog.tallies import Measure
from ivr.console import charts
from ivr.console.charts import Chart, Series
from ivr.console.periods import DayRange, parse_day
from ivr.console.rendering import RESULTS, service_name
from ivr.console.request_context import RequestContext, get
from ivr.control import cluster
from ivr.dialogue.line import Line
from ivr.learning import review

_SERVICES_PLOTTED = 7
_MAX_ROWS = 300

Counts = Mapping[str, list[int]]  # by name, for each period


def _chosen_range(context: RequestContext, today: date) -> DayRange:
    """Cut to the days of which counts are kept."""
    first, last = parse_day(context.text("from")), parse_day(context.text("to"))
    if not (first or last):
        named = DayRange.named(today)
        return named.get(context.text("range"), named["Today"])
    first, last = first or last or today, last or today
    if first > last:
        raise CallsteerError("The range ends before it begins.")
    oldest = today - timedelta(tallies.KEPT_DAYS - 1)
    return (
        DayRange(max(first, oldest), min(last, today))
        if first <= today and last >= oldest
        else DayRange(first, min(last, first + timedelta(tallies.KEPT_DAYS)))  # it has no calls
    )


def _figures(context: RequestContext) -> dict[str, Any]:
    today = datetime.now(context.zone).date()
    days = _chosen_range(context, today)
    edges, periods = days.periods(context.zone)
    with context.database.reading() as connection:
        plotted = tallies.series(connection, (Measure.RESULT, Measure.SERVICE, Measure.REPLY), edges)
        tables = tallies.series(connection, (Measure.BY_SERVICE, Measure.BY_DIALLED), (edges[0], edges[-1]))
        estimate = review.misroutes(connection, context.node.status.model_version)
    results, services, replies = plotted.values()
    by_service, by_dialled = map(_table, tables.values())
    totals = Counter({result: sum(counts) for result, counts in results.items()})
    return {
        "days": days,
        "named_ranges": DayRange.named(today),
        "totals": totals,
        "dispositions": sum(by_dialled.values(), Counter[str]()),
        "reply": tallies.quantile({end: sum(counts) for end, counts in replies.items()}, 0.5),
        "estimate": estimate,
        "by_service": by_service,
        "by_dialled": by_dialled,
        "plots": _plots(context, periods, results, services, replies) if totals else {},
    }


def _table(counts: Counts) -> dict[str | None, Counter[str]]:
    """Each row's calls by disposition, busiest first. The last row, None, is all the rest."""
    rows: dict[str | None, Counter[str]] = defaultdict(Counter)
    for name, (count,) in counts.items():
        ended, _, row = name.partition(" ")
        rows[row][ended] += count
    ranked = sorted(rows.items(), key=lambda row: -row[1].total())
    rest = sum((row for _, row in ranked[_MAX_ROWS:]), Counter[str]())
    return dict([*ranked[:_MAX_ROWS], (None, rest)] if rest else ranked)


def _plots(
    context: RequestContext, periods: list[str], results: Counts, services: Counts, replies: Counts
) -> dict[str, Chart]:
    volume = _added(list(results.values()))

    def shares(result: CallResult) -> Series:
        pairs = zip(results.get(result, [0] * len(periods)), volume, strict=True)
        return Series(
            RESULTS[result], result, [100 * part / whole if whole else None for part, whole in pairs]
        )

    def reply_times(name: str, colour: str, share: float) -> Series:
        bins = ({end: counts[index] for end, counts in replies.items()} for index in range(len(periods)))
        return Series(name, colour, [tallies.quantile(own, share) for own in bins])

    by_result = [
        Series(name, result, results[result]) for result, name in RESULTS.items() if result in results
    ]
    times = [reply_times("Median", "c0", 0.5), reply_times("9 in 10 within", "c2", 0.9)]
    return {
        "Calls": charts.stacked(by_result, periods),
        "Routed without help, and sent to the operator": charts.lines(
            [shares(CallResult.DIRECT), shares(CallResult.OPERATOR)], periods, "{:.0f}%".format
        ),
        "Services": charts.stacked(_busiest(context, services), periods),
        "Reply time": charts.lines(times, periods, lambda milliseconds: f"{milliseconds / 1000:.2g} s"),
    }


def _added(rows: Sequence[Sequence[int]]) -> list[int]:
    return list(map(sum, zip(*rows, strict=True)))


def _busiest(context: RequestContext, services: Counts) -> list[Series]:
    ranked = sorted(services, key=lambda label: -sum(services[label]))
    series = [
        Series(service_name(context.config, label), f"c{rank}", services[label])
        for rank, label in enumerate(ranked[:_SERVICES_PLOTTED])
    ]
    others = [services[label] for label in ranked[_SERVICES_PLOTTED:]]
    return [*series, Series("Others", "others", _added(others))] if others else series


def _present(context: RequestContext) -> dict[str, Any]:
    now = datetime.now(UTC)
    with context.database.reading() as connection:
        nodes = cluster.node_statuses(connection, context.node)
    lines = [Line(context.node.setup, dialled, now) for dialled in ("", *context.config.numbers)]
    closed = "Closed outside hours" if not any(line.is_open for line in lines) else ""
    return {
        "nodes": nodes,
        "closed": "Closed by the switch" if now.timestamp() < context.node.switches.closed_until else closed,
    }


def overview(context: RequestContext) -> Response:
    return context.page("overview.html", 200, **_figures(context), **_present(context))


ROUTES = [
    get("/", overview),
    get("/figures", lambda context: context.part("figures.html", 200, **_figures(context))),
    get("/present", lambda context: context.part("live_status.html", 200, **_present(context))),
    get("/alerts", lambda context: context.part("alerts.html", 200, **context.alerts())),
]
