"""As an extension of a real registrar and proxy that challenges every request."""

import asyncio
import re
from pathlib import Path

import pytest
import trustme

from ivr.config.sip import SipSettings
from ivr.telephony.diagnosis import check_connection
from ivr.telephony.events import Digit
from ivr.telephony.reason import Reason
from ivr.telephony.transfer import TransferResult
from tests.ivr.telephony.rig import (
    AGENT,
    CALLER,
    PROMPT,
    asynchronous,
    hears,
    hum,
    logged,
    prompt,
    router,
    softphone,
    targets,
    until,
)
from tests.peers.baresip import Baresip
from tests.peers.kamailio import PASSWORD, Kamailio
from tests.peers.linphone import Linphone
from tests.peers.process import free_port
from tests.peers.pyvoip import PyVoip

RECIPE = Path(__file__).parents[3] / "deploy/pbx/kamailio.cfg"


def account(pbx, **changes):
    return {"registrar": pbx.address, "user": "700", "password": PASSWORD} | changes


def extension(folder, pbx, user, hertz, **options):
    return Baresip(
        folder / user, hum(hertz), user, registrar=pbx.address, account=f"auth_pass={PASSWORD}", **options
    )


async def registered(rig):
    await until(lambda: rig.endpoint.registration.registered)


@pytest.fixture
def pbx(tmp_path):
    with Kamailio(tmp_path / "pbx") as kamailio:
        yield kamailio


@pytest.fixture
def agent(tmp_path, pbx):
    with extension(tmp_path, pbx, "210", AGENT, codec="PCMA") as phone:
        yield phone


async def assert_referred(rig, pbx, call, agent):
    await hears(CALLER, call.heard)
    outcome = await call.transfer(targets("210"), Reason("freeze", 0.97))
    assert (outcome.result, outcome.attempts) == (TransferResult.REFERRED, ("210: referred",))
    await hears(CALLER, agent.heard)
    await until(lambda: {"REGISTER", "REFER", "BYE"} <= pbx.authenticated("700"))
    assert re.search(r"(?i)X-Callsteer-Service(: |=)freeze", agent.log)
    await rig.left_nothing()


@asynchronous
async def test_baresip_completes_a_refer(tmp_path, pbx, agent):
    async with router(**account(pbx)) as rig:
        await registered(rig)
        with extension(tmp_path, pbx, "301", CALLER, codec="PCMA") as phone:
            phone.dial(f"sip:700@{pbx.address}")
            call = await rig.next_call()
            assert (call.dialled, call.caller) == ("700", "301")
            await assert_referred(rig, pbx, call, agent)
    assert "Authorization: [hidden]" in "".join(rig.trace)
    assert "response=" not in "".join(rig.trace)


@asynchronous
async def test_linphone_presses_keys_by_info_and_completes_a_refer(tmp_path, pbx, agent):
    async with router(**account(pbx)) as rig:
        await registered(rig)
        with Linphone(tmp_path / "302", hum(CALLER), "302", pbx.address, PASSWORD, keypad_info=True) as phone:
            await logged(pbx, "registered 302")
            phone.dial(f"sip:700@{pbx.address}")
            call = await rig.next_call()
            await hears(CALLER, call.heard)
            phone.type("7#")
            await until(lambda: call.events == [Digit("7"), Digit("#")])
            assert len(rig.received("INFO")) >= 2
            assert "Signal" not in "".join(rig.trace)
            await assert_referred(rig, pbx, call, agent)


@asynchronous
async def test_pyvoip_is_bridged_with_audio_both_ways(tmp_path, pbx, agent):
    async with router(**account(pbx)) as rig:
        await registered(rig)
        with PyVoip(tmp_path / "303", hum(CALLER), "303", pbx.port, PASSWORD, "700") as phone:
            call = await rig.next_call()
            call.play(prompt(20))
            await hears(PROMPT, phone.heard)
            outcome = await call.transfer(targets("210"), Reason("freeze", 0.97))
            assert outcome.attempts == ("210: the peer does not allow REFER", "210: bridged")
            await hears(CALLER, agent.heard)
            await hears(AGENT, phone.heard)
            assert f"P-Asserted-Identity: <sip:303@{pbx.address}>" in agent.log
            agent.command("/hangup")
            await logged(phone, "call ended")
            assert call.end_reason == "agent hung up"
        assert {"INVITE", "BYE"} <= pbx.authenticated("700")
        await rig.left_nothing()


@pytest.fixture
def authority(tmp_path):
    ca = trustme.CA()
    ca.cert_pem.write_to_path(tmp_path / "ca.pem")
    ca.issue_cert("localhost").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    return {"ca": tmp_path / "ca.pem"}


@pytest.mark.parametrize(("transport", "algorithm"), [("udp", "SHA-256"), ("tcp", "MD5"), ("tls", "SHA-256")])
@asynchronous
async def test_registers_takes_a_call_refreshes_and_unregisters(tmp_path, authority, transport, algorithm):
    with Kamailio(tmp_path / "pbx", algorithm, max_expires=2, certificate=tmp_path / "server.pem") as pbx:
        registrar = f"localhost:{pbx.tls_port if transport == 'tls' else pbx.port}"
        sip = account(pbx, registrar=registrar, transport=transport, tls=authority)
        async with softphone(user="304", password=PASSWORD, refer="fail") as phone:
            async with router(**sip) as rig:
                await logged(pbx, f"registered 700 by {transport} for 300", count=4)
                assert rig.endpoint.registration.registered
                outgoing = await phone.dial(f"sip:700@{pbx.address}")
                call = await rig.next_call()
                outcome = await call.transfer(targets("999"))
                assert outcome.attempts == ("999: REFER failed (486)",)
                call.hang_up()
                await outgoing.wait_ended()
            assert f"registered 700 by {transport} for 0" in pbx.log


