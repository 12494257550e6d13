"""The sockets, user agent and media clock that all the calls of one endpoint or softphone share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from ivr.config.sip import SipSettings
from ivr.media.clock import MediaClock
from ivr.media.sdp import Encryption
from ivr.net.address import HostPort, NameAddr, Uri, as_ip, escape_user, split_host_port
from ivr.net.sockets import family_of
from ivr.sip.agent import Owner, UserAgent
from ivr.sip.digest import Credentials
from ivr.sip.locator import Locator
from ivr.sip.network import Flow, Hop
from ivr.sip.transport import Options, Transports

Trace = Callable[[str], None]
FAREWELL_SECONDS = 2.0
SPARE_FILES = 1024


class SipStack:
    def __init__(
        self, settings: SipSettings, owner: Owner, trace: Trace | None = None, *, exact_times: bool = False
    ) -> None:
        """Raises CallsteerError if it cannot listen."""
        self.settings = settings
        self.loop = asyncio.get_running_loop()
        self.locator = Locator(settings.dns)
        tls = settings.tls
        options = Options(
            listen=settings.listen,
            client_tls=tls.context(server=False) if settings.transport == "tls" or tls.ca else None,
            server_tls=tls.context(server=True) if tls.certificate else None,
            tls_port=tls.port,
            dscp=settings.sip_dscp,
            max_connections=settings.max_connections,
            advertised=self.advertised,
            locator=self.locator,
            trace=trace,
        )
        self.transports = Transports(options, owner.trusts)
        name = settings.auth_user or settings.user
        secret = settings.secret
        self.agent = self.transports.receiver = UserAgent(
            self.transports,
            self.loop,
            owner,
            user=escape_user(settings.user or "callsteer"),
            credentials=Credentials(name, secret.get_secret_value(), settings.realm)
            if name and secret
            else None,
            proxy=Hop.of(settings.uri(settings.proxy)) if settings.proxy else None,
            transport=settings.transport,
            t1=settings.t1,
        )
        self.transports.open()
        self.media = MediaClock(settings.rtp_ports, settings.rtp_dscp, exact_times=exact_times)
        _allow_open_files(2 * settings.max_calls + settings.max_connections + SPARE_FILES)

    @property
    def address(self) -> HostPort:
        return HostPort(self.settings.listen.host, self.transports.ports["udp"])

    def identity(self, user: str = "", name: str = "") -> NameAddr:
        """An address in our domain: our own, unless another user is given."""
        host, port = split_host_port(self.settings.home or str(self.address))
        return NameAddr(str(Uri(host, port, escape_user(user) or self.agent.user)), name)

    def advertised(self, peer: str) -> tuple[str, int | None] | None:
        """Our public address, if that is the one by which this peer reaches us."""
        ip = as_ip(peer)
        if not self.settings.advertise or (ip and any(ip in n for n in self.settings.local_networks)):
            return None
        host, port = split_host_port(self.settings.advertise)
        return (host, port) if family_of(host) == family_of(peer) else None

    def encryption(self, flow: Flow) -> Encryption | None:
        """What may be agreed over this flow; None if SRTP is required but its keys would be readable."""
        if flow.transport == "tls" or self.settings.srtp_without_tls:
            return self.settings.srtp
        return None if self.settings.srtp == "required" else "off"

    async def locate(self, hop: Hop) -> list[Flow]:
        return [flow for flow in await self.locator.locate(hop) if self.transports.local_host(flow.host)]

    async def close(self) -> None:
        """Gives the last BYEs a moment to be authenticated and answered."""
        clients = self.agent.transactions.clients
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_SECONDS):
                await asyncio.sleep(0.01)
                while any(not transaction.finished for transaction in clients.values()):
                    await asyncio.sleep(0.01)
        self.media.close()
        await self.transports.close()
        self.agent.transactions.close()


def _allow_open_files(count: int) -> None:
    """The usual soft limit of 1,024 is less than 500 bridged calls need."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
