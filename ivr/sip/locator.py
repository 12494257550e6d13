"""Finds a server's addresses (RFC 3263, without NAPTR): SRV records if no port is given, then A and AAAA."""

import asyncio
import socket
import time
from collections.abc import Sequence

from ivr.net.address import HostPort, as_ip
from ivr.sip.network import Flow, Hop, default_port

SERVICES = {"udp": "_sip._udp", "tcp": "_sip._tcp", "tls": "_sips._tcp"}
CACHE_SECONDS = 60.0
LOOKUP_SECONDS = 3.0
MAX_CACHED = 256


class Locator:
    """Keeps the last good answer while DNS is down, and never makes a call wait to refresh one."""

    def __init__(self, name_servers: Sequence[HostPort] = ()) -> None:
        self._name_servers = name_servers
        self._cache: dict[Hop, tuple[float, list[Flow]]] = {}
        self._lookups: dict[Hop, asyncio.Task[list[Flow]]] = {}

    async def locate(self, hop: Hop) -> list[Flow]:
        if as_ip(hop.host):
            return [Flow(hop.transport, hop.host, hop.port or default_port(hop.transport))]
        expires, flows = self._cache.get(hop, (0.0, []))
        if expires <= time.monotonic() and hop not in self._lookups:
            self._lookups[hop] = asyncio.create_task(self._refresh(hop, flows))
        return flows or await asyncio.shield(self._lookups[hop])

    def close(self) -> None:
        for lookup in self._lookups.values():
            lookup.cancel()

    async def _refresh(self, hop: Hop, stale: list[Flow]) -> list[Flow]:
        try:
            servers = [] if hop.port or hop.host == "localhost" else await self._services(hop)
            servers = servers or [HostPort(hop.host, hop.port or default_port(hop.transport))]
            addresses = await asyncio.gather(*(self._addresses(server.host) for server in servers))
        finally:
            del self._lookups[hop]
        # The certificate must name the domain that was asked for, not a host that DNS named (RFC 5922).
        flows = [
            Flow(hop.transport, address, server.port, name=hop.host)
            for server, found in zip(servers, addresses, strict=True)
            for address in found
        ] or stale
        if flows:
            if len(self._cache) >= MAX_CACHED:
                del self._cache[next(iter(self._cache))]
            self._cache[hop] = time.monotonic() + CACHE_SECONDS, flows
        return flows

    async def _services(self, hop: Hop) -> list[HostPort]:
        records = await asyncio.to_thread(self._query, f"{SERVICES[hop.transport]}.{hop.host}", "SRV")
        fields = (record.split() for record in records)
        return [HostPort(host.rstrip("."), int(port)) for _, _, port, host in fields if host != "."]

    async def _addresses(self, host: str) -> list[str]:
        if self._name_servers and host != "localhost":
            v4, v6 = await asyncio.gather(
                *(asyncio.to_thread(self._query, host, kind) for kind in ("A", "AAAA"))
            )
            return v4 + v6
        try:
            found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_DGRAM)
        except (OSError, UnicodeError):
            return []
        return [str(address[0]) for *_, address in found]

    def _query(self, name: str, kind: str) -> list[str]:
        """For a thread, because dnspython reads files and imports much on first use."""
        from dns.exception import DNSException
        from dns.nameserver import Do53Nameserver
        from dns.resolver import Resolver

        try:
            resolver = Resolver(configure=not self._name_servers)
            if self._name_servers:
                resolver.nameservers = [Do53Nameserver(*server) for server in self._name_servers]
            records = resolver.resolve(name, kind, lifetime=LOOKUP_SECONDS).rrset
        except DNSException:
            return []
        return [record.to_text() for record in records.processing_order()] if records else []
