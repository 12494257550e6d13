"""One SIP session with its audio stream: the caller's side of a call, the agent's, or a softphone's.

However a leg ends, it ends once, through `on_ended`, which gives back its port. A leg that goes without
audio is asked whether it is still there, so one that is silent or on hold is kept and one that has vanished
is not.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence

from ivr.logs import about, current_call
from ivr.media.clock import Port
from ivr.media.codecs import Codec
from ivr.media.sdp import Negotiator, offered_host
from ivr.media.stream import Send, Stream
from ivr.net.address import HostPort, parse_parameters
from ivr.net.sockets import family_of
from ivr.sip.dialog import Dialog
from ivr.sip.invitation import Invitation
from ivr.sip.message import Headers, Refusal, Response
from ivr.sip.network import Flow, Hop, Timer
from ivr.sip.session import HUNG_UP, InviteSession
from ivr.sip.transactions import ServerTransaction
from ivr.telephony.phone_system import FREESWITCH, recognize
from ivr.telephony.stack import SipStack

log = logging.getLogger(__name__)


class Leg:
    stream: Stream
    """There from the moment the leg is answered or dialled."""

    def __init__(self, stack: SipStack, wrap_send: Callable[[Send], Send] | None = None) -> None:
        self.stack = stack
        self.id = current_call.get() or ""
        """Of the call that the leg belongs to."""
        self.session: InviteSession | None = None
        self.end_reason: str | None = None
        self.refusal: Response | None = None
        self.on_early_media: Callable[[], None] | None = None
        self.when_ended: list[Callable[[], None]] = []
        self._wrap_send = wrap_send
        self._port: Port | None = None
        self._negotiator: Negotiator
        self._invitation: Invitation | None = None
        self._redial_without_srtp: Callable[[], None] | None = None
        self._known_hosts: set[str] = set()
        self._watchdog = Timer(stack.loop)
        self._settled = asyncio.Event()
        self._over = asyncio.Event()

    @property
    def ended(self) -> bool:
        return self.end_reason is not None

    def answer(self, invite: ServerTransaction) -> None:
        """Raises Refusal, having kept nothing."""
        request, flow = invite.request, invite.flow
        # The first proxy notes where a caller behind NAT really is.
        origin = parse_parameters(request.all("Via")[-1]).get("received", flow.host)
        self._known_hosts = {flow.host, origin.strip("[]")}
        try:
            self._open(flow, self.stack.settings.codecs, 20, offered_host(request.sdp))
            if not request.sdp and recognize(request) is FREESWITCH:
                self._negotiator.choose_profile(secure=self.stack.settings.srtp == "required")
            self.session = InviteSession(self.stack.agent, Dialog.answering(request, flow), self)
            self.session.answer(invite)
        except BaseException:
            self._release()
            raise

    async def dial(
        self, initial: Dialog, headers: Headers, codecs: Sequence[Codec], packet_ms: int = 20
    ) -> bool:
        """Whether it was answered. If not, the leg has ended and `end_reason` says why."""
        hop = initial.destination
        assert isinstance(hop, Hop)
        try:
            flows = await self.stack.transports.resolve(hop)
            if not flows:
                self.on_ended(f"no usable address for {hop.host}")
            if not self.ended:
                self._known_hosts = {flow.host for flow in flows}
                self._open(flows[0], codecs, packet_ms)
                encryption = self.stack.encryption(flows[0])
                # FreeSWITCH refuses optional keys, so SRTP is offered alone, and RTP if that is refused.
                if encryption == "optional":
                    self._redial_without_srtp = lambda: self._invite(initial, headers, secure=False)
                self._invite(initial, headers, secure=encryption != "off")
                await self._settled.wait()
        except Refusal as refusal:
            self.on_ended(str(refusal))
        except BaseException:
            self.hang_up()
            raise
        return not self.ended

    async def reinvite(self, offer: bytes) -> Response:
        """The final response, or a local 481 if the leg ends first."""

        def settle(response: Response) -> None:
            if not final.done():
                final.set_result(response)

        assert self.session and not self.ended
        final: asyncio.Future[Response] = self.stack.loop.create_future()
        self.when_ended.append(lambda: settle(Response(481, "the call has ended", local=True)))
        self.session.reinvite(offer, [], settle)
        return await final

    def hang_up(self, reason: str = HUNG_UP) -> None:
        if self.session:
            self.session.hang_up(reason)
        elif self._invitation:
            self._invitation.cancel()
        self.on_ended(reason)

    async def wait_ended(self) -> None:
        await self._over.wait()

    def make_offer(self, *, unchanged: bool = False) -> bytes:
        return self._negotiator.unchanged() if unchanged else self._negotiator.offer()

    def make_answer(self, offer: bytes) -> bytes:
        answer = self._negotiator.answer(offer)
        self.on_agreement()
        return answer

    def take_answer(self, answer: bytes) -> None:
        # Some gateways do not repeat in the 200 what they said in the 183.
        if answer or not self._negotiator.agreement:
            self._negotiator.accept(answer)
            self.on_agreement()

    def on_agreement(self) -> None:
        assert self._negotiator.agreement
        self.stream.configure(self._negotiator.agreement, self._known_hosts, self.stack.loop.time())

    def on_progress(self, response: Response) -> None:
        if not response.sdp:
            return
        try:
            self.take_answer(response.sdp)
        except Refusal:
            return  # The answer that counts comes with the 200.
        if self.on_early_media and response.status != 180:
            self.on_early_media()

    def on_answered(self, session: InviteSession) -> None:
        self.session = session

    def on_refused(self, response: Response) -> None:
        redial, self._redial_without_srtp = self._redial_without_srtp, None
        if redial and response.status in (415, 488, 606) and not self._negotiator.agreement:
            redial()
            return
        self.refusal = response
        self.on_ended(f"busy ({response.status})" if response.status in (486, 600) else str(response))

    def on_established(self) -> None:
        self._settled.set()
        self._watch()

    def on_info_digit(self, key: str) -> None:
        self.stream.report_key(key, "info")

    def on_ended(self, reason: str) -> None:
        if self.ended:
            return
        self.end_reason = reason
        self._watchdog.clear()
        self._release()
        self._settled.set()
        self._over.set()
        while self.when_ended:
            self.when_ended.pop(0)()

    def _invite(self, initial: Dialog, headers: Headers, *, secure: bool) -> None:
        self._negotiator.choose_profile(secure=secure)
        self._invitation = Invitation(self.stack.agent, initial, headers, self.make_offer(), self)

    def _open(
        self, flow: Flow, codecs: Sequence[Codec], packet_ms: int, audio_host: str | None = None
    ) -> None:
        stack = self.stack
        encryption = stack.encryption(flow)
        if encryption is None:
            raise Refusal(488, "SRTP is required, and its keys need TLS: see sip.srtp")
        # A proxy may carry signalling over one IP version for a peer whose audio uses the other.
        peer = audio_host if audio_host and family_of(audio_host) != family_of(flow.host) else flow.host
        host = stack.transports.local_host(peer)
        if host is None:
            raise Refusal(488, "no address of that IP version for audio")
        try:
            bind_to = stack.transports.listening_host(peer) or host
            self._port = stack.media.open(bind_to, self._on_audio_error, self._wrap_send)
        except OSError as error:
            raise Refusal(503, f"no RTP port: {error.strerror}") from error
        self.stream = self._port.stream
        public = stack.transports.advertised(peer)
        address = HostPort(public[0] if public else host, self._port.number)
        self._negotiator = Negotiator(address, codecs, encryption, packet_ms)

    def _on_audio_error(self) -> None:
        log.exception("The audio of call %s failed", self.id, extra=about(self.id))
        self.hang_up("internal error")

    def _release(self) -> None:
        if self._port:
            self.stack.media.release(self._port)

    def _watch(self) -> None:
        self._watchdog.set(self.stack.settings.media_timeout, self._check_alive)

    def _check_alive(self) -> None:
        def on_result(present: bool) -> None:
            if present or self.stream.heard_at > asked_at:
                self._watch()
            else:
                self.hang_up("media timeout")

        asked_at = self.stack.loop.time()
        remaining = self.stream.heard_at + self.stack.settings.media_timeout - asked_at
        if remaining > 0:
            self._watchdog.set(remaining, self._check_alive)
        elif self.session:
            self.session.probe(on_result)
