"""Decides whose packets are the peer's, and so where ours go (symmetric RTP, RFC 7362).

Sources are ranked, and one gives way only to a better one: first the address in the SDP, then another port
of a host that the signalling named, and last any host at all, but only in the first seconds and only if the
SDP gave a private address. A stream whose NAT moves it to a new port is followed by its SSRC.
"""

from collections.abc import Collection
from enum import IntEnum

from ivr.media.rtp import Packet, sequence_gap
from ivr.net.address import HostPort, is_private

Address = tuple[str, int]

LEARNING_SECONDS = 3.0
QUIET_SECONDS = 0.2
PROBATION_PACKETS = 3
MAX_CANDIDATES = 8


class Rank(IntEnum):
    UNKNOWN = 0
    PLAUSIBLE = 1
    KNOWN_HOST = 2
    DECLARED = 3


class Latch:
    def __init__(
        self, declared: HostPort, known_hosts: Collection[str], now: float, former: Address | None = None
    ) -> None:
        """`former` is where the peer was before it moved: its last packets must not pull us back."""
        self.destination: Address = declared.host, declared.port
        self._declared = self.destination
        self._hosts = {declared.host, *known_hosts}
        self._former = former
        self._rank = Rank.UNKNOWN
        self._ssrc: int | None = None
        self._heard_at = 0.0
        self._learn_until = now + LEARNING_SECONDS
        self._candidates: dict[Address, tuple[int, int]] = {}

    def admits(self, source: Address, packet: Packet, now: float, authentic: bool = False) -> bool:
        """`authentic` says that SRTP vouches for the packet, wherever it came from."""
        if source != self.destination or not self._rank:
            rank = self._rank_of(source, now, authentic)
            moved = (
                rank >= Rank.KNOWN_HOST and packet.ssrc == self._ssrc and now - self._heard_at > QUIET_SECONDS
            )
            if not (rank > self._rank or moved):
                return False
            if rank < Rank.DECLARED and not self._passes_probation(source, packet):
                return False
            self.destination, self._rank = source, rank
            self._candidates.clear()
        self._ssrc, self._heard_at = packet.ssrc, now
        return True

    def _rank_of(self, source: Address, now: float, authentic: bool) -> Rank:
        learning = now < self._learn_until
        if source == self._declared:
            return Rank.DECLARED
        if source == self._former and learning:
            return Rank.UNKNOWN
        if authentic or source[0] in self._hosts:
            return Rank.KNOWN_HOST
        return Rank.PLAUSIBLE if learning and is_private(self._declared[0]) else Rank.UNKNOWN

    def _passes_probation(self, source: Address, packet: Packet) -> bool:
        last, count = self._candidates.pop(source, (packet.sequence, 0))
        count = count + 1 if 0 < abs(sequence_gap(packet.sequence, last)) <= 5 else 1
        if len(self._candidates) >= MAX_CANDIDATES:
            del self._candidates[next(iter(self._candidates))]
        self._candidates[source] = packet.sequence, count
        return count >= PROBATION_PACKETS
