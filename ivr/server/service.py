"""The running service: takes calls, and puts each new configuration or model in service beside them."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from itertools import islice
from typing import Self

from engine.cores import cpu_allowance
from engine.speech.activity import ActivityModel
from ivr.calllog.record import CallRecord
from ivr.calllog.spool import Spool
from ivr.config.setup import Setup
from ivr.control.link import ConsoleLink
from ivr.control.messages import Phase, Start, Status, Totals
from ivr.dialogue.detection import Detectors
from ivr.logs import about
from ivr.server.deployment import Deployment
from ivr.server.load_limit import LoadLimit
from ivr.server.reloading import Reloader
from ivr.server.session import CallSession
from ivr.server.switches import LiveSwitches
from ivr.sip.trace import call_id_in
from ivr.telephony.admission import ThrottledWarning
from ivr.telephony.call import Call
from ivr.telephony.endpoint import Endpoint
from ivr.workers.pool import default_size

log = logging.getLogger(__name__)

_WATCH_SECONDS = 0.2
_STATE_SECONDS = 20  # waited in full only if the console's process cannot start
_LAST_REPORT_SECONDS = 6
_CALLS_SHOWN = 30


def _log_call(record: CallRecord) -> None:
    log.info(record.log_line(), extra=about(record.id, sip_call_id=record.sip_call_id))


class Server:
    endpoint: Endpoint
    deployment: Deployment
    _console: ConsoleLink
    _switches: LiveSwitches

    def __init__(self, setup: Setup) -> None:
        # Each is told of every finished call, on the event loop, so it must not block.
        self.on_record: list[Callable[[CallRecord], None]] = [_log_call]
        self.phase = Phase.STARTING
        self._name = ""
        self._retired: list[Deployment] = []
        self._sessions: dict[CallSession, None] = {}
        self._detectors = Detectors(ActivityModel())
        self._spool = Spool(setup.config.call_log.folder)
        self._totals = Totals()
        self._limit = LoadLimit(setup.config.recognition.workers or default_size(), cpu_allowance())
        self._overload = ThrottledWarning(asyncio.get_running_loop())
        self._reloader = Reloader(setup, self._put_in_service)

    @classmethod
    @contextlib.asynccontextmanager
    async def running(cls, setup: Setup, trace_sip: bool = False) -> AsyncIterator[Self]:
        server, config = cls(setup), setup.config
        # First, since a port in use is worth knowing before minutes of training. Until then calls get 503.
        server.endpoint = await Endpoint.start(
            config.sip,
            server._on_call,
            server._admits,
            server._trace if trace_sip else None,
        )
        server.endpoint.media.after_tick.append(server._detectors.listen)
        server._name = f"{socket.gethostname()}/{server.endpoint.address}"
        server._console = ConsoleLink(
            Start(server._name, config.console, config.call_log), setup, server._status
        )
        server._switches = LiveSwitches(server._console)
        tasks = []
        try:
            await server._start()
            tasks = [asyncio.create_task(c) for c in (server._watch(), server._switches.keep_current())]
            yield server
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await server._close()

    def ask_to_reload(self) -> None:
        self._reloader.ask()

    async def drain(self, timeout: float) -> None:
        """Takes no more calls, and waits for those in progress."""
        self.phase = Phase.DRAINING
        await asyncio.gather(self.endpoint.drain(timeout), self._console.report_now(1))

    async def _start(self) -> None:
        await self._reloader.start(self._console.wait_for_state(_STATE_SECONDS))
        await self._switches.render()
        self.phase = Phase.READY
        await self._console.report_now(1)

    async def _close(self) -> None:
        await self._reloader.close()
        await self.endpoint.close()
        await asyncio.to_thread(self._spool.close)
        self.phase = Phase.STOPPED
        await self._console.report_now(_LAST_REPORT_SECONDS)
        await self._console.close()
        for deployment in self._deployments():
            await deployment.close()

    def _trace(self, message: str) -> None:
        sip_call_id = call_id_in(message)
        call = self.endpoint.id_of(sip_call_id) if hasattr(self, "endpoint") else None
        log.info("%s", message, extra=about(call, sip_call_id=sip_call_id))

    def _admits(self) -> bool:
        if self.phase is not Phase.READY:
            return False
        return self.deployment.setup.config.recognition.overflow == "operator" or not self._is_full()

    def _is_full(self) -> bool:
        callers = sum(session.is_conversing for session in self._sessions)
        pool, most = self.deployment.pool, self.deployment.setup.config.recognition.max_callers
        now, workers = asyncio.get_running_loop().time(), max(1, len(pool.workers))
        reason = self._limit.why_full(now, callers, workers, pool.longest_wait, self.endpoint.media.lateness)
        if most and callers >= most:
            reason = "recognition.max_callers is reached"
        if reason:
            self._overload.log(f"Full at {callers} callers: {reason}")
        return bool(reason)

    async def _on_call(self, call: Call) -> None:
        deployment = self.deployment
        deployment.pool.threshold = self._switches.threshold
        overflow = deployment.setup.config.recognition.overflow == "operator" and self._is_full()
        session = CallSession(call, deployment, self._detectors, self._switches)
        if not overflow:
            self._limit.admit(asyncio.get_running_loop().time())
            session.on_listened = self._limit.add_work
        if deployment.setup.config.webhook:
            session.on_routed = self._console.tell_routed
        self._sessions[session] = None
        try:
            record = replace(await session.run(overflow), node=self._name)
        finally:
            del self._sessions[session]
        self._spool.add(record)
        self._totals.add(record)
        self._totals.unrecognized += session.lacked_recognition
        for listener in self.on_record:
            listener(record)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            # A call that rings at its target needs no recognition, however long that takes.
            needed = {session.deployment for session in self._sessions if session.is_conversing}
            for idle in [deployment for deployment in self._retired if deployment not in needed]:
                await idle.close([other for other in self._deployments() if other is not idle])
                self._retired.remove(idle)
            await self._reloader.look()

    def _put_in_service(self, deployment: Deployment) -> None:
        self._retired = self._deployments()
        self.deployment, self._console.setup = deployment, deployment.setup

    def _deployments(self) -> list[Deployment]:
        """The one for new calls first."""
        return [self.deployment, *self._retired] if hasattr(self, "deployment") else []

    def _status(self) -> Status:
        if not (deployments := self._deployments()):
            return Status(self.phase)
        pool, registration = self.deployment.pool, self.endpoint.registration
        return Status(
            self.phase,
            self._problems(),
            calls=len(self.endpoint.calls),
            refused=self.endpoint.refused,
            bridged=self.endpoint.bridged,
            talking=tuple(session.at_present() for session in islice(self._sessions, _CALLS_SHOWN)),
            registered=registration.registered if registration else None,
            workers=sum(worker.responsive for worker in pool.workers),
            worker_restarts=pool.restarts,
            queued=len(pool.queue),
            records_in_memory=len(self._spool.waiting),
            records_lost=self._spool.lost,
            refusal=self._reloader.refusal,
            model_version=self.deployment.model_version,
            model_number=self.deployment.model_number,
            model_paths=tuple(deployment.model_path for deployment in deployments),
            totals=self._totals,
        )

    def _problems(self) -> dict[str, str]:
        problems = {
            "disk": self._spool.problem,
            "announcement": self._switches.problem,
            "model": self._reloader.problem,
        }
        problems["lookups"] = self.deployment.lookups.problem
        registration = self.endpoint.registration
        if registration and not registration.registered and self.phase is Phase.READY:
            problems["registrar"] = f"Not registered: {registration.problem or 'the registration ran out'}."
        if not self.deployment.pool.can_recognize:
            problems["recognizers"] = "No recognizer answers, so callers get the keypad menu or the operator."
        return {check: text for check, text in problems.items() if text}
