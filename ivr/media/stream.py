"""One leg's audio in both directions: encryption, the peer's address, the keypad, and where audio goes."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Literal, Protocol

from ivr.media import rtp
from ivr.media.codecs import Codec, Decoders
from ivr.media.keypad import EventDetector, ToneDetector
from ivr.media.latch import Address, Latch
from ivr.media.reception import Reception
from ivr.media.rtcp import Reporter
from ivr.media.sdp import Agreement, Format
from ivr.media.sender import Sender
from ivr.media.srtp import Cipher, cipher_for
from ivr.net.sockets import is_wildcard

KeySource = Literal["event", "info", "tone"]
Send = Callable[[bytes, Address], object]
COMFORT_NOISE = 13
FIRST_REPORT_SECONDS = 1.0


class Sink(Protocol):
    """Takes the peer's audio packets as they arrive."""

    def push(self, packet: rtp.Packet, codec: Codec, now: float) -> None: ...

    def poll(self, now: float) -> None:
        """Called on every tick, after its packets."""


class Relay:
    """A sink that sends the audio out on another stream."""

    def __init__(self, other: "Stream") -> None:
        self.push = other.sender.relay

    def poll(self, now: float) -> None:
        pass


class Stream:
    def __init__(self, send: Send, send_rtcp: Send) -> None:
        self.sender = Sender(self._transmit)
        self.sink: Sink | None = None
        self.on_key: Callable[[str, KeySource], None] = lambda key, source: None
        self.agreement: Agreement | None = None
        self.heard_at = 0.0
        self.reception = Reception()
        self._send = send
        self._send_rtcp = send_rtcp
        self._reporter = Reporter(self.sender, self.reception)
        self._rtcp_source: Address | None = None
        self._formats: dict[int, Format] = {}
        self._latch: Latch | None = None
        self._encrypt: Cipher | None = None
        self._decrypt: Cipher | None = None
        self._events = EventDetector()
        self._tones: ToneDetector | None = None
        self._decoders = Decoders()
        self._key_source: KeySource | None = None

    def configure(self, agreement: Agreement, known_hosts: Collection[str], now: float) -> None:
        old, self.agreement = self.agreement, agreement
        moved = old is None or old.remote != agreement.remote
        if moved or (old and old.held and not agreement.held):
            former = self._latch.destination if self._latch and moved and old and not old.held else None
            self._latch = Latch(agreement.remote, known_hosts, now, former)
        if moved:
            self._rtcp_source = None
            self._reporter.due = now + FIRST_REPORT_SECONDS
        self._formats = agreement.incoming()
        if old is None or old.event_type != agreement.event_type:
            self._tones = ToneDetector() if agreement.event_type is None else None
            self._key_source = None
        self._encrypt = cipher_for(agreement.own_key, self._encrypt, sending=True)
        self._decrypt = cipher_for(agreement.peer_key, self._decrypt, sending=False)
        self.sender.configure(agreement)

    def receive(self, data: bytes, source: Address, now: float, arrived: float | None = None) -> None:
        """`arrived` is the kernel's time of arrival, without which jitter cannot be told."""
        packet = rtp.parse(self._decrypt.apply(data) if self._decrypt else data)
        if not packet or not self._latch:
            return
        kind = self._formats.get(packet.payload_type)
        if not kind and packet.payload_type != COMFORT_NOISE:
            return
        if not self._latch.admits(source, packet, now, self._decrypt is not None):
            return
        self.heard_at = now
        self.reception.count(packet, None if kind == "telephone-event" else arrived)
        if kind == "telephone-event":
            if key := self._events.push(packet, now):
                self.report_key(key, "event")
        elif kind:
            if self.sink:
                self.sink.push(packet, kind, now)
            if self._tones:
                for tone in self._tones.push(self._decoders[kind](packet.payload)):
                    self.report_key(tone, "tone")

    def receive_rtcp(self, data: bytes, source: Address, now: float) -> None:
        if self._latch and source[0] == self._latch.destination[0]:
            report = self._decrypt.apply(data, rtcp=True) if self._decrypt else data
            if self._reporter.receive(report, now):
                self._rtcp_source = source

    def poll(self, now: float) -> None:
        """Called on every tick, after its packets."""
        if self.sink:
            self.sink.poll(now)
        if now >= self._reporter.due:
            self._send_report(now)

    def report_key(self, key: str, source: KeySource) -> None:
        """Some phones send each press in two ways at once, so the way that comes first is the only one."""
        self._key_source = self._key_source or source
        if source == self._key_source:
            self.on_key(key, source)

    def _send_report(self, now: float) -> None:
        """Also on hold (RFC 3264 section 5.1). Behind NAT, it goes to where the peer's reports come from."""
        if not self._latch or not self.agreement:
            return
        report = self._reporter.report(now, time.time())
        host, port = destination = self._latch.destination
        declared = self.agreement.rtcp if destination == self.agreement.remote else None
        learned = self._rtcp_source if self._rtcp_source and self._rtcp_source[0] == host else None
        if self._encrypt:
            report = self._encrypt.apply(report, rtcp=True)
        if not is_wildcard(host):
            with suppress(OSError, OverflowError):  # There is no port after 65535.
                self._send_rtcp(report, learned or declared or (host, port + 1))

    def _transmit(self, packet: bytes) -> None:
        if self._encrypt:
            packet = self._encrypt.apply(packet)
        if packet and self._latch:
            try:  # noqa: SIM105 (a context manager would cost more than the packet)
                self._send(packet, self._latch.destination)
            except OSError:
                pass  # As good as lost on the way.
