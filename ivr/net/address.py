"""Hosts, URIs and name-addr header values (RFC 3261 sections 19 and 20). Bad text raises ValueError."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Literal, NamedTuple, Self
from urllib.parse import quote, unquote

_HOST_PORT = re.compile(
    r"(?:\[([0-9A-Fa-f:.]+)\]|((?:[\w-]{1,63}\.)*[\w-]{1,63})\.?)(?::(\d{1,5}))?", re.ASCII
)
_URI = re.compile(r"(sips?):(?:([^@]+)@)?([^;?@]+)(;[^?]*)?(?:\?(.*))?", re.IGNORECASE)
_URI_CHARACTERS = re.compile(r"[!#-;=?-~]+")
_NAME_ADDR = re.compile(r'(?:"((?:[^"\\]|\\.)*)"\s*|([^<]*))<([^<>]+)>(.*)')
MAX_NAME = 64

Transport = Literal["udp", "tcp", "tls"]


@lru_cache(maxsize=1024)
def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    """None for a host name."""
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    ip = as_ip(host)
    return ip.is_loopback if ip else host == "localhost"


def is_private(host: str) -> bool:
    """Whether this is an address that a machine behind NAT would give for itself."""
    ip = as_ip(host)
    return ip is not None and not ip.is_global and not ip.is_loopback


def split_host_port(text: str) -> tuple[str, int | None]:
    if ip := as_ip(text):
        return str(ip), None
    match = _HOST_PORT.fullmatch(text)
    if not match or int(match[3] or 0) > 65535 or (match[1] and not as_ip(match[1])):
        raise ValueError(
            f"{text!r} is not a host or host:port (an IPv6 address goes in brackets: [::1]:5060)"
        )
    host = str(as_ip(match[1])) if match[1] else match[2].lower()
    return host, int(match[3]) if match[3] else None


def join_host_port(host: str, port: int | None) -> str:
    return (f"[{host}]" if ":" in host else host) + ("" if port is None else f":{port}")


def parse_parameters(text: str) -> dict[str, str]:
    """`;a=1;b` as {"a": "1", "b": ""}."""
    pairs = (part.partition("=") for part in text.split(";") if part.strip())
    return {name.strip().lower(): value.strip() for name, _, value in pairs}


def escape_user(user: str) -> str:
    return quote(user, safe="+*!~'()")


def user_of(uri: str) -> str:
    """The number or name in a sip: or tel: URI, fit to be logged; empty if it has none."""
    scheme, _, rest = uri.partition(":")
    user = rest if scheme.lower() == "tel" else rest.rpartition("@")[0]
    return printable(unquote(re.split("[;:]", user)[0]))


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:MAX_NAME]))


class HostPort(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str, default_port: int = 5060) -> Self:
        host, port = split_host_port(text)
        return cls(host, default_port if port is None else port)

    def __str__(self) -> str:
        return join_host_port(self.host, self.port)


@dataclass(frozen=True)
class Uri:
    host: str
    port: int | None = None
    user: str = ""
    """As it is written in the URI, escapes included."""
    scheme: str = "sip"
    parameters: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _URI_CHARACTERS.fullmatch(text) and _URI.fullmatch(text)
        if not match:
            raise ValueError(f"{text!r} is not a SIP URI such as sip:100@pbx.example.com")
        pairs = (header.partition("=") for header in (match[5] or "").split("&") if header)
        headers = {unquote(name): unquote(value) for name, _, value in pairs}
        host, port = split_host_port(match[3])
        return cls(host, port, match[2] or "", match[1].lower(), parse_parameters(match[4] or ""), headers)

    def __str__(self) -> str:
        user = f"{self.user}@" if self.user else ""
        parameters = "".join(f";{k}={v}" if v else f";{k}" for k, v in self.parameters.items())
        headers = "&".join(f"{quote(k, safe='')}={quote(v, safe='')}" for k, v in self.headers.items())
        text = f"{self.scheme}:{user}{join_host_port(self.host, self.port)}{parameters}"
        return f"{text}?{headers}" if headers else text


@dataclass(frozen=True)
class NameAddr:
    """The value of From, To, Contact, Route and their like."""

    uri: str
    name: str = ""
    parameters: dict[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        if match := _NAME_ADDR.fullmatch(text.strip()):
            name = re.sub(r"\\(.)", r"\1", match[1]) if match[1] else (match[2] or "").strip()
            uri, parameters = match[3].strip(), match[4]
            uri = uri.replace(" ", "%20")  # Some gateways write a number as it is printed.
        else:
            name = ""
            uri, _, parameters = (part.strip() for part in text.partition(";"))
        if ":" not in uri or not _URI_CHARACTERS.fullmatch(quote(uri, safe=bytes(range(128)))):
            raise ValueError("malformed address")
        return cls(uri, name, parse_parameters(parameters))

    def __str__(self) -> str:
        name = re.sub(r'(["\\])', r"\\\1", printable(self.name))
        parameters = "".join(f";{k}={v}" if v else f";{k}" for k, v in self.parameters.items())
        return (f'"{name}" ' if name else "") + f"<{self.uri}>{parameters}"
