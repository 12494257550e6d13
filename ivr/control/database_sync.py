"""The thread that keeps this node and the database in step. It alone waits for the database unasked.

Each round it reads the desired state, stores the spooled calls, says how the node is, and forgets what has expired.
Whatever fails is tried again in the next round.
"""

import contextlib
import logging
import threading
import time
from collections.abc import Callable

from sqlalchemy.exc import SQLAlchemyError

from engine.errors import CallsteerError
from ivr.calllog import erasure, writing
from ivr.calllog.database import Database, cause_of
from ivr.calllog.spool import spooled
from ivr.control import cluster
from ivr.control.desired_state import StateWatcher
from ivr.control.messages import DesiredState
from ivr.control.node import Node

log = logging.getLogger(__name__)

_ROUND_SECONDS = 1.0
_EXPIRY_SECONDS = 60
_START_TIMEOUT_SECONDS = 3.0


class DatabaseSync:
    def __init__(
        self, node: Node, on_open: Callable[[Database], None], on_round: Callable[[Database], None]
    ) -> None:
        self._node, self._on_open, self._on_round = node, on_open, on_round
        self._watcher = StateWatcher(node)
        self._heartbeat = cluster.Heartbeat(node)
        self._wait_until = time.monotonic() + _START_TIMEOUT_SECONDS
        self._next_expiry = 0.0
        self._finishing = False
        self._thread = threading.Thread(target=self._run, name="database sync", daemon=True)

    @property
    def desired(self) -> DesiredState | None:
        """A node starts on the state that it remembers only if the database is away or slow."""
        waiting = not self._watcher.is_current and time.monotonic() < self._wait_until
        return None if waiting else self._watcher.desired

    def start(self) -> None:
        self._thread.start()

    def finish(self, timeout: float) -> None:
        self._finishing = True
        self._node.changed.set()
        self._thread.join(timeout)

    def _run(self) -> None:
        node, last = self._node, False
        while not last:
            node.changed.clear()
            last, more, problem = self._finishing, False, None
            try:
                more = self._round(last)
            except Exception as error:
                problem = f"Cannot use the database: {cause_of(error)}. Call records wait on this node."
                self._wait_until = 0.0
                if not node.own_problems.get("database"):
                    log.error(
                        problem, exc_info=not isinstance(error, SQLAlchemyError | OSError | CallsteerError)
                    )
            if node.own_problems.get("database") and not problem:
                log.info("The database works again")
            node.own_problems["database"], node.database_tried = problem, time.monotonic()
            with contextlib.suppress(OSError):
                node.check_disk()
                node.spooled = sum(1 for _ in spooled(node.call_log.folder))
            if not (more or last):
                node.changed.wait(_ROUND_SECONDS)

    def _round(self, last: bool) -> bool:
        """Returns whether there is more to do at once."""
        node = self._node
        try:
            if not node.database_is_open:
                node.database.migrate()
                self._on_open(node.database)
            self._watcher.refresh()
        except Exception:
            node.database_is_open = False
            raise
        node.database_is_open = True
        self._on_round(node.database)
        more = writing.drain(node.database) == writing.BATCH
        if last:
            while writing.drain(node.database):
                pass
            self._heartbeat.leave()
            return False
        # After a failure, only a write shows that it is over.
        self._heartbeat.send(at_once=bool(node.own_problems.get("database")))
        if node.status.model_version and time.monotonic() >= self._next_expiry:
            if erasure.expire(node.database, node.setup.config.call_log.keep_days, time.time()):
                return True
            self._next_expiry = time.monotonic() + _EXPIRY_SECONDS
        return more
