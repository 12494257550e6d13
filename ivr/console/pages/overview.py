"""What is happening now, and how the last days went."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from starlette.responses import Response

from ivr.calllog import tallies
from ivr.calllog.record import CallResult
from ivr.console import charts
from ivr.console.charts import Series
from ivr.console.rendering import RESULTS, service_name
from ivr.console.request_context import RequestContext, get
from ivr.control import cluster
from ivr.learning import review

_SERVICES_PLOTTED = 7


class Period(NamedTuple):
    title: str
    hours_each: int
    length: int

    def first_hour(self, zone: tzinfo) -> int:
        """So that the last period is the present hour or day."""
        now = datetime.now(zone)
        last = now.replace(hour=now.hour - now.hour % self.hours_each, minute=0, second=0, microsecond=0)
        return int(last.timestamp() // 3600) - self.hours_each * (self.length - 1)

    def periods(self, first_hour: int, zone: tzinfo) -> list[str]:
        # Days are named after their noon, which a change of the clocks does not move to another day.
        hours = (first_hour + index * self.hours_each + self.hours_each // 2 for index in range(self.length))
        moments = (datetime.fromtimestamp(3600 * hour, zone) for hour in hours)
        return [f"{m:%H:%M}" if self.hours_each == 1 else f"{m.day} {m:%b}" for m in moments]


PERIODS = {
    "day": Period("24 hours", 1, 24),
    "week": Period("7 days", 24, 7),
    "month": Period("30 days", 24, 30),
}


def overview(context: RequestContext) -> Response:
    chosen = context.text("span") if context.text("span") in PERIODS else "day"
    period = PERIODS[chosen]
    first = period.first_hour(context.zone)
    with context.database.reading() as connection:
        edges = [3600 * (first + index * period.hours_each) for index in range(period.length + 1)]
        measures = tallies.Measure.RESULT, tallies.Measure.SERVICE, tallies.Measure.REPLY
        results, services, replies = tallies.series(connection, measures, edges).values()
        nodes = cluster.node_statuses(connection, context.node)
        estimate = review.misroutes(connection, context.node.status.model_version)
    periods, none = period.periods(first, context.zone), [0] * period.length
    volume = _added(list(results.values()) or [none])
    total = sum(volume)

    def shares(result: CallResult) -> Series:
        pairs = zip(results.get(result, none), volume, strict=True)
        return Series(
            RESULTS[result], str(result), [100 * part / whole if whole else None for part, whole in pairs]
        )

    def reply_times(name: str, colour: str, share: float) -> Series:
        bins = ({end: counts[index] for end, counts in replies.items()} for index in range(period.length))
        return Series(name, colour, [tallies.quantile(own, share) for own in bins])

    by_result = [
        Series(name, str(result), results[result]) for result, name in RESULTS.items() if result in results
    ]
    times = [reply_times("Median", "c0", 0.5), reply_times("9 in 10 within", "c2", 0.9)]
    return context.page(
        "overview.html",
        nodes=nodes,
        periods=PERIODS,
        chosen=chosen,
        total=total,
        direct=sum(results.get(CallResult.DIRECT, none)) / total if total else None,
        operator=sum(results.get(CallResult.OPERATOR, none)) / total if total else None,
        reply=tallies.quantile({end: sum(counts) for end, counts in replies.items()}, 0.5),
        estimate=estimate,
        plots={
            "Calls": charts.stacked(by_result, periods),
            "Routed without help, and sent to the operator": charts.lines(
                [shares(CallResult.DIRECT), shares(CallResult.OPERATOR)], periods, "{:.0f}%".format
            ),
            "Services": charts.stacked(_busiest(context, services), periods),
            "Reply time": charts.lines(times, periods, lambda milliseconds: f"{milliseconds / 1000:.2g} s"),
        },
    )


def _added(rows: Sequence[Sequence[int]]) -> list[int]:
    return list(map(sum, zip(*rows, strict=True)))


def _busiest(context: RequestContext, services: Mapping[str, list[int]]) -> list[Series]:
    ranked = sorted(services, key=lambda label: -sum(services[label]))
    series = [
        Series(service_name(context.config, label), f"c{rank}", services[label])
        for rank, label in enumerate(ranked[:_SERVICES_PLOTTED])
    ]
    others = [services[label] for label in ranked[_SERVICES_PLOTTED:]]
    return [*series, Series("Others", "others", _added(others))] if others else series


def live_status(context: RequestContext) -> Response:
    with context.database.reading() as connection:
        return context.part("live_status.html", nodes=cluster.node_statuses(connection, context.node))


ROUTES = [get("/", overview), get("/present", live_status)]
