"""The `sip:` section of the configuration."""

import re
import ssl
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    PrivateAttr,
    SecretStr,
    model_validator,
)

from ivr.config.base import ExistingFile, OneOrMore, Seconds, Section, matching, secret_from
from ivr.config.targets import Target, TransferSettings
from ivr.net.address import HostPort, Transport, Uri, as_ip, escape_user, is_loopback, split_host_port

Network = IPv4Network | IPv6Network
_DSCP_NAMES = {"ef": 46, "none": 0}
_DSCP_NAMES |= {f"cs{c}": 8 * c for c in range(8)}
_DSCP_NAMES |= {f"af{c}{d}": 8 * c + 2 * d for c in range(1, 5) for d in range(1, 4)}


def ip_and_port(value: object, default_port: int) -> HostPort:
    host, port = HostPort.parse(str(value), default_port)
    host = "127.0.0.1" if host == "localhost" else host
    if not as_ip(host) or host.isdigit():
        raise ValueError(
            f"{str(value)!r} is not an IP address with a port, such as 192.0.2.10:{default_port}"
        )
    return HostPort(host, port)


def _server(text: str) -> str:
    text = re.sub("^sip:", "", text, flags=re.IGNORECASE)
    split_host_port(text)
    return text


def _public_address(text: str) -> str:
    ip = as_ip(split_host_port(text)[0])
    if not ip or ip.is_unspecified:
        raise ValueError(f"{text!r} is not the IP address by which peers reach this machine")
    return text


def _network(value: object) -> Network:
    return ip_network(str(value), strict=False)


def _network_or_name(value: object) -> Network | str:
    text = str(value)
    if re.fullmatch(r"[\d.]+|.*[/*].*", text) or as_ip(text):
        return _network(text)
    host, port = split_host_port(text)
    if port is not None:
        raise ValueError(f"peers are allowed by address, whatever their port: write {host}")
    return _network(host) if as_ip(host) else host


def _even_ports(value: object) -> range:
    if isinstance(value, range):
        return value
    match = re.fullmatch(r"(\d{1,5})\s*-\s*(\d{1,5})", str(value))
    if not match or not 1024 <= int(match[1]) < int(match[2]) <= 65535:
        raise ValueError(
            f"{str(value)!r} is not a range of ports between 1024 and 65535, such as 20000-29999"
        )
    return range(int(match[1]) + int(match[1]) % 2, int(match[2]) + 1, 2)


def _lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _codec_name(value: object) -> object:
    name = str(value).upper().replace(".", "")
    return {"ULAW": "PCMU", "ALAW": "PCMA"}.get(name, name)


_AS_TEXT = PlainSerializer(str)
Listen = Annotated[HostPort, PlainValidator(partial(ip_and_port, default_port=5060)), _AS_TEXT]
NameServer = Annotated[HostPort, PlainValidator(partial(ip_and_port, default_port=53)), _AS_TEXT]
Server = Annotated[str, AfterValidator(_server)]
Peer = Annotated[Network | str, PlainValidator(_network_or_name), _AS_TEXT]
LocalNetwork = Annotated[Network, PlainValidator(_network), _AS_TEXT]
Ports = Annotated[
    range, PlainValidator(_even_ports), PlainSerializer(lambda ports: f"{ports.start}-{ports.stop - 1}")
]
Dscp = Annotated[int, BeforeValidator(lambda v: _DSCP_NAMES.get(str(v).lower(), v)), Field(ge=0, le=63)]
CodecName = Annotated[Literal["PCMU", "PCMA", "G722"], BeforeValidator(_codec_name)]
Name = Annotated[
    str,
    matching(r'[^\x00-\x20"\\]{1,128}', "is not a SIP name. Write it without spaces, quotes or backslashes"),
]


class TlsSettings(Section):
    port: Annotated[int, Field(ge=0, le=65535)] = 5061
    certificate: ExistingFile | None = None
    """With it we listen for TLS, and show it to servers that ask."""
    key: ExistingFile | None = None
    ca: ExistingFile | None = None
    """Default: the system's authorities."""
    verify_clients: bool = False

    @model_validator(mode="after")
    def _loadable(self) -> Self:
        if (self.key or self.verify_clients) and not self.certificate:
            raise ValueError("key and verify_clients need a certificate")
        if self.verify_clients and not self.ca:
            raise ValueError("verify_clients needs ca, the authority that signs your peers' certificates")
        if self.certificate or self.ca:
            try:
                self.context(server=False)
            except ssl.SSLError as error:
                raise ValueError(
                    "certificate, key and ca must be PEM files, and the key must be the certificate's, "
                    f"without a passphrase ({error.reason or 'unreadable'})"
                ) from error
        return self

    def context(self, *, server: bool) -> ssl.SSLContext:
        purpose = ssl.Purpose.CLIENT_AUTH if server else ssl.Purpose.SERVER_AUTH
        context = ssl.create_default_context(purpose, cafile=self.ca)
        if self.ca:
            # Python 3.13 would refuse an authority without key usage, such as Asterisk's ast_tls_cert makes.
            context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        if self.certificate:
            context.load_cert_chain(self.certificate, self.key, password="")
        if server and self.verify_clients:
            context.verify_mode = ssl.CERT_REQUIRED
        return context


