"""One leg's audio in both directions: encryption, the peer's address, the keypad, and where audio goes."""

from collections.abc import Callable, Collection
from typing import Literal, Protocol

from ivr.media import rtp
from ivr.media.codecs import Codec, Decoders
from ivr.media.keypad import EventDetector, ToneDetector
from ivr.media.latch import Address, Latch
from ivr.media.sdp import Agreement
from ivr.media.sender import Sender
from ivr.media.srtp import Cipher, cipher_for

KeySource = Literal["event", "info", "tone"]
COMFORT_NOISE = 13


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
    def __init__(self, send: Callable[[bytes, Address], object]) -> None:
        self.sender = Sender(self._transmit)
        self.sink: Sink | None = None
        self.on_key: Callable[[str, KeySource], None] = lambda key, source: None
        self.agreement: Agreement | None = None
        self.heard_at = 0.0
        self._send = send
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
        if old is None or old.event_type != agreement.event_type:
            self._tones = ToneDetector() if agreement.event_type is None else None
            self._key_source = None
        self._encrypt = cipher_for(agreement.own_key, self._encrypt, sending=True)
        self._decrypt = cipher_for(agreement.peer_key, self._decrypt, sending=False)
        self.sender.configure(agreement)

    def receive(self, data: bytes, source: Address, now: float) -> None:
        agreement = self.agreement
        packet = rtp.parse(self._decrypt.apply(data) if self._decrypt else data)
        if not packet or not agreement or not self._latch:
            return
        codec = agreement.codecs.get(packet.payload_type)
        if not codec and packet.payload_type not in (agreement.event_type, COMFORT_NOISE):
            return
        if not self._latch.admits(source, packet, now, self._decrypt is not None):
            return
        self.heard_at = now
        if codec:
            if self.sink:
                self.sink.push(packet, codec, now)
            if self._tones:
                for tone in self._tones.push(self._decoders[codec](packet.payload)):
                    self.report_key(tone, "tone")
        elif packet.payload_type == agreement.event_type and (key := self._events.push(packet, now)):
            self.report_key(key, "event")

    def report_key(self, key: str, source: KeySource) -> None:
        """Some phones send each press in two ways at once, so the way that comes first is the only one."""
        self._key_source = self._key_source or source
        if source == self._key_source:
            self.on_key(key, source)

    def _transmit(self, packet: bytes) -> None:
        if self._encrypt:
            packet = self._encrypt.apply(packet)
        if packet and self._latch:
            try:  # noqa: SIM105 (a context manager would cost more than the packet)
                self._send(packet, self._latch.destination)
            except OSError:
                pass  # As good as lost on the way.
