"""What the process that takes calls and the console's process tell each other."""

import bisect
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ivr.calllog.record import CallRecord
from ivr.config.call_log import CallLogSettings
from ivr.config.console import ConsoleSettings
from ivr.config.learned import MOST_SPOT_CHECKS
from ivr.config.setup import Setup

REPLY_BUCKETS = (0.2, 0.3, 0.4, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)  # seconds


@dataclass(frozen=True)
class Start:
    """What only a restart changes."""

    node: str
    console: ConsoleSettings
    call_log: CallLogSettings


class Phase(StrEnum):
    STARTING = "starting"
    READY = "ready"
    DRAINING = "draining"
    STOPPED = "stopped"


class LiveCall(NamedTuple):
    caller: str
    dialled: str
    started: float
    action: str
    service: str


@dataclass
class Totals:
    """Of the calls finished since the server started."""

    results: Counter[str] = field(default_factory=Counter)
    services: Counter[str] = field(default_factory=Counter)
    transfers: Counter[str] = field(default_factory=Counter)
    replies: list[int] = field(default_factory=lambda: [0] * (len(REPLY_BUCKETS) + 1))
    reply_seconds: float = 0.0
    unrecognized: int = 0  # calls in which recognition failed

    def add(self, record: CallRecord) -> None:
        self.results[record.result] += 1
        if record.service:
            self.services[record.service] += 1
        if record.target:
            self.transfers[record.outcome] += 1
        for seconds in record.reply_times:
            self.replies[bisect.bisect_left(REPLY_BUCKETS, seconds)] += 1
            self.reply_seconds += seconds


@dataclass(frozen=True)
class Status:
    phase: Phase = Phase.STARTING
    problems: dict[str, str] = field(default_factory=dict)  # by the name of the health check
    calls: int = 0
    bridged: int = 0
    refused: int = 0
    talking: tuple[LiveCall, ...] = ()  # the oldest few of those that are not bridged
    registered: bool | None = None  # None: there is no registrar
    workers: int = 0
    worker_restarts: int = 0
    queued: int = 0
    records_in_memory: int = 0
    records_lost: int = 0
    refusal: str = ""  # why the latest change of the configuration is not in service
    model_version: str = ""
    model_number: int | None = None  # in the console; None: the configuration alone
    model_paths: tuple[Path, ...] = ()  # that of new calls first, then those of calls begun earlier
    totals: Totals = field(default_factory=Totals)


@dataclass(frozen=True)
class Routed:
    """A call whose transfer begins or has ended, with what its agent is told and the call log is not."""

    record: CallRecord
    fields: Mapping[str, str] = field(repr=False)
    note: str = field(repr=False)


@dataclass(frozen=True)
class Report:
    status: Status
    setup: Setup | None  # if it has changed
    routed: tuple[Routed, ...]  # for the webhook


class Switches(NamedTuple):
    """Each holds until its time, so it ends even while the database is away."""

    closed_until: float = 0.0
    announcement: str = ""
    announcement_until: float = 0.0


class DesiredState(NamedTuple):
    switches: Switches = Switches()
    spot_check_share: float = MOST_SPOT_CHECKS
    threshold: float | None = None  # measured on this line's calls; None: the model's own
    suspected: Mapping[str, float] = {}  # services, each with its own share of spot checks


class ConsoleReply(NamedTuple):
    desired: DesiredState | None  # None: not known yet
    log: list[tuple[int, str]]  # levels and lines