class SipSettings(Section):
    """Each setting's unit, default and purpose are in docs/sip-settings.md."""

    listen: Listen = HostPort("127.0.0.1", 5060)
    domain: Server | None = None
    transport: Annotated[Transport, BeforeValidator(_lower)] = "udp"
    tls: TlsSettings = TlsSettings()
    dns: OneOrMore[NameServer] = ()

    peer: Server | None = None
    allow: OneOrMore[Peer] = ()
    registrar: Server | None = None
    proxy: Server | None = None
    user: Name | None = None
    auth_user: Name | None = None
    realm: str | None = None
    password: SecretStr | None = None
    password_env: str | None = None
    password_file: ExistingFile | None = None
    register_seconds: Annotated[int, Field(ge=1, le=86_400)] = 300

    advertise: Annotated[str, AfterValidator(_public_address)] | None = None
    local_networks: OneOrMore[LocalNetwork] = ()
    keep_alive: Annotated[float, Field(ge=0, le=3600)] = 25

    codecs: Annotated[OneOrMore[CodecName], Field(min_length=1)] = ("PCMU", "PCMA", "G722")
    srtp: Annotated[Literal["off", "optional", "required"], BeforeValidator(_lower)] = "optional"
    srtp_without_tls: bool = False
    rtp_ports: Ports = range(20000, 30000, 2)
    rtp_dscp: Dscp = 46
    sip_dscp: Dscp = 24
    media_timeout: Seconds = 30

    max_calls: Annotated[int, Field(ge=1)] = 500
    max_call_rate: Annotated[float, Field(gt=0)] = 200
    max_connections: Annotated[int, Field(ge=1)] = 200
    max_seconds_before_transfer: Seconds = 180
    drain_seconds: Annotated[float, Field(ge=0, le=86_400)] = 3600
    t1: Annotated[float, Field(ge=0.01, le=5)] = 0.5

    transfer: TransferSettings = TransferSettings()

    _secret: SecretStr | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _read_password(self) -> Self:
        if sum(source is not None for source in (self.password, self.password_env, self.password_file)) > 1:
            raise ValueError("give only one of password, password_env and password_file")
        if (password := secret_from(self.password, self.password_env, "password")) is not None:
            self._secret = SecretStr(password)
        if self.password_file:
            try:
                self._secret = SecretStr(self.password_file.read_text("utf-8-sig").strip("\r\n"))
            except UnicodeDecodeError:
                raise ValueError(f"{self.password_file} is not UTF-8 text") from None
        if self.registrar and not self.user:
            raise ValueError("registrar needs user, the extension or account to register as")
        if self._secret and not (self.user or self.auth_user):
            raise ValueError("a password needs user or auth_user")
        return self

    @model_validator(mode="after")
    def _safe(self) -> Self:
        if not is_loopback(self.listen.host):
            if not (self.peer or self.allow or self.registrar):
                raise ValueError(
                    f"listening on {self.listen.host} would take calls from anyone: "
                    "name your phone system in sip.peer, sip.allow or sip.registrar"
                )
            if not self.home:
                raise ValueError("set sip.domain, the phone system that has the extensions")
        if len(self.rtp_ports) < 2 * self.max_calls:
            raise ValueError(
                f"rtp_ports has {len(self.rtp_ports)} even ports, and max_calls: {self.max_calls} needs "
                f"{2 * self.max_calls} (two for a bridged call): widen the range, or set max_calls to "
                f"{len(self.rtp_ports) // 2}"
            )
        has_tls = self.transport == "tls" or self.tls.certificate
        if self.srtp == "required" and not has_tls and not self.srtp_without_tls:
            raise ValueError(
                "srtp: required would send its keys in the clear: set transport: tls or srtp_without_tls"
            )
        return self

    @property
    def secret(self) -> SecretStr | None:
        """The password, from whichever source was given."""
        return self._secret

    @property
    def tls_is_outbound_only(self) -> bool:
        """Whether a peer can reach us by TLS only over a connection that we have opened."""
        return self.transport == "tls" and not self.tls.certificate

    @property
    def home(self) -> str | None:
        """Where bare extensions live."""
        return self.domain or self.registrar or self.peer

    def uri(self, server: str, user: str = "") -> Uri:
        parameters = {} if self.transport == "udp" else {"transport": str(self.transport)}
        return Uri(*split_host_port(server), escape_user(user), parameters=parameters)

    def resolve(self, target: Target | str) -> str | None:
        """The target's SIP URI; None for a bare extension when there is no phone system."""
        target = Target.model_validate(target)
        if target.is_uri:
            return target.to
        return str(self.uri(self.home, target.to)) if self.home else None
