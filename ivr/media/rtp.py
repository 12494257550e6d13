"""RTP packets (RFC 3550), and arithmetic on their wrapping counters."""

from dataclasses import dataclass
from struct import Struct

HEADER = Struct("!BBHII")
VERSION = 0x80
MARKER = 0x80
MAX_PACKET = 1400


@dataclass(slots=True)  # Not frozen, nor a named tuple: those take twice as long to make.
class Packet:
    marker: bool
    payload_type: int
    sequence: int
    timestamp: int
    ssrc: int
    payload: bytes


def parse(data: bytes) -> Packet | None:
    """None for anything that is not RTP with a payload."""
    if not HEADER.size < len(data) <= MAX_PACKET:
        return None
    flags, kind, sequence, timestamp, ssrc = HEADER.unpack_from(data)
    start, end = HEADER.size, len(data)
    if flags != VERSION:
        if flags & 0xC0 != VERSION:
            return None
        start += 4 * (flags & 0x0F)
        if flags & 0x10:
            start += 4 + 4 * int.from_bytes(data[start + 2 : start + 4])
        if flags & 0x20:
            end -= data[-1]
        if start >= end:
            return None
    return Packet(kind >= MARKER, kind & 0x7F, sequence, timestamp, ssrc, data[start:end])


def build(marker: bool, payload_type: int, sequence: int, timestamp: int, ssrc: int, payload: bytes) -> bytes:
    kind = payload_type | MARKER if marker else payload_type
    return HEADER.pack(VERSION, kind, sequence & 0xFFFF, timestamp & 0xFFFFFFFF, ssrc) + payload


def sequence_gap(later: int, earlier: int) -> int:
    return ((later - earlier + 0x8000) & 0xFFFF) - 0x8000


def timestamp_gap(later: int, earlier: int) -> int:
    return ((later - earlier + 0x80000000) & 0xFFFFFFFF) - 0x80000000
