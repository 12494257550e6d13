"""What the threads of the console's process share: this node, as last heard of."""

import shutil
import threading
import time
from collections import Counter

from ivr.calllog.database import Database
from ivr.config.setup import Setup
from ivr.control.messages import Phase, Report, Start, Status, Switches
from ivr.learning.measurement import Measurements

CHECKS = (
    "calls",
    "recognizers",
    "registrar",
    "database",
    "disk",
    "model",
    "configuration",
    "announcement",
    "webhook",
    "lookups",
)
_SILENT_SECONDS = 10
_LEAST_FREE_BYTES = 1_000_000


class Node:
    setup: Setup

    def __init__(self, start: Start) -> None:
        self.name = start.node
        self.console = start.console
        self.call_log = start.call_log
        self.database = Database(start.call_log)
        self.status = Status()
        self.switches = Switches()
        self.measurements = Measurements()
        self.spooled = 0
        self.webhooks: Counter[str] = Counter()
        self.own_problems: dict[str, str | None] = {}
        self.database_is_open = False  # migrated, and readable at the last try
        self.database_tried = time.monotonic()
        self.changed = threading.Event()  # there is something new for the DatabaseSync
        self._reported = time.monotonic()

    def update(self, report: Report) -> None:
        self.status, self._reported = report.status, time.monotonic()
        if report.setup:
            self.setup = report.setup

    @property
    def is_alive(self) -> bool:
        """Whether the process that takes calls still reports."""
        return time.monotonic() - self._reported < _SILENT_SECONDS

    @property
    def is_ready(self) -> bool:
        return self.is_alive and self.status.phase is Phase.READY

    @property
    def database_hangs(self) -> bool:
        return time.monotonic() - self.database_tried > _SILENT_SECONDS

    def problems(self) -> dict[str, str]:
        problems = {check: text for check, text in self.own_problems.copy().items() if text}
        problems |= self.status.problems
        if self.database_hangs:
            problems["database"] = "The database does not answer. Call records wait on this node."
        if not self.is_alive:
            problems["calls"] = "The process that takes calls does not answer."
        return problems

    def check_disk(self) -> None:
        folder = self.call_log.folder
        is_full = folder.is_dir() and shutil.disk_usage(folder).free < _LEAST_FREE_BYTES
        self.own_problems["disk"] = "The data folder's disk is full." if is_full else None
