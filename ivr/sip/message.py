"""SIP messages, and the only user of aiosipua's message parser.

`parse` checks every field that the layers above rely on, so they need not: it returns a whole message
or raises Malformed.
"""

import logging
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from email import message_from_bytes
from functools import cached_property

from aiosipua.message import SipMessage, SipRequest

from ivr.net.address import NameAddr, parse_parameters, printable, split_host_port

MAX_MESSAGE = 32_768
MAX_BODY_PARTS = 16
SDP = "application/sdp"

Headers = list[tuple[str, str]]

REASONS = {
    100: "Trying",
    180: "Ringing",
    183: "Session Progress",
    200: "OK",
    202: "Accepted",
    400: "Bad Request",
    403: "Forbidden",
    405: "Method Not Allowed",
    408: "Request Timeout",
    415: "Unsupported Media Type",
    416: "Unsupported URI Scheme",
    420: "Bad Extension",
    422: "Session Interval Too Small",
    481: "Call/Transaction Does Not Exist",
    482: "Loop Detected",
    483: "Too Many Hops",
    486: "Busy Here",
    487: "Request Terminated",
    488: "Not Acceptable Here",
    491: "Request Pending",
    500: "Server Internal Error",
    503: "Service Unavailable",
}
# The compact forms that were defined after RFC 3261, which aiosipua leaves as they are.
_COMPACT = {"b": "referred-by", "o": "event", "r": "refer-to", "x": "session-expires"}
_VIA = re.compile(r"SIP\s*/\s*2\.0\s*/\s*\w+\s+([^;]+)(.*)", re.IGNORECASE)
_CSEQ = re.compile(r"(\d{1,10})\s+([\w.!%*+`'~-]+)", re.ASCII)
_LIST_ITEM = re.compile(r'(?:"(?:[^"\\]|\\.)*+"?|<[^>]*+>?|[^,"<])++')
_NUMBER = re.compile(r"\s*(\d{1,10})(?!\d)", re.ASCII)
_CONTENT_LENGTH = re.compile(rb"\n(?:content-length|l)[ \t]*:\s*(\d{1,10})", re.IGNORECASE)

# It warns of each bad Content-Length, which would let any sender fill the log.
logging.getLogger("aiosipua").setLevel(logging.ERROR)


class Malformed(ValueError):
    """The sender's fault. `request` is set when enough of it was read to answer 400."""

    def __init__(self, why: str, request: "Request | None" = None) -> None:
        super().__init__(why)
        self.request = request


class Refusal(Exception):
    """Raised while handling a request, to answer it with this status."""

    def __init__(self, status: int, why: str = "", headers: Iterable[tuple[str, str]] = ()) -> None:
        super().__init__(why or REASONS[status])
        self.status = status
        self.headers = [*headers, *([("Warning", f'399 callsteer "{why}"')] if why else [])]


def new_token() -> str:
    return secrets.token_hex(8)


def leading_number(text: str | None) -> int | None:
    match = _NUMBER.match(text or "")
    return int(match[1]) if match else None


@dataclass(frozen=True)
class Via:
    host: str
    port: int | None
    parameters: dict[str, str]

    @staticmethod
    def parse(text: str) -> "Via":
        match = _VIA.fullmatch(text)
        if not match:
            raise ValueError("malformed Via")
        return Via(*split_host_port("".join(match[1].split())), parse_parameters(match[2]))


@dataclass(kw_only=True)
class Message:
    headers: Headers = field(default_factory=list)
    body: bytes = b""

    def all(self, name: str) -> list[str]:
        name = name.lower()
        return [value for key, value in self.headers if key.lower() == name]

    def get(self, name: str) -> str:
        """The first value, or an empty string."""
        name = name.lower()
        return next((value for key, value in self.headers if key.lower() == name), "")

    def lists(self, name: str, token: str) -> bool:
        return token.lower() in (value.lower() for value in self.all(name))

    @cached_property
    def call_id(self) -> str:
        return self.get("Call-ID")

    @cached_property
    def cseq(self) -> tuple[int, str]:
        match = _CSEQ.fullmatch(self.get("CSeq"))
        if not match:
            raise ValueError("malformed CSeq")
        return int(match[1]), match[2]

    @cached_property
    def via(self) -> Via:
        return Via.parse(self.get("Via"))

    @property
    def branch(self) -> str:
        return self.via.parameters.get("branch", "")

    @cached_property
    def from_tag(self) -> str:
        return NameAddr.parse(self.get("From")).parameters.get("tag", "")

    @cached_property
    def to_tag(self) -> str:
        return NameAddr.parse(self.get("To")).parameters.get("tag", "")

    def addresses(self, name: str) -> list[NameAddr]:
        """The readable values of an optional header, on separate lines or between commas."""
        found = []
        for value in (item for line in self.all(name) for item in _LIST_ITEM.findall(line)):
            with suppress(ValueError):
                found.append(NameAddr.parse(value))
        return found

    @property
    def content_type(self) -> str:
        return self.get("Content-Type").partition(";")[0].strip().lower()

    @cached_property
    def sdp(self) -> bytes:
        """The session description, alone or in a multipart body; empty if there is none."""
        if not self.content_type.startswith("multipart/"):
            return self.body if self.content_type == SDP else b""
        if self.body.count(b"\n--") > MAX_BODY_PARTS:
            return b""
        whole = message_from_bytes(f"Content-Type: {self.get('Content-Type')}\r\n\r\n".encode() + self.body)
        payloads = (part.get_payload(decode=True) for part in whole.walk() if part.get_content_type() == SDP)
        return next((payload for payload in payloads if isinstance(payload, bytes)), b"")

    def _encode(self, start_line: str) -> bytes:
        lines = [start_line, *(f"{name}: {value}" for name, value in self.headers)]
        if any("\r" in line or "\n" in line for line in lines):
            raise ValueError("a line break in a SIP header")
        return "\r\n".join([*lines, f"Content-Length: {len(self.body)}", "", ""]).encode() + self.body


