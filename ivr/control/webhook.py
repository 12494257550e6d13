"""Tells another system of each call as its transfer begins, so that an agent's screen is there first."""

import hashlib
import hmac
import http.client
import json
import logging
import queue
import threading
import time
from contextlib import closing
from datetime import UTC, datetime
from urllib.parse import urlsplit, urlunsplit

from ivr.calllog.entry import Entry
from ivr.config.console import WebhookSettings
from ivr.control.node import Node

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 4)
_TIMEOUT_SECONDS = 5
_STALE_SECONDS = 60  # by then the agent has asked the caller
_SENDERS = 8
_MOST_WAITING = 1000


def event_of(entry: Entry) -> Entry:
    turns = [turn for turn in entry["turns"] if not turn["taken_back"]]
    chances = [p for turn in turns for service, p in turn["ranking"] if service == entry["service"]]
    return {
        "event": "call.routed",
        **{name: entry[name] for name in ("id", "sip_call_id", "caller", "caller_name", "dialled")},
        "started": datetime.fromtimestamp(entry["started"], UTC).isoformat(timespec="milliseconds"),
        "result": entry["result"],
        "target": entry["target"],
        "service": entry["service"] or None,
        "confidence": max(chances, default=None),
        "said": [turn["nbest"][0][0] for turn in turns if turn["nbest"]],
    }


def signature(key: bytes, timestamp: str, body: bytes) -> str:
    return "sha256=" + hmac.new(key, timestamp.encode() + b"." + body, hashlib.sha256).hexdigest()


def _post(settings: WebhookSettings, body: bytes) -> int:
    """Follows no redirect, which could lead callers' words elsewhere."""
    url, timestamp = urlsplit(settings.url), str(int(time.time()))
    connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Callsteer",
        "X-Callsteer-Timestamp": timestamp,
        "X-Callsteer-Signature": signature(settings.signing_key, timestamp, body),
    }
    with closing(connect(url.netloc, timeout=_TIMEOUT_SECONDS)) as connection:
        connection.request("POST", urlunsplit(("", "", url.path or "/", url.query, "")), body, headers)
        return connection.getresponse().status


class Webhook:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._waiting: queue.Queue[tuple[WebhookSettings, bytes, float]] = queue.Queue(_MOST_WAITING)
        self._senders: list[threading.Thread] = []
        self._counting = threading.Lock()

    def send(self, entry: Entry) -> None:
        """Never blocks."""
        if (settings := self._node.setup.config.webhook) is None:
            return
        try:
            body = json.dumps(event_of(entry)).encode()
            self._waiting.put_nowait((settings, body, time.monotonic() + _STALE_SECONDS))
        except queue.Full:
            self._note("too many are waiting")
        if len(self._senders) < min(self._waiting.unfinished_tasks, _SENDERS):
            self._senders.append(threading.Thread(target=self._send_forever, name="webhook", daemon=True))
            self._senders[-1].start()

    def finish(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while self._waiting.unfinished_tasks and time.monotonic() < deadline:
            time.sleep(0.02)

    def _send_forever(self) -> None:
        while True:
            self._note(self._deliver(*self._waiting.get()))
            self._waiting.task_done()

    @staticmethod
    def _deliver(settings: WebhookSettings, body: bytes, stale: float) -> str | None:
        """Returns why it failed."""
        failure = "it waited too long"
        for pause in (0, *RETRY_SECONDS):
            time.sleep(pause)
            if time.monotonic() > stale:
                break
            try:
                status = _post(settings, body)
            except (OSError, UnicodeError, http.client.HTTPException) as error:
                failure = getattr(error, "strerror", None) or type(error).__name__
                continue
            if 200 <= status < 300:
                return None
            failure = f"the answer was {status}"
            if status < 500 and status not in (408, 429):
                break
        return failure

    def _note(self, failure: str | None) -> None:
        problem = failure and f"The latest webhook was not delivered: {failure}."
        with self._counting:
            if problem and not self._node.own_problems.get("webhook"):
                log.warning(problem)
            self._node.own_problems["webhook"] = problem
            self._node.webhooks["failed" if failure else "delivered"] += 1
