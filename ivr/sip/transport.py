"""The sockets that carry SIP: UDP, TCP and TLS, over IPv4 and IPv6."""

import asyncio
import contextvars
import errno
import logging
import socket
import ssl
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from engine.errors import CallsteerError
from ivr.config.sip import SipSettings
from ivr.net.address import HostPort, Transport, as_ip, split_host_port
from ivr.net.sockets import bound_socket, family_of, is_wildcard, source_address
from ivr.sip.locator import Locator
from ivr.sip.message import Framer, Malformed
from ivr.sip.network import Flow, Hop
from ivr.sip.trace import describe

log = logging.getLogger(__name__)

Trace = Callable[[str], None]
CONNECT_SECONDS = 5.0
MESSAGE_SECONDS = 10.0
"""How long a connection may take over its first message, or over finishing one that it has begun."""
MAX_UNSENT = 1 << 20
RECEIVE_BUFFER = 1 << 21
READ_SECONDS = 0.002
"""For datagrams in one turn of the loop, so that a burst of signalling cannot hold up the audio."""
READ_SHARE = 0.5
"""Of the time that a backlog has waited, so that an overloaded media clock cannot starve it either."""


class Receiver(Protocol):
    def receive(self, data: bytes, flow: Flow) -> None: ...

    def flow_failed(self, flow: Flow, why: str) -> None: ...


