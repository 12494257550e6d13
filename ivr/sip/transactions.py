"""Transactions (RFC 3261 section 17, with RFC 6026): they repeat what is lost and absorb what is repeated.

Every transaction removes itself within 64 times T1 of its last event, except an INVITE that is still ringing.
A server transaction also repeats a 2xx to INVITE until its ACK, which the RFC leaves to the layer above.
"""

from collections.abc import Callable, Iterable

from ivr.sip.message import Request, Response
from ivr.sip.network import Clock, Flow, Network, Timer

T2_IN_T1 = 8
LIFETIME_IN_T1 = 64

ServerKey = tuple[str, str, str, int, str]


class Transactions:
    """The table of live transactions."""

    def __init__(self, network: Network, clock: Clock, t1: float) -> None:
        self.network = network
        self.clock = clock
        self.t1 = t1
        self.lifetime = LIFETIME_IN_T1 * t1
        self.clients: dict[tuple[str, str], ClientTransaction] = {}
        self.servers: dict[ServerKey, ServerTransaction] = {}

    def __len__(self) -> int:
        return len(self.clients) + len(self.servers)

    def receive_response(self, response: Response) -> None:
        if transaction := self.clients.get((response.branch, response.cseq[1])):
            transaction.receive(response)

    def server_for(self, request: Request, method: str) -> "ServerTransaction | None":
        """The transaction of this method that the request repeats, acknowledges or cancels."""
        found = self.servers.get(_server_key(request, request.to_tag, method))
        if not found and request.method == "ACK":  # Whatever its To tag: pyVoIP makes one up.
            return self.servers.get(_server_key(request, "", method))
        return found

    def flow_failed(self, flow: Flow, why: str) -> None:
        for transaction in [t for t in self.clients.values() if t.flow == flow and not t.responded]:
            transaction.fail(503, why)

    def close(self) -> None:
        for client in list(self.clients.values()):
            client.forget()
        for server in list(self.servers.values()):
            server.forget()


def _server_key(request: Request, to_tag: str, method: str) -> ServerKey:
    # Without the branch, so that an INVITE that reaches us by two paths is seen to be one.
    return request.call_id, request.from_tag, to_tag, request.cseq[0], method


class _Transaction:
    def __init__(self, table: Transactions, request: Request, flow: Flow) -> None:
        self.request = request
        self.flow = flow
        self._table = table
        self._repeat = Timer(table.clock)
        self._expiry = Timer(table.clock)

    def _send_repeatedly(self, data: bytes, interval: float, longest: float) -> None:
        self._table.network.send(data, self.flow)
        self._repeat.set(interval, lambda: self._send_repeatedly(data, min(2 * interval, longest), longest))

    def _stop_timers(self) -> None:
        self._repeat.clear()
        self._expiry.clear()


class ClientTransaction(_Transaction):
    """Reports provisional responses, one final response, and after a 2xx to INVITE every further 2xx."""

    def __init__(
        self, table: Transactions, request: Request, flow: Flow, on_response: Callable[[Response], None]
    ) -> None:
        super().__init__(table, request, flow)
        self.responded = False
        self._on_response = on_response
        self._invite = request.method == "INVITE"
        self.finished = False
        self._cancelled = False
        table.clients[request.branch, request.method] = self
        self._expiry.set(table.lifetime, self._time_out)
        if flow.reliable:
            table.network.send(bytes(request), flow)
        else:
            longest = table.lifetime if self._invite else T2_IN_T1 * table.t1
            self._send_repeatedly(bytes(request), table.t1, longest)

    def receive(self, response: Response) -> None:
        first, self.responded = not self.responded, True
        if response.status < 200:
            if self.finished:
                return
            if self._invite and first:
                self._stop_timers()
                if self._cancelled:
                    self._send_cancel()
        elif not self._invite:
            self.forget()
        else:
            repeated, self.finished = self.finished, True
            if not repeated:
                self._repeat.clear()
                self._expiry.set(self._table.lifetime, self.forget)
            if not response.ok:
                self._table.network.send(bytes(self._sibling("ACK", response.get("To"))), self.flow)
                if repeated:
                    return
        self._on_response(response)

    def cancel(self) -> None:
        """Stops asking. An INVITE is sent its CANCEL once it has had a response (section 9.1)."""
        if self._cancelled or self.finished:
            return
        self._cancelled = True
        self._repeat.clear()
        if self._invite and self.responded:
            self._send_cancel()

    def fail(self, status: int, why: str) -> None:
        self.forget()
        self._on_response(Response(status, why, local=True))

    def forget(self) -> None:
        self.finished = True
        self._stop_timers()
        self._table.clients.pop((self.request.branch, self.request.method), None)

    def _time_out(self) -> None:
        self.fail(408, f"no answer from {self.flow}")

    def _send_cancel(self) -> None:
        ClientTransaction(self._table, self._sibling("CANCEL", self.request.get("To")), self.flow, ignore)
        self._expiry.set(self._table.lifetime, self._time_out)

    def _sibling(self, method: str, to: str) -> Request:
        kept = ("Via", "Max-Forwards", "Route", "From", "Call-ID")
        headers = [(name, value) for name, value in self.request.headers if name in kept]
        headers += [("To", to), ("CSeq", f"{self.request.cseq[0]} {method}")]
        return Request(method, self.request.uri, headers=headers)


class ServerTransaction(_Transaction):
    def __init__(self, table: Transactions, request: Request, flow: Flow) -> None:
        super().__init__(table, request, flow)
        self.status = 0
        self.on_cancel: Callable[[], None] | None = None
        self.on_ack: Callable[[Request | None], None] | None = None
        """Gets None if no ACK ever comes."""
        self._last = b""
        self._key = _server_key(request, request.to_tag, request.method)
        if earlier := table.servers.get(self._key):
            earlier.forget()
        table.servers[self._key] = self

    @property
    def answered(self) -> bool:
        return self.status >= 200

    def respond(
        self, status: int, headers: Iterable[tuple[str, str]] = (), body: bytes = b"", tag: str = ""
    ) -> None:
        if self.answered:
            return
        self._last = bytes(self.request.reply(status, headers, body, tag))
        self.status = status
        table = self._table
        # A 2xx is repeated on any transport, since a later hop may be UDP.
        if self.answered and self.request.method == "INVITE" and (status < 300 or not self.flow.reliable):
            self._send_repeatedly(self._last, table.t1, T2_IN_T1 * table.t1)
        else:
            table.network.send(self._last, self.flow)
        if self.answered:
            self.on_cancel = None
            self._expiry.set(table.lifetime, self._expire)

    def repeat(self) -> None:
        if self._last:
            self._table.network.send(self._last, self.flow)

    def receive_ack(self, ack: Request | None) -> None:
        on_ack = self.on_ack
        if self.answered:
            self.stop_repeating()
        if on_ack:
            on_ack(ack)

    def stop_repeating(self) -> None:
        self._repeat.clear()
        self.on_ack = None

    def forget(self) -> None:
        self._stop_timers()
        if self._table.servers.get(self._key) is self:
            del self._table.servers[self._key]

    def _expire(self) -> None:
        self.forget()
        self.receive_ack(None)


def ignore(response: Response) -> None:
    """For a request whose outcome changes nothing."""
