"""Offers and answers (RFC 3264) for one audio stream, and the only user of aiosipua's SDP parser.

Whatever cannot be honoured raises Refusal(488) and changes nothing. Other streams are declined with port 0.
"""

import base64
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from aiosipua.sdp import MediaDescription, SdpMessage, parse_sdp

from engine.speech.audio import RATE
from ivr.media.codecs import PAYLOAD_TYPES, Codec
from ivr.media.srtp import KEY_BYTES, SUITES, Key
from ivr.net.address import HostPort, as_ip
from ivr.net.sockets import family_of
from ivr.sip.message import Refusal, leading_number

Encryption = Literal["off", "optional", "required"]
Format = Codec | Literal["telephone-event"]

EVENT_PAYLOAD_TYPE = 101
MAX_STREAMS = 16
_PROFILES = ("RTP/AVP", "RTP/AVPF", "RTP/SAVP", "RTP/SAVPF")
_MIRROR = {"sendrecv": "sendrecv", "sendonly": "recvonly", "recvonly": "sendonly", "inactive": "inactive"}
_EVENT_MAP = re.compile(rf"(\d{{1,3}})\s+telephone-event/{RATE}(?:/1)?", re.ASCII | re.IGNORECASE)
_RTCP = re.compile(r"(\d{1,5})(?:\s.*)?", re.ASCII)
# A key may state its lifetime. One with an MKI or session parameters is passed over.
_CRYPTO = re.compile(r"(\d{1,9})\s+(\w+)\s+inline:([A-Za-z0-9+/]{40})(?:\|(?:2\^)?\d+)?", re.ASCII)


@dataclass(frozen=True)
class Agreement:
    remote: HostPort
    codecs: dict[int, Codec]
    """By payload type. We send the first, and take any."""
    event_type: int | None = None
    packet_ms: int = 20
    held: bool = False
    """The peer does not want our audio."""
    own_key: Key | None = None
    peer_key: Key | None = None
    rtcp: HostPort | None = None
    """Where the peer wants RTCP, if not on the port after `remote` (RFC 3605)."""
    offered: dict[int, Format] = field(default_factory=dict)
    """The numbers in our own offer. A peer that answers with others still sends by these (section 5.1)."""

    @property
    def codec(self) -> Codec:
        return next(iter(self.codecs.values()))

    def incoming(self) -> dict[int, Format]:
        return _formats(self.codecs, self.event_type) | self.offered


def _formats(codecs: dict[int, Codec], event_type: int | None) -> dict[int, Format]:
    return {**codecs} if event_type is None else {**codecs, event_type: "telephone-event"}


def _parse(body: bytes) -> SdpMessage:
    try:
        description = parse_sdp(body.decode(errors="replace"))
    except ValueError as error:
        raise Refusal(488, "malformed SDP") from error
    if len(description.media) > MAX_STREAMS or not all(stream.formats for stream in description.media):
        raise Refusal(488, "malformed SDP")
    return description


def offered_host(body: bytes) -> str | None:
    """Where an offer wants its audio, which decides the address family of our socket."""
    address = _parse(body).rtp_address
    return address[0] if address and as_ip(address[0]) else None


