"""Tells another system of each call as its transfer begins, so that an agent's screen is there first."""

import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import UTC, datetime

import urllib3

from ivr.config.console import WebhookSettings
from ivr.control.messages import Routed
from ivr.control.node import Node
from ivr.control.signed import DeliveryError, signed_post

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 5
_STALE_SECONDS = 60  # by then the agent has asked the caller
_SENDERS = 8


class _Retry(urllib3.Retry):
    def get_backoff_time(self) -> float:
        return 4.0 ** (len(self.history) - 1)


_RETRY = _Retry(
    total=2,
    allowed_methods=["POST"],
    status_forcelist=[408, 429, *range(500, 600)],
    raise_on_status=False,
    respect_retry_after_header=False,
)


def event_of(routed: Routed) -> dict[str, object]:
    record = routed.record
    copied = ("id", "sip_call_id", "caller", "caller_name", "dialled", "result", "target", "outcome")
    return {
        "event": "call.routed" if record.outcome == "pending" else "call.transfer_ended",
        **{name: getattr(record, name) for name in copied},
        "started": datetime.fromtimestamp(record.started, UTC).isoformat(timespec="milliseconds"),
        "service": record.service or None,
        "confidence": record.confidence_in(record.service),
        "said": [turn.heard for turn in record.final_turns if turn.nbest],
        "fields": dict(routed.fields),
        "note": routed.note or None,
    }


def _post(settings: WebhookSettings, routed: Routed) -> str | None:
    """Returns why it failed."""
    try:
        with signed_post(settings.url, settings.signing_key, event_of(routed), _TIMEOUT_SECONDS, _RETRY):
            return None
    except DeliveryError as error:
        return str(error)


class Webhook:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._senders = ThreadPoolExecutor(_SENDERS, "webhook")
        self._pending: list[Future[None]] = []
        self._counting = threading.Lock()

    def send(self, routed: Routed) -> None:
        """Never blocks."""
        settings = self._node.setup.config.webhook
        if settings and (settings.outcomes or routed.record.outcome == "pending"):
            delivery = self._senders.submit(self._deliver, settings, routed, time.monotonic())
            self._pending = [*(earlier for earlier in self._pending if not earlier.done()), delivery]

    def finish(self, timeout: float) -> None:
        wait(self._pending, timeout)

    def _deliver(self, settings: WebhookSettings, routed: Routed, queued: float) -> None:
        is_stale = time.monotonic() - queued > _STALE_SECONDS
        failure = "it waited too long" if is_stale else _post(settings, routed)
        problem = failure and f"The latest webhook was not delivered: {failure}."
        with self._counting:
            if problem and not self._node.own_problems.get("webhook"):
                log.warning(problem)
            self._node.own_problems["webhook"] = problem
            self._node.webhooks["failed" if failure else "delivered"] += 1
