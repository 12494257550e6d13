"""The RTP sockets, and the one timer that serves them all.

Each tick first sends every stream's packet, then reads whatever has arrived. Waking for each packet instead
would cost several times the work of handling it. An error in one stream ends that stream alone.
"""

import asyncio
import errno
import selectors
import socket
import struct
import sys
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ivr.media.latch import Address
from ivr.media.rtp import MAX_PACKET
from ivr.media.stream import Stream
from ivr.net.sockets import bound_socket

TICK_SECONDS = 0.02
MAX_CATCH_UP = 10
"""Ticks. After a longer stall the rest are skipped, since a burst would overflow the peers' buffers."""
MAX_READS = 16
"""Packets from one socket in one tick, so that a flood on one port cannot starve the others."""
_SO_TIMESTAMP = 29
_TIMEVAL = struct.Struct("ll")

Send = Callable[[bytes, Address], object]


@dataclass(eq=False)
class Port:
    number: int
    socket: socket.socket
    stream: Stream
    on_error: Callable[[], None]
    """Called while the exception is handled, so that it can be logged."""


class MediaClock:
    def __init__(self, ports: range, dscp: int, *, exact_times: bool = False) -> None:
        """With `exact_times`, packets bear the kernel's time of arrival (on Linux), not the tick's."""
        self.after_tick: list[Callable[[], None]] = []
        self.lateness: deque[float] = deque(maxlen=3000)
        self.ports: dict[int, Port] = {}
        # The longest unused comes first, so that a new call does not get the last packets of an old one.
        self._free = deque(ports)
        self._dscp = dscp
        self._exact_times = exact_times and sys.platform == "linux"
        self._selector = selectors.DefaultSelector()
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    def open(
        self, host: str, on_error: Callable[[], None], wrap: Callable[[Send], Send] | None = None
    ) -> Port:
        """Raises OSError if no port can be had."""
        bound = self._bind(host)
        if self._exact_times:
            bound.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMP, 1)
        port = Port(
            bound.getsockname()[1], bound, Stream(wrap(bound.sendto) if wrap else bound.sendto), on_error
        )
        self.ports[port.number] = port
        self._selector.register(bound, selectors.EVENT_READ, port)
        if not self._timer:
            self._due = self._loop.time() + TICK_SECONDS
            self._timer = self._loop.call_at(self._due, self._tick)
        return port

    def release(self, port: Port) -> None:
        if self.ports.get(port.number) is port:
            del self.ports[port.number]
            self._selector.unregister(port.socket)
            port.socket.close()
            port.stream.sink = None
            self._free.append(port.number)

    def close(self) -> None:
        for port in list(self.ports.values()):
            self.release(port)
        if self._timer:
            self._timer.cancel()
        self._selector.close()

    def _bind(self, host: str) -> socket.socket:
        for _ in range(len(self._free)):
            try:
                bound = bound_socket(host, self._free[0], socket.SOCK_DGRAM, self._dscp)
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
        for port in list(self.ports.values()):
            try:
                if sink := port.stream.sink:
                    sink.poll(now)
            except Exception:
                port.on_error()
        for callback in self.after_tick:
            callback()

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
            ready = self._selector.select(0)
            if not ready:
                return
            for key, _ in ready:
                port: Port = key.data
                arrived = now
                try:
                    if self._exact_times:
                        data, stamps, _, source = port.socket.recvmsg(MAX_PACKET + 1, 64)
                        seconds, microseconds = _TIMEVAL.unpack(stamps[0][2])
                        arrived = seconds + microseconds / 1e6 - epoch
                    else:
                        data, source = port.socket.recvfrom(MAX_PACKET + 1)
                except OSError:
                    continue
                try:
                    port.stream.receive(data, source[:2], arrived)
                except Exception:
                    port.on_error()
