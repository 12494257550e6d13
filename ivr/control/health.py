"""/healthz, /readyz and /metrics. They need no login and no database, and say nothing of any caller."""

import itertools
import time
from collections.abc import Iterator, Mapping

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ivr.calllog.record import CallResult
from ivr.control.messages import REPLY_BUCKETS
from ivr.control.node import CHECKS, Node

_TRANSFER_OUTCOMES = ("referred", "bridged", "unknown", "abandoned", "failed", "nowhere")


async def health(request: Request) -> Response:
    """200 as long as calls are routed: a restart would drop them, and bring no database back."""
    node: Node = request.app.state.node
    problems = node.problems()
    body = {
        "status": "down" if not node.is_alive else "degraded" if problems else "ok",
        "phase": node.status.phase,
        "problems": problems,
        "calls": node.status.calls,
        "model": node.status.model_version,
        "closed": time.time() < node.switches.closed_until,
        "records_waiting": node.spooled + node.status.records_in_memory,
    }
    return JSONResponse(body, 200 if node.is_alive else 503)


async def readiness(request: Request) -> Response:
    node: Node = request.app.state.node
    return JSONResponse({"ready": node.is_ready, "phase": node.status.phase}, 200 if node.is_ready else 503)


async def metrics(request: Request) -> Response:
    return Response(generate_latest(_Metrics(request.app.state.node)), media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _by(
    family: type[CounterMetricFamily | GaugeMetricFamily],
    name: str,
    text: str,
    label: str,
    values: Mapping[str, float],
) -> Metric:
    metric = family(f"callsteer_{name}", text, labels=[label])
    for key, value in values.items():
        metric.add_metric([key], value)
    return metric


class _Metrics(Collector):
    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[Metric]:
        yield from self._gauges()
        yield from self._counters()
        totals = self._node.status.totals
        buckets = zip((*map(str, REPLY_BUCKETS), "+Inf"), itertools.accumulate(totals.replies), strict=True)
        text = "From the end of a caller's speech to the reply"
        yield HistogramMetricFamily("callsteer_reply_seconds", text, list(buckets), totals.reply_seconds)

    def _gauges(self) -> Iterator[Metric]:
        node, status = self._node, self._node.status
        measured, checking = node.measurements, node.setup.config.learning.spot_checks
        for name, text, value in (
            ("ready", "Whether the node takes calls", node.is_ready),
            ("calls_in_progress", "Calls in progress, bridged ones too", status.calls),
            ("calls_bridged", "Calls whose audio is being relayed", status.bridged),
            ("calls_limit", "sip.max_calls", node.setup.config.sip.max_calls),
            ("registered", "Whether the registrar holds our binding", status.registered),
            ("recognizers", "Recognition workers that answer", status.workers),
            ("recognition_queue", "Utterances that wait for a worker", status.queued),
            ("records_waiting", "Finished calls not yet stored", node.spooled + status.records_in_memory),
            ("closed", "Whether the closed switch is on", time.time() < node.switches.closed_until),
            ("max_misroute_rate", "The setting", node.setup.config.max_misroute_rate),
            ("spot_check_share", "Sure callers who are asked", measured.spot_check_share * checking),
            (
                "transfer_threshold",
                "Confidence needed, once measured",
                measured.threshold if checking else None,
            ),
        ):
            if value is not None:
                yield GaugeMetricFamily(f"callsteer_{name}", text, value)
        for name, text, interval in (
            ("misroute_rate", "Of callers sent straight through, by spot checks", measured.misroutes),
            ("unserved_share", "Callers who want no listed service, by their answers", measured.unserved),
        ):
            yield _by(
                GaugeMetricFamily,
                name,
                text,
                "bound",
                interval._asdict() if interval else {"low": 0, "high": 1},
            )
        problems = node.problems()
        failing = {check: check in problems for check in CHECKS}
        yield _by(GaugeMetricFamily, "problem", "Whether a health check fails", "check", failing)
        yield _by(
            GaugeMetricFamily, "model_info", "The model of new calls", "version", {status.model_version: 1}
        )

    def _counters(self) -> Iterator[Metric]:
        """Every series exists from the start, since a rate misses one that begins at 1."""
        node, status, totals = self._node, self._node.status, self._node.status.totals
        for name, text, label, known, counts in (
            ("calls", "Finished calls", "result", map(str, CallResult), totals.results),
            (
                "service_calls",
                "Calls that got a service",
                "service",
                node.setup.config.services,
                totals.services,
            ),
            ("transfers", "Transfers", "outcome", _TRANSFER_OUTCOMES, totals.transfers),
            ("webhooks", "Webhook events", "result", ("delivered", "failed"), node.webhooks),
        ):
            yield _by(CounterMetricFamily, name, text, label, dict.fromkeys(known, 0) | dict(counts))
        for name, text, count in (
            ("calls_refused", "Calls that were not answered", status.refused),
            ("recognition_failures", "Calls in which recognition failed or was late", totals.unrecognized),
            ("recognizer_restarts", "Recognition workers that were replaced", status.worker_restarts),
            ("records_lost", "Call records that found no room on disk or in memory", status.records_lost),
        ):
            yield CounterMetricFamily(f"callsteer_{name}", text, count)


ROUTES = [Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", metrics)]
