"""A call's signalling from its answer to its BYE: offers and answers, keypad INFO, and the session timer.

A session tells its listener `on_ended` exactly once, and nothing after that. A failed re-INVITE or UPDATE
leaves the session as it was.
"""

import re
from collections.abc import Callable, Iterable
from typing import Protocol

from ivr.sip.agent import UserAgent
from ivr.sip.dialog import Dialog
from ivr.sip.digest import ANSWER_HEADERS
from ivr.sip.exchange import Exchange
from ivr.sip.message import SDP, Headers, Message, Refusal, Request, Response
from ivr.sip.network import Flow
from ivr.sip.session_timer import SessionTimer, grant
from ivr.sip.transactions import ServerTransaction, ignore

PEER_HUNG_UP = "peer hung up"
HUNG_UP = "hung up"
_SIGNAL = re.compile(rb"^\s*(?:signal\s*=\s*)?(1[0-5]|[0-9*#A-D])\s*$", re.IGNORECASE | re.MULTILINE)
_NUMBERED_KEYS = {"10": "*", "11": "#", "12": "A", "13": "B", "14": "C", "15": "D"}


class SessionListener(Protocol):
    """The media side of a session. A description that it cannot honour raises Refusal."""

    def make_offer(self, *, unchanged: bool = False) -> bytes: ...

    def make_answer(self, offer: bytes) -> bytes: ...

    def take_answer(self, answer: bytes) -> None: ...

    def on_established(self) -> None: ...

    def on_info_digit(self, key: str) -> None: ...

    def on_ended(self, reason: str) -> None: ...


