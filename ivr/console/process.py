"""The console's program. The main thread only answers the server; the rest have threads of their own."""

import logging
import os
import signal
import threading
from collections import deque

from ivr.control.database_sync import DatabaseSync
from ivr.control.messages import ConsoleReply, Phase, Report, Start
from ivr.control.node import Node
from ivr.control.webhook import Webhook

_LAST_ROUND_SECONDS = 4


class _Forwarded(logging.Handler):
    """The server writes these lines, so that there is one log in one format."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: deque[tuple[int, str]] = deque(maxlen=200)

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append((record.levelno, self.format(record)))

    def take(self) -> list[tuple[int, str]]:
        return [self._lines.popleft() for _ in range(len(self._lines))]


def _serve_pages(node: Node) -> None:
    from ivr.console.web import serve

    serve(node)


class Program:
    def __init__(self) -> None:
        self._log = _Forwarded()

    def __call__(self, message: Start | Report) -> ConsoleReply:
        if isinstance(message, Start):
            self._start(message)
        else:
            self._take(message)
        return ConsoleReply(self._database_sync.orders, self._log.take())

    def _start(self, start: Start) -> None:
        os.nice(2)  # the process that sends packets comes first
        # A service manager may signal every process, and health must be served until the last call ends.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        logging.basicConfig(handlers=[self._log], format="%(message)s")
        logging.getLogger("ivr").setLevel(logging.INFO)
        self._node = Node(start)
        self._database_sync = DatabaseSync(self._node)
        self._webhook = Webhook(self._node)
        self._pages = threading.Thread(target=_serve_pages, args=[self._node], name="pages", daemon=True)

    def _take(self, report: Report) -> None:
        self._node.update(report)
        if self._pages.ident is None:
            self._database_sync.start()
            self._pages.start()
        for entry in report.routed:
            self._webhook.send(entry)
        if report.status.phase is Phase.STOPPED:
            self._database_sync.finish(_LAST_ROUND_SECONDS)
            self._webhook.finish(1)


handle = Program()
