"""A softphone that can hold hundreds of calls on one SIP socket and one timer."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Self

from engine.errors import CallsteerError
from ivr.config.sip import SipSettings
from ivr.media.codecs import Codec
from ivr.net.address import Uri, is_loopback
from ivr.sip.message import Headers, Refusal
from ivr.sip.transactions import ServerTransaction
from ivr.sip.transport import Trace
from ivr.softphone.call import PhoneCall, ReferPolicy
from ivr.softphone.network import Impairment
from ivr.telephony.stack import SipStack

RTP_PORTS = "10000-19999"
"""Apart from the server's default range, for when both run on one machine."""


class Softphone:
    def __init__(self, settings: SipSettings, refer: ReferPolicy, trace: Trace | None) -> None:
        self.on_call: Callable[[PhoneCall], Awaitable[None]] | None = None
        """Takes incoming calls, from this machine only. Without it they get 486."""
        self.ring_seconds = 0.0
        self.record = True
        """Whether incoming calls keep what they hear."""
        self.calls: set[PhoneCall] = set()
        self.stack = SipStack(settings, self, trace, exact_times=True)
        self.stack.agent.methods += ("REFER",)
        self.uri = f"sip:{self.stack.address}"
        self._refer = refer
        self._handlers: set[asyncio.Task[None]] = set()

    @classmethod
    async def start(
        cls,
        listen: str = "127.0.0.1:0",
        refer: ReferPolicy = "accept",
        trace: Trace | None = None,
        **sip: Any,
    ) -> Self:
        """Further keywords are settings of the `sip:` section, such as `transport` or `codecs`."""
        defaults = {"listen": "127.0.0.1:0", "rtp_ports": RTP_PORTS, "max_calls": 2500}
        settings = SipSettings.model_validate(defaults | sip)
        # A phone that only dials out needs no list of peers, wherever it listens.
        address = SipSettings.model_validate({"listen": listen, "peer": "localhost"}).listen
        return cls(settings.model_copy(update={"listen": address}), refer, trace)

    async def dial(
        self,
        uri: str,
        codec: Codec = "PCMU",
        record: bool = True,
        network: Impairment | None = None,
        *,
        caller: str = "softphone",
        packet_ms: int = 20,
        headers: Headers | None = None,
    ) -> PhoneCall:
        try:
            target = Uri.parse(uri if uri.lower().startswith(("sip:", "sips:")) else f"sip:{uri}")
        except ValueError as error:
            raise CallsteerError(f"Cannot call: {error}.") from error
        call = PhoneCall(self.stack, self._refer, record, network)
        self._keep(call)
        identity = self.stack.identity(caller)
        if not await call.dial(
            self.stack.agent.new_dialog(target, identity), headers or [], [codec], packet_ms
        ):
            raise CallsteerError(f"The call to {uri} failed: {call.end_reason}.")
        return call

    async def close(self) -> None:
        for call in list(self.calls):
            call.hang_up()
        for task in self._handlers:
            task.cancel()
        await asyncio.gather(*self._handlers, return_exceptions=True)
        await self.stack.close()

    def trusts(self, host: str) -> bool:
        return is_loopback(host)

    def check_available(self) -> None:
        if not self.on_call:
            raise Refusal(486)

    def on_invite(self, transaction: ServerTransaction) -> None:
        self.check_available()
        task = asyncio.create_task(self._take(transaction))
        self._handlers.add(task)
        task.add_done_callback(self._handlers.discard)

        def on_cancel() -> None:
            transaction.respond(487)
            task.cancel()

        transaction.on_cancel = on_cancel
        transaction.respond(180)

    async def _take(self, transaction: ServerTransaction) -> None:
        await asyncio.sleep(self.ring_seconds)
        call = PhoneCall(self.stack, self._refer, self.record, None)
        call.invite = transaction.request
        try:
            call.answer(transaction)
        except Refusal as refusal:
            transaction.respond(refusal.status, refusal.headers)
            return
        self._keep(call)
        if await call.wait_established() and self.on_call:
            await self.on_call(call)

    def _keep(self, call: PhoneCall) -> None:
        self.calls.add(call)
        call.when_ended.append(lambda: self.calls.discard(call))
