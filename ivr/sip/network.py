"""What the protocol logic needs from outside: a network and a clock. Tests hand it virtual ones."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from ivr.net.address import HostPort, Transport, Uri, join_host_port

TRANSPORTS: dict[str, Transport] = {"udp": "udp", "tcp": "tcp", "tls": "tls"}


def default_port(transport: Transport) -> int:
    return 5061 if transport == "tls" else 5060


@dataclass(frozen=True)
class Flow:
    """A peer's IP address and port, and the transport that reaches it."""

    transport: Transport
    host: str
    port: int
    name: str = field(default="", compare=False)
    """The name that the peer's certificate must bear, if not its address."""
    listening_port: int | None = field(default=None, compare=False)
    """Where to connect if a connection that the peer opened is gone."""

    @property
    def reliable(self) -> bool:
        return self.transport != "udp"

    def __str__(self) -> str:
        return f"{self.transport}:{join_host_port(self.host, self.port)}"


@dataclass(frozen=True)
class Hop:
    """A destination before DNS. Without a port, a name is looked up by SRV."""

    transport: Transport
    host: str
    port: int | None = None

    @staticmethod
    def of(uri: Uri, default: Transport = "udp") -> "Hop":
        named = "tls" if uri.scheme == "sips" else uri.parameters.get("transport", "").lower()
        return Hop(TRANSPORTS.get(named, default), uri.host, uri.port)


class Network(Protocol):
    def send(self, data: bytes, flow: Flow) -> None:
        """Never raises: a failure is reported later, to UserAgent.flow_failed."""

    def locate(self, hop: Hop, found: Callable[[list[Flow]], None]) -> None:
        """Calls back, never before returning, with the addresses in the order to try them."""

    def own_address(self, flow: Flow) -> HostPort:
        """Where this peer can reach us."""


class TimerHandle(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The part of an asyncio loop that the logic uses."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> TimerHandle: ...


class Timer:
    """One timer that can be set again or cleared at any moment."""

    __slots__ = ("_clock", "_handle")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._handle: TimerHandle | None = None

    def set(self, delay: float, callback: Callable[[], object]) -> None:
        self.clear()
        self._handle = self._clock.call_later(delay, callback)

    def clear(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None
