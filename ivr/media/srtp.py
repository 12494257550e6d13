"""SRTP (RFC 3711) with keys from SDP (RFC 4568)."""

from dataclasses import dataclass, field

from pylibsrtp import Error, Policy, Session

SUITES = {
    "AES_CM_128_HMAC_SHA1_80": Policy.SRTP_PROFILE_AES128_CM_SHA1_80,
    "AES_CM_128_HMAC_SHA1_32": Policy.SRTP_PROFILE_AES128_CM_SHA1_32,
}
KEY_BYTES = 30


@dataclass(frozen=True)
class Key:
    suite: str
    secret: bytes = field(repr=False)


class Cipher:
    """One direction of a stream. It outlives a re-INVITE that keeps the key, since it counts the wraps."""

    def __init__(self, key: Key, *, sending: bool) -> None:
        self.key = key
        direction = Policy.SSRC_ANY_OUTBOUND if sending else Policy.SSRC_ANY_INBOUND
        session = Session(Policy(key.secret, direction, srtp_profile=SUITES[key.suite]))
        self._rtp = session.protect if sending else session.unprotect
        self._rtcp = session.protect_rtcp if sending else session.unprotect_rtcp

    def apply(self, packet: bytes, *, rtcp: bool = False) -> bytes:
        """Empty for a packet that is forged or repeated."""
        try:
            return self._rtcp(packet) if rtcp else self._rtp(packet)
        except (Error, ValueError):
            return b""


def cipher_for(key: Key | None, current: Cipher | None, *, sending: bool) -> Cipher | None:
    if key is None:
        return None
    return current if current and current.key == key else Cipher(key, sending=sending)
