"""RTCP sender and receiver reports (RFC 3550 section 6). Some gateways hang up on a peer that sends none."""

import random
import secrets
from struct import Struct

from ivr.media.reception import Reception
from ivr.media.sender import Sender

INTERVAL_SECONDS = 4.0
"""On average. With its random spread, no gap passes the 5 s by which gateways count missed reports."""
SENDER_REPORT, RECEIVER_REPORT, SOURCE_DESCRIPTION = 200, 201, 202
_HEADER = Struct("!BBHI")
_SENDER_INFO = Struct("!QIII")
_REPORT_BLOCK = Struct("!6I")
_CNAME = 1
_NTP_EPOCH = 2_208_988_800
_WORD = 0xFFFFFFFF


def _packet(kind: int, count: int, ssrc: int, body: bytes) -> bytes:
    return _HEADER.pack(0x80 | count, kind, len(body) // 4 + 1, ssrc) + body


class Reporter:
    def __init__(self, sender: Sender, reception: Reception) -> None:
        self.due = 0.0
        self._sender = sender
        self._reception = reception
        self._name = secrets.token_urlsafe(12).encode()  # Random, as RFC 7022 asks.
        self._sent = 0
        self._reported: tuple[int | None, int, int] = None, 0, 0
        self._peer_report: tuple[int, int, float] | None = None

    def receive(self, data: bytes, now: float) -> bool:
        """Whether it is RTCP. The time in a sender report is echoed, which gives the peer its round trip."""
        if len(data) < _HEADER.size:
            return False
        flags, kind, _, ssrc = _HEADER.unpack_from(data)
        if flags >> 6 != 2 or kind not in (SENDER_REPORT, RECEIVER_REPORT):
            return False
        if kind == SENDER_REPORT and len(data) >= _HEADER.size + _SENDER_INFO.size:
            self._peer_report = ssrc, _SENDER_INFO.unpack_from(data, _HEADER.size)[0] >> 16 & _WORD, now
        return True

    def report(self, now: float, unix_time: float) -> bytes:
        self.due = now + INTERVAL_SECONDS * random.uniform(0.8, 1.2)
        sender, block = self._sender, self._block(now)
        kind, info = RECEIVER_REPORT, b""
        if sender.packets != self._sent:
            kind, self._sent = SENDER_REPORT, sender.packets
            ntp = int((unix_time + _NTP_EPOCH) * 2**32) % 2**64
            counters = sender.timestamp, sender.packets, sender.octets
            info = _SENDER_INFO.pack(ntp, *(counter & _WORD for counter in counters))
        name = bytes([_CNAME, len(self._name)]) + self._name
        description = _packet(SOURCE_DESCRIPTION, 1, sender.ssrc, name + bytes(4 - len(name) % 4))
        return _packet(kind, bool(block), sender.ssrc, info + block) + description

    def _block(self, now: float) -> bytes:
        """Empty if nothing has come since the last report."""
        source = self._reception
        ssrc, expected, received = self._reported
        self._reported = source.ssrc, source.expected, source.received
        if ssrc != source.ssrc or received > source.received:
            expected = received = 0
        expected, received = source.expected - expected, source.received - received
        if not received:
            return b""
        fraction = 256 * (expected - received) // expected if expected > received else 0
        echo = delay = 0
        if self._peer_report and self._peer_report[0] == source.ssrc:
            echo, delay = self._peer_report[1], int((now - self._peer_report[2]) * 65536) & _WORD
        loss = fraction << 24 | min(source.lost, 0x7FFFFF)
        return _REPORT_BLOCK.pack(source.ssrc, loss, source.highest & _WORD, int(source.jitter), echo, delay)
