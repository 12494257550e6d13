"""The outgoing half of a stream: one SSRC and one timeline, whatever fills it.

Key presses come first, then audio relayed from another leg, then the player, which has silence when it has
nothing else. So the peer gets packets all the time unless it has put us on hold.
"""

import secrets
from collections import deque
from collections.abc import Callable

from engine.speech.audio import RATE
from ivr.media import rtp
from ivr.media.codecs import Codec, transcoder
from ivr.media.keypad import event_payloads
from ivr.media.player import Player
from ivr.media.sdp import Agreement
from ivr.media.tones import key_tone

TICK = 160
"""Samples in one tick of the 20 ms clock."""
RELAY_IDLE_SECONDS = 0.3
TICKS_BETWEEN_KEYS = 3
MAX_WAITING_KEYS = 32
MAX_SEQUENCE_JUMP = 100


class Sender:
    def __init__(self, transmit: Callable[[bytes], None]) -> None:
        self.player = Player()
        self.packets = self.octets = 0
        self.off_tick = False
        """Whether the packet time is an odd multiple of 10 ms, so that `half_tick` must be called too."""
        self._transmit = transmit
        self._tones = Player()
        self._events: deque[tuple[bool, bytes]] = deque()
        self._event_timestamp = 0
        self._codec: Codec = "PCMU"
        self._payload_type = 0
        self._event_type: int | None = None
        self._size = TICK
        self._active = False
        self.ssrc = secrets.randbits(32)
        self._sequence = secrets.randbits(15)
        self._timestamp = secrets.randbits(31)
        self._credit = 0
        self._marker = True
        self._relay_until = 0.0
        self._relay_ssrc: int | None = None
        self._relay_offsets = 0, 0
        self._relay_timestamp = 0
        self._transcoders: dict[Codec, Callable[[bytes], bytes]] = {}

    @property
    def pressing(self) -> bool:
        return bool(self._events or self._tones.queue)

    @property
    def timestamp(self) -> int:
        return max(self._timestamp, self._relay_timestamp)

    def configure(self, agreement: Agreement) -> None:
        if agreement.codec != self._codec:
            self._transcoders.clear()
        self._payload_type, self._codec = next(iter(agreement.codecs.items()))
        self._event_type = agreement.event_type
        self._size = agreement.packet_ms * RATE // 1000
        self._active = not agreement.held
        self.off_tick = self._size % TICK != 0

    def press(self, key: str) -> None:
        """As an RTP event if that was agreed, else as a tone."""
        if self._event_type is None:
            if len(self._tones.queue) < MAX_WAITING_KEYS:
                self._tones.queue.append(key_tone(key))
            return
        payloads = event_payloads(key, TICK) + TICKS_BETWEEN_KEYS * [b""]
        if len(self._events) < MAX_WAITING_KEYS * len(payloads):
            self._events.extend((index == 0, payload) for index, payload in enumerate(payloads))

    def skip(self, ticks: int) -> None:
        """Lets time pass without sending."""
        self._timestamp += ticks * TICK
        self._marker = True

    def tick(self, now: float) -> None:
        if not self._active or (now < self._relay_until and not self.pressing):
            self.skip(1)
            return
        if self._relay_ssrc is not None:
            self._relay_ssrc, self._relay_until = None, 0.0
            self._timestamp = self.timestamp
        if self._events:
            self._send_event(*self._events.popleft())
            self.skip(1)
            return
        self._credit += TICK
        self._play(now, reserve=TICK // 2 if self.off_tick else 0)

    def half_tick(self, now: float) -> None:
        """Sends the packet that `tick` kept back, so that packets of 30 ms leave 30 ms apart."""
        if self._active and self._relay_ssrc is None and not self._events:
            self._play(now, reserve=0)

    def relay(self, packet: rtp.Packet, codec: Codec, now: float) -> None:
        """Passes on another leg's packet. Its losses and its order show through, for the peer to repair."""
        if not self._active or self._events or self._tones.queue:
            return
        step = rtp.sequence_gap(packet.sequence + self._relay_offsets[0], self._sequence)
        restart = packet.ssrc != self._relay_ssrc or abs(step) > MAX_SEQUENCE_JUMP
        if restart:
            start = self.timestamp
            self._relay_offsets = self._sequence - packet.sequence, start - packet.timestamp
            self._relay_ssrc, step = packet.ssrc, 0
        if codec not in self._transcoders:
            self._transcoders[codec] = transcoder(codec, self._codec)
        payload = self._transcoders[codec](packet.payload)
        sequence, timestamp = self._sequence + step, packet.timestamp + self._relay_offsets[1]
        if step >= 0:
            self._sequence = sequence + 1
            self._relay_timestamp = (
                self._timestamp + rtp.timestamp_gap(timestamp, self._timestamp) + len(payload)
            )
        self._relay_until = now + RELAY_IDLE_SECONDS
        marker = restart or packet.marker
        self._send(marker, self._payload_type, sequence, timestamp, payload)

    def _play(self, now: float, reserve: int) -> None:
        while self._credit >= self._size + reserve:
            self._credit -= self._size
            player = self._tones if self._tones.queue else self.player
            player.send_next(self._size, self._codec, now, self._send_audio)

    def _send(self, marker: bool, payload_type: int, sequence: int, timestamp: int, payload: bytes) -> None:
        self.packets += 1
        self.octets += len(payload)
        self._transmit(rtp.build(marker, payload_type, sequence, timestamp, self.ssrc, payload))

    def _send_audio(self, payload: bytes) -> None:
        self._send(self._marker, self._payload_type, self._sequence, self._timestamp, payload)
        self._marker = False
        self._sequence += 1
        self._timestamp += len(payload)

    def _send_event(self, first: bool, payload: bytes) -> None:
        if first:
            self._event_timestamp = self._timestamp
        if payload and self._event_type is not None:
            self._send(first, self._event_type, self._sequence, self._event_timestamp, payload)
            self._sequence += 1
