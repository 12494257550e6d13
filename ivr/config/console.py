"""The `console` and `webhook` sections."""

import ssl
from ipaddress import ip_network
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, PlainValidator, SecretStr, model_validator

from ivr.config.base import LocalPath, OneOrMore, Section, secret_from
from ivr.config.sip import ip_and_port
from ivr.net.address import HostPort, is_loopback

SHORTEST_SECRET = 16


class ConsoleSettings(Section):
    listen: Annotated[HostPort, PlainValidator(lambda text: ip_and_port(text, 8080))] = HostPort(
        "127.0.0.1", 8080
    )
    certificate: LocalPath | None = None
    key: LocalPath | None = None  # None: in the certificate's file
    # Those who may say that a request reached them over HTTPS.
    proxies: OneOrMore[Annotated[str, AfterValidator(lambda text: str(ip_network(text, strict=False)))]] = ()

    @property
    def is_local(self) -> bool:
        return is_loopback(self.listen.host)

    @model_validator(mode="after")
    def _is_encrypted_beyond_loopback(self) -> Self:
        if self.certificate:
            try:
                ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(
                    self.certificate, self.key, password=""
                )
            except OSError as error:
                raise ValueError(
                    f"cannot use the certificate {self.certificate} ({error.strerror}). "
                    "It and `key` must be PEM files that belong together, with no passphrase"
                ) from None
        elif self.key:
            raise ValueError("a key needs its `certificate`")
        elif not (self.is_local or self.proxies):
            raise ValueError(
                "beyond loopback the console needs HTTPS. Add `certificate` and `key`, "
                "or name the reverse proxy that provides it in `proxies`"
            )
        return self


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    plain = url.isascii() and url.isprintable() and " " not in url
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or not plain:
        raise ValueError("this is not an address like https://crm.example.com/calls")
    if parts.username is not None:
        raise ValueError("a user and password in the address are not sent. Check the signature instead")
    return url


WebAddress = Annotated[str, AfterValidator(_web_address)]


def signing_key_from(secret: SecretStr | None, variable: str | None) -> bytes:
    key = (secret_from(secret, variable, "secret") or "").encode()
    if len(key) < SHORTEST_SECRET:
        raise ValueError(f"give a `secret` or `secret_env` of at least {SHORTEST_SECRET} characters")
    return key


class WebhookSettings(Section):
    url: WebAddress
    secret: SecretStr | None = None
    secret_env: str | None = None
    outcomes: bool = False  # a second event, which a receiver must tell from the first

    @property
    def signing_key(self) -> bytes:
        return signing_key_from(self.secret, self.secret_env)

    @model_validator(mode="after")
    def _is_signed(self) -> Self:
        signing_key_from(self.secret, self.secret_env)
        return self