class InviteSession:
    def __init__(self, agent: UserAgent, dialog: Dialog, listener: SessionListener) -> None:
        self.agent = agent
        self.dialog = dialog
        self.established = self.ended = False
        self.handlers: dict[str, Callable[[ServerTransaction], None]] = {
            "INVITE": self._on_offer,
            "UPDATE": self._on_offer,
            "BYE": self._on_bye,
            "INFO": self._on_info,
            "OPTIONS": lambda transaction: transaction.respond(200),
        }
        self._listener = listener
        self._peer_methods: list[str] = []
        self._timer = SessionTimer(agent.clock, self._refresh, lambda: self.hang_up("session expired"))
        self._unacknowledged: ServerTransaction | None = None
        self._inviting = False
        self._acks: dict[int, tuple[bytes, Flow]] = {}

    def peer_allows(self, method: str) -> bool | None:
        """None if the peer has not said."""
        return method in self._peer_methods if self._peer_methods else None

    def answer(self, invite: ServerTransaction) -> None:
        """Answers the first INVITE, or raises Refusal."""
        self._on_offer(invite)
        self.agent.sessions[self.dialog.call_id, self.dialog.local_tag] = self

    def confirm(self, response: Response, exchange: Exchange) -> None:
        """Starts from the 2xx to our own INVITE."""
        self.agent.sessions[self.dialog.call_id, self.dialog.local_tag] = self
        self._note_methods(response)
        self._timer.follow(response, we_asked=True)
        self.acknowledge(response, exchange)
        self._take_answer(response)

    def acknowledge(self, response: Response, exchange: Exchange) -> None:
        cseq = response.cseq[0]
        if cseq in self._acks:
            self.agent.network.send(*self._acks[cseq])
            return
        assert exchange.transaction
        authorization = [h for h in exchange.transaction.request.headers if h[0] in ANSWER_HEADERS.values()]

        def send(flows: list[Flow]) -> None:
            for flow in flows[:1]:
                ack = self.dialog.request("ACK", authorization, cseq=cseq)
                self.agent.add_headers(ack, flow)
                self._acks = {cseq: (bytes(ack), flow)}
                self.agent.network.send(*self._acks[cseq])

        self.agent.locate(self.dialog.destination, send)

    def request(
        self,
        method: str,
        headers: Iterable[tuple[str, str]] = (),
        body: bytes = b"",
        on_response: Callable[[Response], None] = ignore,
        *,
        short_timeout: bool = False,
    ) -> Exchange:
        def build(flow: Flow) -> Request:
            own = [] if method in ("BYE", "INFO") else self.agent.capabilities(flow)
            return self.dialog.request(method, [*own, *headers], body)

        return Exchange(self.agent, self.dialog.destination, build, on_response, short_timeout=short_timeout)

    def probe(self, on_result: Callable[[bool], None]) -> None:
        """Asks whether the peer is still in this call. Even a refusal of the question says that it is."""

        def on_response(response: Response) -> None:
            if response.status >= 200 and not self.ended:
                on_result(not says_gone(response))

        self.request("OPTIONS", on_response=on_response)

    def reinvite(self, offer: bytes, headers: Headers, on_final: Callable[[Response], None] = ignore) -> None:
        def on_response(response: Response) -> None:
            if response.ok:
                self.acknowledge(response, exchange)
            if response.status < 200 or answered or self.ended:
                return
            answered.append(response)
            self._inviting = False
            if response.ok and exchange.transaction:
                self.dialog.retarget(response, exchange.transaction.flow)
                self._take_answer(response)
            on_final(response)

        answered: list[Response] = []
        self._inviting = True
        exchange = self.request("INVITE", [*headers, ("Content-Type", SDP)], offer, on_response)

    def hang_up(self, reason: str = HUNG_UP) -> None:
        if not self.ended:
            self.request("BYE")
            self._end(reason)

    def receive(self, transaction: ServerTransaction) -> None:
        request = transaction.request
        # NOTIFYs that overtake each other, or a BYE, must still count.
        if request.cseq[0] < self.dialog.remote_cseq and request.method in ("INVITE", "UPDATE"):
            raise Refusal(500, "CSeq out of order")
        self.dialog.remote_cseq = max(self.dialog.remote_cseq, request.cseq[0])
        if request.method not in self.handlers:
            raise Refusal(481)
        self.handlers[request.method](transaction)

    def _on_ack(self, invite: Request, ack: Request | None) -> None:
        self._unacknowledged = None
        if ack is None:
            self.hang_up("no ACK")
        elif invite.sdp:
            self._establish()
        else:
            self._take_answer(ack)

    def _on_offer(self, transaction: ServerTransaction) -> None:
        request = transaction.request
        invite = request.method == "INVITE"
        our_offer_is_open = self._inviting or (self._unacknowledged and not self._unacknowledged.request.sdp)
        if our_offer_is_open and (invite or request.sdp):
            raise Refusal(491)
        if request.body and not request.sdp and not request.content_type.startswith("multipart/"):
            raise Refusal(415, headers=[("Accept", SDP)])
        headers = self.agent.capabilities(transaction.flow) + grant(request)
        body = b""
        if request.sdp:
            body = self._listener.make_answer(request.sdp)
        elif invite:
            body = self._listener.make_offer()
        if body:
            headers.append(("Content-Type", SDP))
        if not request.to_tag:
            transaction.respond(100)  # pyVoIP takes no answer without it.
        transaction.respond(200, headers, body, self.dialog.local_tag)
        self.dialog.retarget(request, transaction.flow)
        self._note_methods(request)
        self._timer.follow(Message(headers=headers), we_asked=False)
        if invite:
            self._stop_awaiting_ack()  # A new INVITE shows that our last answer arrived.
            self._unacknowledged = transaction
            transaction.on_ack = lambda ack: self._on_ack(request, ack)

    def _on_bye(self, transaction: ServerTransaction) -> None:
        transaction.respond(200)
        self._end(PEER_HUNG_UP)

    def _on_info(self, transaction: ServerTransaction) -> None:
        transaction.respond(200)
        request = transaction.request
        if request.content_type in ("application/dtmf-relay", "application/dtmf") and (
            signal := _SIGNAL.search(request.body[:256])
        ):
            key = signal[1].decode().upper()
            self._listener.on_info_digit(_NUMBERED_KEYS.get(key, key))

    def _take_answer(self, message: Message) -> None:
        try:
            self._listener.take_answer(message.sdp)
        except Refusal as refusal:
            self.hang_up(f"unusable answer: {refusal}")
        else:
            self._establish()

    def _establish(self) -> None:
        if not self.established and not self.ended:
            self.established = True
            self._listener.on_established()

    def _refresh(self) -> None:
        if self.peer_allows("UPDATE"):
            self.request("UPDATE", self._timer.request_headers(), on_response=self._on_refreshed)
        elif self._inviting or self._unacknowledged:
            self._timer.retry()
        else:
            offer = self._listener.make_offer(unchanged=True)
            self.reinvite(offer, self._timer.request_headers(), self._on_refreshed)

    def _on_refreshed(self, response: Response) -> None:
        if self.ended or response.status < 200:
            return
        if response.ok:
            self._timer.follow(response, we_asked=True)
        elif says_gone(response):
            self.hang_up("session expired")
        elif response.status == 491:
            self._timer.retry()
        else:
            self._timer.restart()  # It refused, so it is there.

    def _note_methods(self, message: Message) -> None:
        self._peer_methods = [method.upper() for method in message.all("Allow")] or self._peer_methods

    def _stop_awaiting_ack(self) -> None:
        if self._unacknowledged:
            self._unacknowledged.stop_repeating()
            self._unacknowledged = None

    def _end(self, reason: str) -> None:
        self.ended = True
        self._timer.stop()
        self._stop_awaiting_ack()
        self.handlers.clear()
        key = self.dialog.call_id, self.dialog.local_tag
        if self.agent.sessions.get(key) is self:
            del self.agent.sessions[key]
            self._listener.on_ended(reason)


def says_gone(response: Response) -> bool:
    """RFC 5057: the dialog is unknown, or a proxy cannot reach its other end (477 is Kamailio's)."""
    return response.local or response.status in (408, 477, 481)
