"""Why a caller is being transferred, and the SIP headers that tell the receiving side."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

from ivr.media.clip import Clip
from ivr.sip.message import Headers

PREFIX = "X-Callsteer-"
MAX_USER_TO_USER = 128
"""Octets, as ISDN allows (RFC 7434)."""
MAX_VALUE = 256
MAX_DETAILS = 600
"""Characters of names and values together, since an INVITE should fit into one UDP packet."""
_RESERVED = ("Call-Id", "Confidence", "Service", "Tried")
_IA5_TEXT = b"\x04"


@dataclass(frozen=True)
class Reason:
    service: str | None = None
    confidence: float | None = None
    whisper: Clip | None = None
    details: Mapping[str, str] = field(default_factory=dict)
    """Further values for the agent, the most important first. Names and values may be any text."""

    def headers(self, call_id: str) -> Headers:
        facts = {
            "Call-ID": call_id,
            "Confidence": "" if self.confidence is None else f"{self.confidence:.2f}",
            "Service": _escape(self.service or ""),
        }
        information = (_IA5_TEXT + ";".join(facts.values()).encode())[:MAX_USER_TO_USER]
        return [
            *((PREFIX + name, value) for name, value in facts.items() if value),
            ("User-to-User", f"{information.hex()};encoding=hex"),
        ]

    def detail_headers(self) -> Headers:
        headers: dict[str, str] = {}
        room = MAX_DETAILS
        for label, text in self.details.items():
            name, value = "-".join(re.findall("[A-Za-z0-9]+", label)).title(), _escape(text)
            size = len(PREFIX + name + value)
            if name and value and name not in _RESERVED and size <= room:
                headers.setdefault(PREFIX + name, value)
                room -= size
        return list(headers.items())


def _escape(text: str) -> str:
    """Percent-encoded, so that neither SIP nor a dialplan can take it for syntax. Cut between characters."""
    text = text[:MAX_VALUE]
    while len(escaped := quote(text, safe="", errors="replace")) > MAX_VALUE:
        text = text[:-1]
    return escaped
