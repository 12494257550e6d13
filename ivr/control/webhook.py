"""Tells another system of each call as its transfer begins, so that an agent's screen is there first."""

import hashlib
import hmac
import json
import logging
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import UTC, datetime

import urllib3

from ivr.calllog.record import CallRecord
from ivr.config.console import WebhookSettings
from ivr.control.node import Node

log = logging.getLogger(__name__)
logging.getLogger("urllib3").setLevel(logging.ERROR)  # its warnings quote the URL, which may hold a token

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


def event_of(record: CallRecord) -> dict[str, object]:
    copied = ("id", "sip_call_id", "caller", "caller_name", "dialled", "result", "target")
    return {
        "event": "call.routed",
        **{name: getattr(record, name) for name in copied},
        "started": datetime.fromtimestamp(record.started, UTC).isoformat(timespec="milliseconds"),
        "service": record.service or None,
        "confidence": record.confidence_in(record.service),
        "said": [turn.heard for turn in record.final_turns if turn.nbest],
    }


def _post(settings: WebhookSettings, record: CallRecord) -> str | None:
    """Returns why it failed. Follows no redirect, which could lead callers' words elsewhere."""
    body, timestamp = json.dumps(event_of(record)), str(int(time.time()))
    signature = hmac.new(settings.signing_key, f"{timestamp}.{body}".encode(), hashlib.sha256)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Callsteer",
        "X-Callsteer-Timestamp": timestamp,
        "X-Callsteer-Signature": f"sha256={signature.hexdigest()}",
    }
    try:
        with urllib3.PoolManager(headers=headers, retries=_RETRY, timeout=_TIMEOUT_SECONDS) as http:
            status = http.request("POST", settings.url, body, redirect=False, preload_content=False).status
    except urllib3.exceptions.HTTPError as error:
        cause = error.__cause__ or error
        return getattr(cause.__cause__, "strerror", None) or type(cause).__name__
    return None if 200 <= status < 300 else f"the answer was {status}"


class Webhook:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._senders = ThreadPoolExecutor(_SENDERS, "webhook")
        self._pending: list[Future[None]] = []
        self._counting = threading.Lock()

    def send(self, record: CallRecord) -> None:
        """Never blocks."""
        if settings := self._node.setup.config.webhook:
            delivery = self._senders.submit(self._deliver, settings, record, time.monotonic())
            self._pending = [*(earlier for earlier in self._pending if not earlier.done()), delivery]

    def finish(self, timeout: float) -> None:
        wait(self._pending, timeout)

    def _deliver(self, settings: WebhookSettings, record: CallRecord, queued: float) -> None:
        is_stale = time.monotonic() - queued > _STALE_SECONDS
        failure = "it waited too long" if is_stale else _post(settings, record)
        problem = failure and f"The latest webhook was not delivered: {failure}."
        with self._counting:
            if problem and not self._node.own_problems.get("webhook"):
                log.warning(problem)
            self._node.own_problems["webhook"] = problem
            self._node.webhooks["failed" if failure else "delivered"] += 1