class Negotiator:
    """One leg's side of the negotiation."""

    def __init__(
        self, address: HostPort, codecs: Sequence[Codec], encryption: Encryption, packet_ms: int = 20
    ) -> None:
        self.address = address
        self.agreement: Agreement | None = None
        self._codecs = codecs
        self._encryption = encryption
        self._packet_ms = packet_ms
        self._keys = {suite: Key(suite, secrets.token_bytes(KEY_BYTES)) for suite in SUITES}
        self._offers_keys = encryption != "off"
        self._offered: dict[int, Format] = {}
        self._session_id = secrets.randbelow(1 << 31)
        self._version = 0
        self._lines: list[str] = []
        self._profile = "RTP/SAVP" if encryption == "required" else "RTP/AVP"
        self._declined: tuple[list[str], list[str]] = [], []

    def choose_profile(self, *, secure: bool) -> None:
        """Makes the first offer SRTP alone or RTP alone. Otherwise optional keys go under RTP/AVP (RFC 8643)."""
        self._profile, self._offers_keys = "RTP/SAVP" if secure else "RTP/AVP", secure

    def offer(self, direction: str = "sendrecv") -> bytes:
        agreed = self.agreement
        codecs = dict(agreed.codecs) if agreed else {}
        codecs |= {PAYLOAD_TYPES[codec]: codec for codec in self._codecs if codec not in codecs.values()}
        suites = list(SUITES) if self._offers_keys else []
        if agreed:
            suites = [agreed.own_key.suite] if agreed.own_key else []
        event_type = (agreed and agreed.event_type) or EVENT_PAYLOAD_TYPE
        crypto = [(str(tag), suite) for tag, suite in enumerate(suites, 1)]
        events = None if event_type in codecs else event_type
        self._offered = _formats(codecs, events)
        return self._describe(codecs, events, direction, crypto)

    def unchanged(self) -> bytes:
        connection = f"IN IP{6 if ':' in self.address.host else 4} {self.address.host}"
        origin = f"o=- {self._session_id} {self._version} {connection}"
        lines = ["v=0", origin, "s=Callsteer", f"c={connection}", "t=0 0", *self._lines, ""]
        return "\r\n".join(lines).encode()

    def answer(self, offer: bytes) -> bytes:
        description = _parse(offer)
        index, agreement, tag = self._choose(description, answering=True)
        stream = description.media[index]
        declined = [f"m={each.media} 0 {each.proto} {each.formats[0]}" for each in description.media]
        self._declined = declined[:index], declined[index + 1 :]
        self._profile, self._packet_ms, self.agreement = stream.proto, agreement.packet_ms, agreement
        crypto = [(tag, agreement.own_key.suite)] if agreement.own_key else []
        direction = _MIRROR[_direction(description, stream)]
        return self._describe(agreement.codecs, agreement.event_type, direction, crypto)

    def accept(self, answer: bytes) -> None:
        self.agreement = replace(self._choose(_parse(answer), answering=False)[1], offered=self._offered)

    def _choose(self, description: SdpMessage, *, answering: bool) -> tuple[int, Agreement, str]:
        refusal = Refusal(488, "no audio stream")
        for index, stream in enumerate(description.media):
            if stream.media == "audio" and 0 < stream.port <= 65535:
                try:
                    return index, *self._agree(description, stream, answering)
                except Refusal as error:
                    refusal = error
        raise refusal

    def _agree(
        self, description: SdpMessage, stream: MediaDescription, answering: bool
    ) -> tuple[Agreement, str]:
        if stream.proto.upper() not in _PROFILES:
            raise Refusal(488, "only RTP, and SRTP by SDES, are supported")
        connection = stream.connection or description.connection
        ip = as_ip(connection.address) if connection else None
        if not ip or ip.is_multicast or "%" in str(ip):
            raise Refusal(488, "the audio address is not a unicast IP address")
        if not ip.is_unspecified and family_of(str(ip)) != family_of(self.address.host):
            raise Refusal(488, f"no IPv{ip.version} address for audio")

        formats = [f for f in stream.codecs if 0 <= f.payload_type <= 127 and f.channels in (None, 1)]
        codecs = [(f.payload_type, c) for f in formats for c in self._codecs if f.encoding_name.upper() == c]
        if not codecs:
            raise Refusal(488, f"no common codec: we have {', '.join(self._codecs)}")
        if answering:
            # One codec, so that there is no doubt. G.722 costs more, and we hear only its lower band.
            codecs = [min(codecs, key=lambda pair: pair[1] == "G722")]
        tag, peer_key = self._peer_key(stream)
        agreement = Agreement(
            remote=HostPort(str(ip), stream.port),
            codecs=dict(codecs),
            event_type=_event_type(stream, dict(codecs)),
            packet_ms=_packet_ms(description, stream),
            held=ip.is_unspecified or _direction(description, stream) in ("sendonly", "inactive"),
            own_key=self._keys[peer_key.suite] if peer_key else None,
            peer_key=peer_key,
            rtcp=_rtcp_address(stream, str(ip)),
        )
        return agreement, tag

    def _peer_key(self, stream: MediaDescription) -> tuple[str, Key | None]:
        if self._encryption != "off":
            for line in stream.attributes.get("crypto", []):
                if (match := _CRYPTO.fullmatch(line.strip())) and match[2] in SUITES:
                    return match[1], Key(match[2], base64.b64decode(match[3]))
        if "SAVP" in stream.proto.upper():
            off = self._encryption == "off"
            raise Refusal(488, "SRTP is off, or needs TLS: see sip.srtp" if off else "no usable SRTP key")
        if self._encryption == "required":
            raise Refusal(488, "SRTP is required: see sip.srtp")
        return "", None

    def _describe(
        self, codecs: dict[int, Codec], event_type: int | None, direction: str, crypto: list[tuple[str, str]]
    ) -> bytes:
        formats = _formats(codecs, event_type)
        keys = {suite: base64.b64encode(key.secret).decode() for suite, key in self._keys.items()}
        lines = [
            *self._declined[0],
            f"m=audio {self.address.port} {self._profile} {' '.join(map(str, formats))}",
            *(f"a=rtpmap:{number} {name}/{RATE}" for number, name in formats.items()),
            *([] if event_type is None else [f"a=fmtp:{event_type} 0-15"]),
            *(f"a=crypto:{tag} {suite} inline:{keys[suite]}" for tag, suite in crypto),
            f"a=ptime:{self._packet_ms}",
            f"a={direction}",
            *self._declined[1],
        ]
        self._version += lines != self._lines
        self._lines = lines
        return self.unchanged()


def _event_type(stream: MediaDescription, codecs: dict[int, Codec]) -> int | None:
    """Read from the lines, since the parser keeps only the last rate of a number that is listed at two."""
    maps = (_EVENT_MAP.fullmatch(line.strip()) for line in stream.attributes.get("rtpmap", []))
    numbers = (int(match[1]) for match in maps if match and match[1] in stream.formats)
    return next((number for number in numbers if number <= 127 and number not in codecs), None)


def _rtcp_address(stream: MediaDescription, host: str) -> HostPort | None:
    """On the audio's host only, so that an offer cannot direct reports at a third party."""
    match = _RTCP.fullmatch(" ".join(stream.attributes.get("rtcp", [])).strip())
    return HostPort(host, int(match[1])) if match and 0 < int(match[1]) <= 65535 else None


def _direction(description: SdpMessage, stream: MediaDescription) -> str:
    return next(
        (name for name in [*stream.attributes, *description.attributes] if name in _MIRROR), "sendrecv"
    )


def _packet_ms(description: SdpMessage, stream: MediaDescription) -> int:
    attributes = description.attributes | stream.attributes
    wanted, most = (leading_number(" ".join(attributes.get(name, []))) for name in ("ptime", "maxptime"))
    return max(10, min(wanted or 20, most or 60, 60) // 10 * 10)