class Transports:
    """A Network on asyncio. Listening on `::` takes IPv4 as well."""

    receiver: Receiver

    def __init__(self, settings: SipSettings, trusts: Callable[[str], bool], trace: Trace | None) -> None:
        tls = settings.tls
        self.locator = Locator(settings.dns)
        self._settings = settings
        self._trace = trace
        self._client_tls = tls.context(server=False) if settings.transport == "tls" or tls.ca else None
        self._server_tls = tls.context(server=True) if tls.certificate else None
        self.ports: dict[Transport, int] = {}
        self.connections: dict[Flow, _Connection] = {}
        self._trusts = trusts
        self._loop = asyncio.get_running_loop()
        host = settings.listen.host
        self._hosts = {family_of(h): h for h in (("0.0.0.0", "::") if host == "::" else (host,))}
        self._datagrams: dict[socket.AddressFamily, socket.socket] = {}
        self._listeners: list[socket.socket] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._backlog_since: float | None = None
        self._closed = False

    def open(self) -> None:
        # A port that the system picked for UDP may be taken for TCP.
        for attempts_left in reversed(range(1 if self._settings.listen.port else 20)):
            try:
                self._listen()
                return
            except CallsteerError:
                self._close_sockets()
                if not attempts_left:
                    raise

    async def close(self) -> None:
        self._closed = True
        self.locator.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._close_sockets()
        for connection in list(self.connections.values()):
            connection.close()
        await asyncio.sleep(0)

    def listening_host(self, peer: str) -> str | None:
        return self._hosts.get(family_of(peer))

    def local_host(self, peer: str) -> str | None:
        """The address of ours that faces this peer; None if we have none of its family."""
        host = self.listening_host(peer)
        return source_address(peer) if host and is_wildcard(host) else host

    def advertised(self, peer: str) -> tuple[str, int | None] | None:
        """Our public address, if that is the one by which this peer reaches us."""
        ip = as_ip(peer)
        if not self._settings.advertise or (ip and any(ip in n for n in self._settings.local_networks)):
            return None
        host, port = split_host_port(self._settings.advertise)
        return (host, port) if family_of(host) == family_of(peer) else None

    def own_address(self, flow: Flow) -> HostPort:
        # Where we do not listen, the only way to us is the connection itself.
        port = self.ports.get(flow.transport) or self._connection_to(flow).local_port
        host, public_port = self.advertised(flow.host) or (self.local_host(flow.host), None)
        forwarded = public_port if flow.transport != "tls" else None
        return HostPort(host or self._settings.listen.host, forwarded or port)

    async def resolve(self, hop: Hop) -> list[Flow]:
        return [flow for flow in await self.locator.locate(hop) if self.local_host(flow.host)]

    def locate(self, hop: Hop, found: Callable[[list[Flow]], None]) -> None:
        async def look_up() -> None:
            found(await self.resolve(hop))

        self._spawn(look_up())

    def send(self, data: bytes, flow: Flow) -> None:
        if self._closed:
            return
        if self._trace and data.strip():
            self._trace(describe(data, flow, sent=True))
        if flow.reliable:
            self._connection_to(flow).write(data)
            return
        try:
            self._datagrams[family_of(flow.host)].sendto(data, (flow.host, flow.port))
        except BlockingIOError:
            pass  # As good as lost on the way.
        except OSError as error:
            hint = ", because sip.listen is a loopback address" if error.errno == errno.EINVAL else ""
            self._loop.call_soon(self.report, flow, f"cannot send to {flow}{hint} ({error.strerror})")

    def deliver(self, data: bytes, flow: Flow) -> None:
        if not data.strip(b"\r\n\0 "):
            return
        if self._trace:
            self._trace(describe(data, flow, sent=False))
        try:
            self.receiver.receive(data, flow)
        except Exception:
            log.exception("Failed to handle a message from %s", flow)

    def report(self, flow: Flow, why: str) -> None:
        if not self._closed:
            self.receiver.flow_failed(flow, why)

    def _listen(self) -> None:
        self.ports = {"udp": self._settings.listen.port}
        for family, host in self._hosts.items():
            udp = self._datagrams[family] = self._bind("udp", host, self.ports["udp"])
            udp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
            self._loop.add_reader(udp, self._read, udp)
            streams: dict[Transport, int] = {"tcp": self.ports["udp"]}
            if self._server_tls:
                streams["tls"] = self.ports.get("tls", self._settings.tls.port)
            for transport, port in streams.items():
                listener = self._bind(transport, host, port)
                self._listeners.append(listener)
                listener.listen()
                self._loop.add_reader(listener, self._accept, listener, transport)

    def _bind(self, transport: Transport, host: str, port: int) -> socket.socket:
        kind = socket.SOCK_DGRAM if transport == "udp" else socket.SOCK_STREAM
        try:
            bound = bound_socket(host, port, kind, self._settings.sip_dscp)
        except OSError as error:
            causes = {
                errno.EADDRINUSE: "the port is in use by another program",
                errno.EADDRNOTAVAIL: "this machine has no such address",
            }
            raise CallsteerError(
                f"Cannot listen for SIP on {HostPort(host, port)} ({transport.upper()}): "
                f"{causes.get(error.errno or 0, error.strerror)}. "
                f"Change {'sip.tls.port' if transport == 'tls' else 'sip.listen'}."
            ) from error
        self.ports[transport] = bound.getsockname()[1]
        return bound

    def _close_sockets(self) -> None:
        for each in [*self._datagrams.values(), *self._listeners]:
            self._loop.remove_reader(each)
            each.close()
        self._datagrams, self._listeners = {}, []

    def _read(self, udp: socket.socket) -> None:
        now = self._loop.time()
        waited, self._backlog_since = now - (self._backlog_since or now), None
        deadline = now + max(READ_SECONDS, READ_SHARE * waited)
        while self._loop.time() < deadline:
            try:
                data, source = udp.recvfrom(65535)
            except OSError:
                return
            self.deliver(data, Flow("udp", source[0], source[1]))
        self._backlog_since = self._loop.time()

    def _accept(self, listener: socket.socket, transport: Transport) -> None:
        try:
            accepted, source = listener.accept()
        except OSError:
            return
        if len(self.connections) >= self._settings.max_connections or not self._trusts(source[0]):
            accepted.close()  # Before any TLS handshake is spent on it.
            return
        connection = _Connection(self, Flow(transport, source[0], source[1]), accepted=True)
        tls = self._server_tls if transport == "tls" else None
        opening = self._loop.connect_accepted_socket(lambda: connection, accepted, ssl=tls)
        self._spawn(connection.wait_for(opening))

    def _connection_to(self, flow: Flow) -> "_Connection":
        if flow in self.connections:
            return self.connections[flow]
        fresh = replace(flow, port=flow.listening_port or flow.port)
        if fresh not in self.connections:
            self._open_connection(fresh)
        self.connections[fresh].flows.add(flow)
        return self.connections[fresh]

    def _open_connection(self, flow: Flow) -> None:
        """Binds at once, since the first message may have to name the port."""
        connection = _Connection(self, flow, accepted=False)
        try:
            client = bound_socket(
                self._hosts[family_of(flow.host)], 0, socket.SOCK_STREAM, self._settings.sip_dscp
            )
        except OSError as error:
            self._loop.call_soon(connection.drop, f"cannot connect to {flow} ({error.strerror})")
        else:
            connection.local_port = client.getsockname()[1]
            self._spawn(connection.wait_for(self._connect(client, flow)))

    async def _connect(self, client: socket.socket, flow: Flow) -> None:
        try:
            await self._loop.sock_connect(client, (flow.host, flow.port))
        except BaseException:
            client.close()
            raise
        create = partial(self._loop.create_connection, lambda: self.connections[flow], sock=client)
        if flow.transport == "tls":
            await create(ssl=self._client_tls or True, server_hostname=flow.name or flow.host)
        else:
            await create()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        # A connection outlives the call that opened it, so it must not log under that call's ID.
        task = self._loop.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


