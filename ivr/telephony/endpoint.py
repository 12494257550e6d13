"""The router's place on the phone network: it registers, admits calls, and runs a handler for each."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain
from typing import Self

from ivr.config.sip import SipSettings
from ivr.logs import Fields, current_call
from ivr.net.address import Uri
from ivr.sip.message import Refusal
from ivr.sip.registration import Registration
from ivr.sip.transactions import ServerTransaction
from ivr.sip.transport import Trace
from ivr.telephony.admission import AllowedPeers, RateLimit, ThrottledWarning
from ivr.telephony.call import Call
from ivr.telephony.loops import LoopDetector
from ivr.telephony.stack import SipStack

log = logging.getLogger(__name__)

Handler = Callable[[Call], Awaitable[None]]
HANDLER_EXIT_SECONDS = 2.0
HANDOVER_SECONDS = 20.0


async def _wait_until_ended(calls: list[Call], timeout: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout):
            for call in calls:
                await call.wait_ended()


class Endpoint:
    def __init__(
        self, settings: SipSettings, on_call: Handler, admit: Callable[[], bool] | None, trace: Trace | None
    ) -> None:
        loop = asyncio.get_running_loop()
        self.settings = settings
        self.calls: set[Call] = set()
        self.registration: Registration | None = None
        self.refused = 0
        self._on_call = on_call
        self._admit = admit
        self._draining = False
        self._ended: deque[tuple[str, str]] = deque(maxlen=200)  # whose last messages may still come
        self._handlers: set[asyncio.Task[None]] = set()
        self._peers = AllowedPeers(settings, loop)
        self._lookups: asyncio.Task[None] | None = None
        self._rate = RateLimit(loop, settings.max_call_rate)
        self._refusals = ThrottledWarning(loop)
        self._loops = LoopDetector(loop, settings.transfer.return_seconds)
        self.stack = SipStack(settings, self, trace)
        self.media, self.address = self.stack.media, self.stack.address
        self.uri = f"sip:{self.address}"

    @classmethod
    async def start(
        cls,
        settings: SipSettings,
        on_call: Handler,
        admit: Callable[[], bool] | None = None,
        trace: Trace | None = None,
    ) -> Self:
        """`on_call` runs for each answered call, which is hung up afterwards unless it was bridged.

        While `admit` says no, INVITE and OPTIONS get 503.
        """
        self = cls(settings, on_call, admit, trace)
        stack = self.stack
        await self._peers.look_up(stack.locator)
        self._lookups = asyncio.create_task(self._peers.keep_current(stack.locator))
        if settings.registrar:
            self.registration = Registration(
                stack.agent,
                settings.uri(settings.registrar),
                Uri.parse(stack.identity().uri),
                settings.register_seconds,
                settings.keep_alive,
                learn=not settings.advertise or settings.tls_is_outbound_only,
            )
        return self

    @property
    def bridged(self) -> int:
        return sum(call.bridged for call in self.calls)

    def id_of(self, sip_call_id: str) -> str | None:
        """The ID of the recent call that has this SIP Call-ID on either leg."""
        known = chain(((call.id, call.sip_call_id) for call in self.calls), reversed(self._ended))
        return next((own for own, sip in known if sip_call_id == sip or sip_call_id.startswith(own)), None)

    async def drain(self, timeout: float) -> None:
        """Takes no more calls, and waits for those in progress. Then who has reached nobody is handed over."""
        self._stop_taking_calls()
        await _wait_until_ended(list(self.calls), timeout)
        unserved = [call for call in self.calls if not call.bridged]
        for call in unserved:
            call.request_transfer()
        await _wait_until_ended(unserved, HANDOVER_SECONDS)

    async def close(self) -> None:
        self._stop_taking_calls()
        for call in list(self.calls):
            call.hang_up("shutting down")
        if self._handlers:
            await asyncio.wait(self._handlers, timeout=HANDLER_EXIT_SECONDS)
        tasks = [*self._handlers, *([self._lookups] if self._lookups else [])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self.stack.close()

    def trusts(self, host: str) -> bool:
        return self._peers.trusts(host)

    def check_available(self) -> None:
        if self._draining or (self._admit and not self._admit()):
            raise Refusal(503)
        if len(self.calls) >= self.settings.max_calls:
            raise Refusal(503, "sip.max_calls is reached")

    def on_invite(self, transaction: ServerTransaction) -> None:
        try:
            self.check_available()
            if not self._rate.take():
                raise Refusal(503, "sip.max_call_rate is exceeded")
            call = Call(self.stack, transaction.request, self._loops, self._start_handler)
            call.answer(transaction)
        except Refusal as refusal:
            self.refused += 1
            self._refusals.log(
                f"Refused a call from {transaction.flow.host} with {refusal.status}: {refusal}"
            )
            raise
        self.calls.add(call)
        call.when_ended.append(lambda: self._forget(call))

    def _forget(self, call: Call) -> None:
        self.calls.discard(call)
        self._ended.append((call.id, call.sip_call_id))
        if not call.began:  # No handler will log it, and a missing ACK is the usual sign of NAT.
            outcome = f"{call.end_reason} before the greeting"
            log.info(Fields({"call": call.id, "dialled": call.dialled, "outcome": outcome}))

    def _stop_taking_calls(self) -> None:
        self._draining = True
        if self.registration:
            self.registration.stop()

    def _start_handler(self, call: Call) -> None:
        task = asyncio.create_task(self._handle(call), name=f"call {call.id}")
        self._handlers.add(task)
        task.add_done_callback(self._handlers.discard)

    async def _handle(self, call: Call) -> None:
        current_call.set(call.id)
        try:
            await self._on_call(call)
        except Exception:
            log.exception("Call %s failed", call.id)
        finally:
            if not call.bridged:
                call.hang_up()
