"""SRV look-ups, against a name server of our own on loopback."""

import asyncio
from contextlib import asynccontextmanager

import dns.message
import dns.rdatatype
import dns.rrset

from ivr.net.address import HostPort
from ivr.sip import locator
from ivr.sip.network import Flow, Hop
from tests.ivr.telephony.rig import asynchronous, router, until
from tests.peers.kamailio import PASSWORD, Kamailio


@asynccontextmanager
async def name_server(zone):
    class Server(asyncio.DatagramProtocol):
        def datagram_received(self, data, source):
            query = dns.message.from_wire(data)
            response, question = dns.message.make_response(query), query.question[0]
            kind = dns.rdatatype.to_text(question.rdtype)
            if records := zone.get(f"{question.name} {kind}"):
                response.answer.append(dns.rrset.from_text(question.name, 60, "IN", kind, *records))
            transport.sendto(response.to_wire(), source)

    transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(Server, ("127.0.0.1", 0))
    try:
        yield HostPort(*transport.get_extra_info("sockname"))
    finally:
        transport.close()


@asynchronous
async def test_srv_order_fallback_and_outage(monkeypatch):
    zone = {
        "_sips._tcp.pbx.test. SRV": ["20 0 5072 b.test.", "10 0 5071 a.test."],
        "a.test. A": ["127.0.0.2"],
        "b.test. AAAA": ["::1"],
        "pbx.test. A": ["127.0.0.3"],
    }
    monkeypatch.setattr(locator, "CACHE_SECONDS", 0)
    async with name_server(zone) as server:
        locate = locator.Locator([server]).locate
        flows = await locate(Hop("tls", "pbx.test"))
        assert flows == [Flow("tls", "127.0.0.2", 5071), Flow("tls", "::1", 5072)]
        assert {flow.name for flow in flows} == {"pbx.test"}
        assert await locate(Hop("udp", "pbx.test")) == [Flow("udp", "127.0.0.3", 5060)]
        assert await locate(Hop("tls", "pbx.test", 7)) == [Flow("tls", "127.0.0.3", 7)]
        assert await locate(Hop("udp", "missing.test")) == []
        zone.clear()
        for _ in range(3):
            assert await locate(Hop("tls", "pbx.test")) == flows
            await asyncio.sleep(0.1)


@asynchronous
async def test_registers_at_the_second_srv_target_when_the_first_is_down(tmp_path):
    with Kamailio(tmp_path) as pbx:
        zone = {
            "_sip._udp.pbx.test. SRV": ["10 0 9 down.test.", f"20 0 {pbx.port} up.test."],
            "down.test. A": ["127.0.0.2"],
            "up.test. A": ["127.0.0.1"],
        }
        sip = {"registrar": "pbx.test", "user": "700", "password": PASSWORD, "t1": 0.05}
        async with name_server(zone) as server, router(**sip, dns=str(server)) as rig:
            await until(lambda: rig.endpoint.registration.registered)
            assert "127.0.0.2:9" in rig.sent("REGISTER")[0]
            assert [rig.endpoint.trusts(f"127.0.0.{n}") for n in (1, 2, 3)] == [True, True, False]