class _Connection(asyncio.Protocol):
    def __init__(self, transports: Transports, flow: Flow, *, accepted: bool) -> None:
        self.flows = {flow}
        self.local_port = 0
        self._transports = transports
        self._flow = flow
        self._framer = Framer()
        self._stream: asyncio.Transport | None = None
        self._waiting: list[bytes] = []
        self._deadline: asyncio.TimerHandle | None = None
        transports.connections[flow] = self
        if accepted:
            self._start_deadline()

    async def wait_for(self, opening: Coroutine[Any, Any, object]) -> None:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                await opening
        except ssl.SSLCertVerificationError as error:
            self.drop(f"the certificate of {self._flow} is not trusted ({error.verify_message})")
        except ssl.SSLError as error:
            self.drop(f"no TLS handshake with {self._flow} ({error.reason})")
        except ConnectionRefusedError:
            self.drop(f"{self._flow} refused the connection")
        except OSError as error:
            self.drop(f"cannot connect to {self._flow} ({error.strerror or 'no answer'})")

    def write(self, data: bytes) -> None:
        if not self._stream:
            self._waiting.append(data)
        elif self._stream.get_write_buffer_size() > MAX_UNSENT:
            self._stream.abort()
        elif not self._stream.is_closing():
            self._stream.write(data)

    def close(self) -> None:
        self._clear_deadline()
        if self._stream:
            self._stream.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._stream = transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        transport.write(b"".join(self._waiting))
        self._waiting.clear()

    def data_received(self, data: bytes) -> None:
        try:
            frames = self._framer.feed(data)
        except Malformed:
            self.close()
            return
        for frame in frames:
            if frame == Framer.PING:
                self.write(b"\r\n")  # RFC 5626
            self._transports.deliver(frame, self._flow)
        if frames:
            self._clear_deadline()
        if self._framer.incomplete:
            self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self.drop(f"the connection to {self._flow} was closed")

    def _start_deadline(self) -> None:
        self._deadline = self._deadline or asyncio.get_running_loop().call_later(MESSAGE_SECONDS, self.close)

    def _clear_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def drop(self, why: str) -> None:
        self._clear_deadline()
        if self._transports.connections.get(self._flow) is self:
            del self._transports.connections[self._flow]
            for flow in self.flows:
                self._transports.report(flow, why)
