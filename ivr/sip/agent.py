"""The user agent: takes each message that arrives to its transaction, its session or its handler."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from ivr.net.address import HostPort, NameAddr, Transport, Uri, as_ip, is_private
from ivr.sip.dialog import Dialog
from ivr.sip.digest import Credentials
from ivr.sip.message import SDP, Headers, Malformed, Refusal, Request, Response, new_token, parse
from ivr.sip.network import Clock, Flow, Hop, Network, default_port
from ivr.sip.transactions import ServerTransaction, Transactions

log = logging.getLogger(__name__)

METHODS = ("INVITE", "ACK", "CANCEL", "BYE", "OPTIONS", "UPDATE", "INFO", "NOTIFY")
MAX_TRANSACTIONS = 50_000
MAX_FORWARDS = 70


class RequestHandler(Protocol):
    """Decides about requests outside any dialog. It refuses one by raising Refusal."""

    def trusts(self, host: str) -> bool: ...

    def check_available(self) -> None: ...

    def on_invite(self, transaction: ServerTransaction) -> None: ...


class DialogUsage(Protocol):
    """Takes the requests inside one dialog (RFC 5057)."""

    dialog: Dialog

    def receive(self, transaction: ServerTransaction) -> None: ...


class UserAgent:
    def __init__(
        self,
        network: Network,
        clock: Clock,
        handler: RequestHandler,
        *,
        user: str = "callsteer",
        credentials: Credentials | None = None,
        proxy: Hop | None = None,
        transport: Transport = "udp",
        t1: float = 0.5,
    ) -> None:
        self.network = network
        self.clock = clock
        self.user = user
        self.credentials = credentials
        self.methods: tuple[str, ...] = METHODS
        self.transactions = Transactions(network, clock, t1)
        self.sessions: dict[tuple[str, str], DialogUsage] = {}
        self.unresponsive: dict[Flow, None] = {}
        """Servers that did not answer last time, and are tried last."""
        self.seen_as: dict[Flow, HostPort] = {}
        """Our address on the far side of NAT, as a registrar reports it."""
        self.on_flow_failed: Callable[[Flow, str], None] | None = None
        self._handler = handler
        self._proxy = proxy
        self._transport = transport

    def contact(self, flow: Flow) -> str:
        host, port = self.seen_as.get(flow) or self.network.own_address(flow)
        parameters = {"transport": str(flow.transport)} if flow.reliable else {}
        return str(Uri(host, port, self.user, parameters=parameters))

    def capabilities(self, flow: Flow) -> Headers:
        return [("Contact", f"<{self.contact(flow)}>"), self._allow(), ("Supported", "timer")]

    def locate(self, destination: Flow | Hop, found: Callable[[list[Flow]], None]) -> None:
        if isinstance(destination, Flow):
            found([destination])
        else:
            self.network.locate(destination, found)

    def new_dialog(self, uri: Uri, local: NameAddr, remote: NameAddr | None = None) -> Dialog:
        """The start of a series of requests to this URI, through the outbound proxy if there is one."""
        hop, routes = self._proxy or Hop.of(uri, self._transport), []
        if self._proxy:
            transport = {} if hop.transport == "udp" else {"transport": str(hop.transport)}
            routes.append(f"<{Uri(hop.host, hop.port, parameters={**transport, 'lr': ''})}>")
        target = str(replace(uri, headers={}))
        return Dialog(str(local), str(remote or NameAddr(target)), target, hop, routes)

    def add_headers(self, request: Request, flow: Flow) -> None:
        """Adds the headers that every request we send has."""
        sent_by = f"SIP/2.0/{flow.transport.upper()} {self.network.own_address(flow)}"
        hops = [] if request.get("Max-Forwards") else [("Max-Forwards", str(MAX_FORWARDS))]
        request.headers[:0] = [("Via", f"{sent_by};branch=z9hG4bK{new_token()};rport"), *hops]
        request.headers.append(("User-Agent", "Callsteer"))

    def note_responsive(self, flow: Flow, responsive: bool) -> None:
        self.unresponsive.pop(flow, None)
        if not responsive:
            self.unresponsive[flow] = None
            if len(self.unresponsive) > 256:
                del self.unresponsive[next(iter(self.unresponsive))]

    def flow_failed(self, flow: Flow, why: str) -> None:
        self.seen_as.pop(flow, None)
        self.transactions.flow_failed(flow, why)
        if self.on_flow_failed:
            self.on_flow_failed(flow, why)

    def receive(self, data: bytes, flow: Flow) -> None:
        try:
            message = parse(data)
        except Malformed as error:
            if error.request and self._handler.trusts(flow.host):
                self._refuse(error.request, _reply_flow(error.request, flow), Refusal(400, str(error)))
            return
        if isinstance(message, Response):
            self.transactions.receive_response(message)
        else:
            self._receive_request(message, _reply_flow(message, flow))

    def _receive_request(self, request: Request, flow: Flow) -> None:
        # Knowing our random tag is proof enough, since carriers send BYE from other addresses than INVITE.
        session = self.sessions.get((request.call_id, request.to_tag))
        known = self.transactions.server_for(request, "INVITE" if request.method == "ACK" else request.method)
        if request.method == "ACK":
            if known:
                known.receive_ack(request)
        elif known and known.request.branch == request.branch:
            known.repeat()
        elif not session and not self._handler.trusts(flow.host):
            self._refuse(request, flow, Refusal(403))
        elif known and request.method == "INVITE" and known.status < 300:
            self._refuse(request, flow, Refusal(482))
        elif len(self.transactions) >= MAX_TRANSACTIONS and not (session and request.method == "BYE"):
            self._refuse(request, flow, Refusal(503))
        else:
            transaction = ServerTransaction(self.transactions, request, flow)
            try:
                self._dispatch(transaction, session)
            except Refusal as refusal:
                transaction.respond(refusal.status, refusal.headers)
            except Exception:
                log.exception("Failed to handle %s", request.method)
                transaction.respond(500)

    def _dispatch(self, transaction: ServerTransaction, session: DialogUsage | None) -> None:
        request = transaction.request
        if request.method not in self.methods:
            raise Refusal(405, headers=[self._allow()])
        if request.method == "CANCEL":
            invite = self.transactions.server_for(request, "INVITE")
            transaction.respond(200 if invite else 481)
            if invite and invite.on_cancel:
                invite.on_cancel()
        elif unknown := [option for option in request.all("Require") if option.lower() != "timer"]:
            raise Refusal(420, headers=[("Unsupported", ", ".join(unknown))])
        elif session and request.from_tag == session.dialog.remote_tag:
            session.receive(transaction)
        elif request.to_tag:
            raise Refusal(481)
        elif not request.uri.lower().startswith(("sip:", "sips:", "tel:")):
            raise Refusal(416)
        elif request.method == "INVITE":
            self._handler.on_invite(transaction)
        elif request.method == "OPTIONS":
            self._handler.check_available()
            transaction.respond(200, [*self.capabilities(transaction.flow), ("Accept", SDP)])
        else:
            # A PBX sends its extensions voicemail notices that they never asked for.
            transaction.respond(200 if request.get("Event").startswith("message-summary") else 481)

    def _allow(self) -> tuple[str, str]:
        return "Allow", ", ".join(self.methods)

    def _refuse(self, request: Request, flow: Flow, refusal: Refusal) -> None:
        """Answers without keeping any state."""
        self.network.send(bytes(request.reply(refusal.status, refusal.headers)), flow)


def _reply_flow(request: Request, source: Flow) -> Flow:
    """Notes the true source in the top Via and says where responses go (section 18.2, RFC 3581)."""
    via = request.via
    index = next(i for i, (name, _) in enumerate(request.headers) if name.lower() == "via")
    parts = request.headers[index][1].split(";")
    parts = [part for part in parts if part.partition("=")[0].strip().lower() not in ("rport", "received")]
    if "rport" in via.parameters:
        parts.append(f"rport={source.port}")
    if "rport" in via.parameters or via.host != source.host:
        parts.append(f"received={source.host}")
    request.headers[index] = "Via", ";".join(parts)

    port = via.port or default_port(source.transport)
    if source.reliable:
        return replace(source, listening_port=port, name=source.name or ("" if as_ip(via.host) else via.host))
    behind_nat = is_private(via.host) and via.host != source.host
    return source if "rport" in via.parameters or behind_nat else replace(source, port=port)