@dataclass
class Request(Message):
    method: str
    uri: str

    def __bytes__(self) -> bytes:
        return self._encode(f"{self.method} {self.uri} SIP/2.0")

    def reply(
        self, status: int, headers: Iterable[tuple[str, str]] = (), body: bytes = b"", tag: str = ""
    ) -> "Response":
        to = self.get("To")
        if status > 100 and not re.search(r";\s*tag\s*=", to.rpartition(">")[2], re.IGNORECASE):
            to += f";tag={tag or new_token()}"
        copied = [("Via", via) for via in self.all("Via")]
        if self.method == "INVITE" and 100 < status < 300:
            copied += [("Record-Route", route) for route in self.all("Record-Route")]
        copied += [
            ("From", self.get("From")),
            ("To", to),
            ("Call-ID", self.call_id),
            ("CSeq", self.get("CSeq")),
        ]
        return Response(status, REASONS.get(status, "Refused"), headers=[*copied, *headers], body=body)


@dataclass
class Response(Message):
    status: int
    reason: str
    local: bool = False
    """Made up by us to stand for a timeout or a network error, which `reason` explains."""

    def __bytes__(self) -> bytes:
        return self._encode(f"SIP/2.0 {self.status} {self.reason}")

    def __str__(self) -> str:
        return self.reason if self.local else f"{self.status} {self.reason}".strip()

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


def parse(data: bytes) -> Request | Response:
    if len(data) > MAX_MESSAGE:
        raise Malformed("message too large")
    try:
        raw = SipMessage.parse(data.lstrip(b"\r\n"))
    except ValueError as error:
        raise Malformed("not a SIP message") from error
    headers = [
        (_COMPACT.get(name.lower(), name), value) for name, values in raw.headers.items() for value in values
    ]
    message: Request | Response
    if isinstance(raw, SipRequest):
        message = Request(raw.method, raw.uri, headers=headers, body=raw.body)
    else:
        message = Response(raw.status_code, printable(raw.reason_phrase), headers=headers, body=raw.body)

    answerable = None
    try:
        _ = message.via
        answerable = message if isinstance(message, Request) and message.method != "ACK" else None
        _ = message.from_tag, message.to_tag, message.cseq
    except ValueError as error:
        raise Malformed("malformed Via, From, To or CSeq", answerable) from error
    if not message.call_id:
        raise Malformed("no Call-ID", answerable)
    if (leading_number(message.get("Content-Length")) or 0) > len(message.body):
        raise Malformed("body shorter than Content-Length", answerable)
    if isinstance(message, Request) and message.cseq[1] != message.method:
        raise Malformed("CSeq names another method", answerable)
    if isinstance(message, Response) and not 100 <= message.status <= 699:
        raise Malformed("status out of range")
    return message


class Framer:
    """Cuts a TCP or TLS byte stream into messages and keep-alive pings."""

    PING = b"\r\n\r\n"

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._searched = 0
        self._length = 0

    @property
    def incomplete(self) -> bool:
        return bool(self._buffer.strip(b"\r\n"))

    def feed(self, data: bytes) -> list[bytes]:
        """Raises Malformed for an oversized message, after which the stream cannot be read further."""
        self._buffer += data
        frames = []
        while (length := self._next_length()) and length <= len(self._buffer):
            frames.append(bytes(self._buffer[:length]))
            del self._buffer[:length]
            self._searched = self._length = 0
        return frames

    def _next_length(self) -> int:
        if not self._length:
            end = self._buffer.find(self.PING, self._searched)
            self._searched = max(0, len(self._buffer) - len(self.PING))
            if end >= 0:
                declared = _CONTENT_LENGTH.search(self._buffer, 0, end)
                self._length = end + len(self.PING) + (int(declared[1]) if declared else 0)
        if (self._length or len(self._buffer)) > MAX_MESSAGE:
            raise Malformed("message too large")
        return self._length
