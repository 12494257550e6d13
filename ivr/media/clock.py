"""The RTP sockets, and the one timer that serves them all.

Each tick first sends every stream's packet, then reads whatever has arrived. Waking for each packet instead
would cost several times the work of handling it. An error in one stream ends that stream alone.
While a stream has packets of 10, 30 or 50 ms, there is also a half tick between two ticks.
"""

import asyncio
import errno
import select
import socket
import struct
import time
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass

from ivr.media.rtp import MAX_PACKET
from ivr.media.stream import Send, Stream
from ivr.net.sockets import bound_socket

TICK_SECONDS = 0.02
MAX_CATCH_UP = 10
"""Ticks. After a longer stall the rest are skipped, since a burst would overflow the peers' buffers."""
MAX_READS = 16
"""Packets from one socket in one tick, so that a flood on one port cannot starve the others."""
_SO_TIMESTAMP = 29
_TIMEVAL = struct.Struct("ll")


@dataclass(eq=False)
class Port:
    number: int
    rtp: socket.socket
    rtcp: socket.socket
    stream: Stream
    on_error: Callable[[], None]
    """Called while the exception is handled, so that it can be logged."""


class MediaClock:
    def __init__(self, ports: range, dscp: int, *, exact_times: bool = False) -> None:
        """With `exact_times`, sinks get the kernel's time of arrival, not the tick's."""
        self.after_tick: list[Callable[[], None]] = []
        self.lateness: deque[float] = deque(maxlen=3000)
        self.ports: dict[int, Port] = {}
        # The longest unused comes first, so that a new call does not get the last packets of an old one.
        self._free = deque(ports)
        self._dscp = dscp
        self._exact_times = exact_times
        self._epoll = select.epoll()
        self._readers: dict[int, tuple[socket.socket, Port]] = {}
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    def open(
        self, host: str, on_error: Callable[[], None], wrap: Callable[[Send], Send] | None = None
    ) -> Port:
        """Raises OSError if no port can be had."""
        rtp, rtcp = self._bind(host)
        stream = Stream(wrap(rtp.sendto) if wrap else rtp.sendto, rtcp.sendto)
        port = Port(rtp.getsockname()[1], rtp, rtcp, stream, on_error)
        self.ports[port.number] = port
        for bound in (rtp, rtcp):
            bound.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMP, 1)
            self._epoll.register(bound, select.EPOLLIN)
            self._readers[bound.fileno()] = bound, port
        if not self._timer:
            self._due = self._loop.time() + TICK_SECONDS
            self._timer = self._loop.call_at(self._due, self._tick)
        return port

    def release(self, port: Port) -> None:
        if self.ports.get(port.number) is port:
            del self.ports[port.number]
            for bound in (port.rtp, port.rtcp):
                self._epoll.unregister(bound)
                del self._readers[bound.fileno()]
                bound.close()
            port.stream.sink = None
            self._free.append(port.number)

    def close(self) -> None:
        for port in list(self.ports.values()):
            self.release(port)
        if self._timer:
            self._timer.cancel()
        self._epoll.close()

    def _bind(self, host: str) -> list[socket.socket]:
        """An even port for RTP, and the next for RTCP."""
        for _ in range(len(self._free)):
            try:
                with ExitStack() as opened:
                    bound = [
                        opened.enter_context(bound_socket(host, number, socket.SOCK_DGRAM, self._dscp))
                        for number in (self._free[0], self._free[0] + 1)
                    ]
                    opened.pop_all()
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
                self._free.rotate(-1)
            else:
                self._free.popleft()
                return bound
        raise OSError(errno.EADDRINUSE, "every port of sip.rtp_ports is in use")

    def _tick(self) -> None:
        if not self.ports:
            self._timer = None
            return
        now = self._loop.time()
        late = max(0.0, now - self._due)
        self.lateness.append(late)
        ticks = 1 + int(late / TICK_SECONDS)
        self._due += ticks * TICK_SECONDS
        self._timer = self._loop.call_at(self._due, self._tick)
        self._send(ticks, now)
        self._receive(now)
        off_tick = False
        for port in list(self.ports.values()):
            off_tick = off_tick or port.stream.sender.off_tick
            try:
                port.stream.poll(now)
            except Exception:
                port.on_error()
        if off_tick:
            self._loop.call_at(self._due - TICK_SECONDS / 2, self._half_tick)
        for callback in self.after_tick:
            callback()

    def _half_tick(self) -> None:
        now = self._loop.time()
        for port in list(self.ports.values()):
            try:
                port.stream.sender.half_tick(now)
            except Exception:
                port.on_error()
        if self.ports:
            self._receive(now)  # So that relayed packets keep their spacing too.

    def _send(self, ticks: int, now: float) -> None:
        if ticks > MAX_CATCH_UP:
            for port in self.ports.values():
                port.stream.sender.skip(ticks - MAX_CATCH_UP)
        for _ in range(min(ticks, MAX_CATCH_UP)):
            for port in list(self.ports.values()):
                try:
                    port.stream.sender.tick(now)
                except Exception:
                    port.on_error()

    def _receive(self, now: float) -> None:
        epoch = time.time() - self._loop.time()
        for _ in range(MAX_READS):
            if not (ready := self._epoll.poll(0)):
                return
            for descriptor, _ in ready:
                try:
                    bound, port = self._readers[descriptor]
                    data, stamps, _, source = bound.recvmsg(MAX_PACKET + 1, 64)
                except (KeyError, OSError):  # An earlier packet may have ended the call.
                    continue
                seconds, microseconds = _TIMEVAL.unpack(stamps[0][2])
                arrived = seconds + microseconds / 1e6 - epoch
                try:
                    if bound is port.rtp:
                        port.stream.receive(data, source[:2], arrived if self._exact_times else now, arrived)
                    else:
                        port.stream.receive_rtcp(data, source[:2], now)
                except Exception:
                    port.on_error()