@pytest.mark.parametrize("transport", ["udp", "tcp"])
@asynchronous
async def test_the_state_follows_a_registrar_that_comes_and_goes(tmp_path, transport):
    port = free_port(2)
    sip = {"registrar": f"127.0.0.1:{port}", "user": "700", "password": PASSWORD, "transport": transport}
    async with router(**sip, t1=0.05, keep_alive=0.3) as rig:
        registration = rig.endpoint.registration
        await until(lambda: re.search("no answer|refused", registration.problem))
        for life in ("first", "second"):
            assert not registration.registered
            with await asyncio.to_thread(Kamailio, tmp_path / life, port=port):
                await registered(rig)
                assert registration.problem is None
            await until(lambda: registration.problem)


@pytest.mark.parametrize("advertise", ["127.0.0.1", "127.0.0.7"])
@asynchronous
async def test_calls_come_over_our_own_tls_connection_whatever_is_advertised(tmp_path, authority, advertise):
    with Kamailio(tmp_path / "pbx", certificate=tmp_path / "server.pem") as pbx:
        sip = account(pbx, registrar=f"localhost:{pbx.tls_port}", transport="tls", tls=authority)
        async with (
            softphone(user="304", password=PASSWORD) as phone,
            router(**sip, advertise=advertise) as rig,
        ):
            await logged(pbx, "registered 700", count=1 if advertise == "127.0.0.1" else 2)
            caller = await phone.dial(f"sip:700@{pbx.address}")
            call = await rig.next_call()
            caller.hang_up()
            await call.wait_ended()
            assert call.end_reason == "caller hung up"


@asynchronous
async def test_an_outbound_proxy_carries_everything(pbx):
    # Nothing listens at the registrar's own address.
    async with router(**account(pbx, registrar="127.0.0.1:9", proxy=pbx.address)) as rig:
        await registered(rig)
        assert all(f"to udp:{pbx.address}" in sent for sent in rig.sent(""))
        assert f"Route: <sip:{pbx.address};lr>" in rig.sent("REGISTER")[0]


@asynchronous
async def test_check_explains_what_is_wrong(tmp_path, authority):
    async def check(**sip):
        findings = await check_connection(
            SipSettings.model_validate({"listen": "127.0.0.1:0", "t1": 0.2} | sip)
        )
        return " ".join(finding.text for finding in findings if not finding.ok)

    with Kamailio(tmp_path / "pbx", certificate=tmp_path / "server.pem") as pbx:
        secure = account(pbx, transport="tls", registrar=f"localhost:{pbx.tls_port}")
        assert await check(**account(pbx)) == ""
        assert await check(**secure, tls=authority) == ""
        assert "Check the password" in await check(**account(pbx, password="wrong"))
        assert "It wants a password" in await check(**account(pbx, password=None))
        assert "Add this machine as a trunk" in await check(peer=pbx.address)
        assert "is not trusted" in await check(**secure)
        assert "mismatch" in await check(**secure | {"registrar": f"127.0.0.1:{pbx.tls_port}"}, tls=authority)
        assert "for 300" not in pbx.log  # No binding was made.
    assert "no answer" in await check(peer=pbx.address, t1=0.02)
    assert "refused the connection" in await check(peer=pbx.address, transport="tcp")


@pytest.mark.parametrize("caller", ["baresip", "linphone"])
@asynchronous
async def test_a_phone_whose_refer_fails_is_bridged_to_the_operator(tmp_path, pbx, agent, caller):
    async with router(**account(pbx)) as rig:
        await registered(rig)
        if caller == "baresip":
            phone = extension(tmp_path, pbx, "301", CALLER)
        else:
            phone = Linphone(tmp_path / "301", hum(CALLER), "301", pbx.address, PASSWORD)
        with phone:
            await logged(pbx, "registered 301")
            phone.dial(f"sip:700@{pbx.address}")
            call = await rig.next_call()
            outcome = await call.transfer(targets("999", "210"))
            assert outcome.attempts[0].startswith("999: REFER failed")
            assert outcome.attempts[-1] == "210: bridged"
            await hears(CALLER, agent.heard)
            assert not call.held


@asynchronous
async def test_the_kamailio_recipe_fails_over_to_the_operator(tmp_path):
    port = free_port()
    recipe = f'#!define CALLSTEER_URI "sip:127.0.0.1:{port}"\n#!define OPERATOR "100"\n{RECIPE.read_text()}'
    with (
        Kamailio(tmp_path / "pbx", rules='if ($rU == "700") route(CALLSTEER);', extra=recipe) as pbx,
        extension(tmp_path, pbx, "100", AGENT) as operator,
    ):
        async with softphone(user="304", password=PASSWORD) as phone:
            async with router(listen=f"127.0.0.1:{port}", peer=pbx.address) as rig:
                await phone.dial(f"sip:700@{pbx.address}")
                assert (await rig.next_call()).dialled == "700"
                rig.accepting = False
                (await phone.dial(f"sip:700@{pbx.address}")).hang_up()
                await logged(operator, "Call established")
            await phone.dial(f"sip:700@{pbx.address}")
            await logged(operator, "Call established", count=2)
