"""The console's process. The main thread only answers the server; the rest have threads of their own."""

import logging
import os
import signal
import threading
from logging.handlers import QueueHandler
from queue import SimpleQueue

from ivr.console import accounts
from ivr.control.database_sync import DatabaseSync
from ivr.control.learning_loop import LearningLoop
from ivr.control.messages import ConsoleReply, Phase, Report, Start
from ivr.control.node import Node
from ivr.control.webhook import Webhook

_FINAL_SYNC_SECONDS = 4


def _serve_pages(node: Node) -> None:
    from ivr.console.web import serve

    serve(node)


class ConsoleProcess:
    def __init__(self) -> None:
        # The server writes these records, so that there is one log in one format.
        self._log: SimpleQueue[logging.LogRecord] = SimpleQueue()

    def __call__(self, message: Start | Report) -> ConsoleReply:
        if isinstance(message, Start):
            self._start(message)
        else:
            self._apply(message)
        records = [self._log.get() for _ in range(self._log.qsize())]
        return ConsoleReply(self._database_sync.desired, [(r.levelno, r.message) for r in records])

    def _start(self, start: Start) -> None:
        os.nice(2)  # the process that sends packets comes first
        # A service manager may signal every process, and health must be served until the last call ends.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        logging.basicConfig(handlers=[QueueHandler(self._log)], format="%(message)s")
        logging.getLogger("ivr").setLevel(logging.INFO)
        self._node = Node(start)
        self._database_sync = DatabaseSync(self._node, accounts.make_first, accounts.reset_if_asked)
        self._webhook = Webhook(self._node)
        self._pages = threading.Thread(target=_serve_pages, args=[self._node], name="pages", daemon=True)

    def _apply(self, report: Report) -> None:
        self._node.update(report)
        if self._pages.ident is None:
            self._database_sync.start()
            self._pages.start()
            threading.Thread(target=LearningLoop(self._node).run, name="learning", daemon=True).start()
        for routed in report.routed:
            self._webhook.send(routed)
        if report.status.phase is Phase.STOPPED:
            self._database_sync.finish(_FINAL_SYNC_SECONDS)
            self._webhook.finish(1)


handle = ConsoleProcess()
