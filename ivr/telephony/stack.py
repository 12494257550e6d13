"""The sockets, user agent and media clock that all the calls of one endpoint or softphone share."""

import asyncio
import resource
from contextlib import suppress

from ivr.config.sip import SipSettings
from ivr.media.clock import MediaClock
from ivr.media.sdp import Encryption
from ivr.net.address import HostPort, NameAddr, Uri, escape_user, split_host_port
from ivr.sip.agent import RequestHandler, UserAgent
from ivr.sip.digest import Credentials
from ivr.sip.network import Flow, Hop
from ivr.sip.transport import Trace, Transports

SHUTDOWN_SECONDS = 2.0
SPARE_FILES = 1024


class SipStack:
    def __init__(
        self,
        settings: SipSettings,
        handler: RequestHandler,
        trace: Trace | None = None,
        *,
        exact_times: bool = False,
    ) -> None:
        """Raises CallsteerError if it cannot listen."""
        self.settings = settings
        self.loop = asyncio.get_running_loop()
        self.transports = Transports(settings, handler.trusts, trace)
        self.locator = self.transports.locator
        name, secret = settings.auth_user or settings.user, settings.secret
        credentials = (
            Credentials(name, secret.get_secret_value(), settings.realm) if name and secret else None
        )
        self.agent = self.transports.receiver = UserAgent(
            self.transports,
            self.loop,
            handler,
            user=escape_user(settings.user or "callsteer"),
            credentials=credentials,
            proxy=Hop.of(settings.uri(settings.proxy)) if settings.proxy else None,
            transport=settings.transport,
            t1=settings.t1,
        )
        self.transports.open()
        self.address = HostPort(settings.listen.host, self.transports.ports["udp"])
        self.media = MediaClock(settings.rtp_ports, settings.rtp_dscp, exact_times=exact_times)
        _allow_open_files(4 * settings.max_calls + settings.max_connections + SPARE_FILES)

    def identity(self, user: str = "", name: str = "") -> NameAddr:
        """An address in our domain: our own, unless another user is given."""
        host, port = split_host_port(self.settings.home or str(self.address))
        return NameAddr(str(Uri(host, port, escape_user(user) or self.agent.user)), name)

    def encryption(self, flow: Flow) -> Encryption | None:
        """What may be agreed over this flow; None if SRTP is required but its keys would be readable."""
        if flow.transport == "tls" or self.settings.srtp_without_tls:
            return self.settings.srtp
        return None if self.settings.srtp == "required" else "off"

    async def close(self) -> None:
        """Gives the last BYEs a moment to be authenticated and answered."""
        clients = self.agent.transactions.clients
        with suppress(TimeoutError):
            async with asyncio.timeout(SHUTDOWN_SECONDS):
                await asyncio.sleep(0.01)
                while any(not transaction.finished for transaction in clients.values()):
                    await asyncio.sleep(0.01)
        self.media.close()
        await self.transports.close()
        self.agent.transactions.close()


def _allow_open_files(count: int) -> None:
    """The usual soft limit of 1,024 is less than 500 bridged calls need."""
    with suppress(ValueError, OSError):
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
