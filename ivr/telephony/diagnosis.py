"""Tests the connection to the phone system, and says in an administrator's words what is wrong.

It is safe beside a running server: it then uses a spare port, and its REGISTER has no Contact, which checks
the password without changing where calls go.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from engine.errors import CallsteerError
from ivr.config.sip import SipSettings
from ivr.net.address import HostPort, Uri, is_loopback, is_private
from ivr.sip.exchange import Exchange
from ivr.sip.message import Refusal, Response
from ivr.sip.network import Flow
from ivr.sip.transactions import ServerTransaction
from ivr.sip.transport import Trace
from ivr.telephony.admission import AllowedPeers
from ivr.telephony.phone_system import FREESWITCH, PhoneSystem, recognize
from ivr.telephony.stack import SipStack


@dataclass(frozen=True)
class Finding:
    ok: bool
    text: str


class _TakesNoCalls:
    def trusts(self, host: str) -> bool:
        return False

    def check_available(self) -> None:
        raise Refusal(503)

    def on_invite(self, transaction: ServerTransaction) -> None:
        raise Refusal(503)


async def check_connection(settings: SipSettings, trace: Trace | None = None) -> list[Finding]:
    if not settings.home:
        return [Finding(True, "No phone system is configured (sip.registrar, sip.peer or sip.domain).")]
    try:
        stack = _open(settings, trace)
    except CallsteerError as error:
        return [Finding(False, str(error))]
    try:
        if missing := await AllowedPeers(settings, stack.loop).look_up(stack.locator):
            cure = "Check the name, and sip.dns."
            return [Finding(False, f"DNS has no address for {hop.host}. {cure}") for hop in missing]
        tests = [_register(stack, settings.registrar)] if settings.registrar else []
        tests.append(_ping(stack, settings.peer or settings.home))
        return [finding for found in await asyncio.gather(*tests) for finding in found]
    finally:
        await stack.close()


def _open(settings: SipSettings, trace: Trace | None) -> SipStack:
    """On the configured port if it is free, since a trunk or a firewall may know us by it."""
    with suppress(CallsteerError):
        return SipStack(settings, _TakesNoCalls(), trace)
    spare = {"listen": HostPort(settings.listen.host, 0), "tls": settings.tls.model_copy(update={"port": 0})}
    return SipStack(settings.model_copy(update=spare), _TakesNoCalls(), trace)


async def _ask(stack: SipStack, method: str, server: Uri) -> tuple[Response, Flow | None]:
    def on_response(response: Response) -> None:
        if response.status >= 200 and not answered.done():
            answered.set_result(response)

    answered: asyncio.Future[Response] = stack.loop.create_future()
    identity = stack.identity()
    dialog = stack.agent.new_dialog(server, identity, identity if method == "REGISTER" else None)
    exchange = Exchange(
        stack.agent, dialog.destination, lambda _: dialog.request(method), on_response, short_timeout=True
    )
    return await answered, exchange.transaction.flow if exchange.transaction else None


async def _register(stack: SipStack, registrar: str) -> list[Finding]:
    settings = stack.settings
    response, _ = await _ask(stack, "REGISTER", settings.uri(registrar))
    if response.ok:
        return [Finding(True, f"{registrar} accepts the registration of {settings.user}.")]
    if response.local:
        cure = _network_cure(settings, response)
    elif response.status in (401, 407) and not settings.secret:
        cure = "It wants a password: set sip.password_env, sip.password_file or sip.password."
    elif response.status in (401, 403, 407):
        cure = "Check the password, sip.user, sip.auth_user, sip.realm and the account's address limits."
    elif response.status == 404:
        cure = f"It does not know {stack.identity().uri}: check sip.user and sip.domain."
    else:
        cure = "Its own log should say why."
    return [Finding(False, f"Cannot register at {registrar}: {response}. {cure}")]


async def _ping(stack: SipStack, server: str) -> list[Finding]:
    settings = stack.settings
    response, flow = await _ask(stack, "OPTIONS", settings.uri(server))
    if response.local or not flow:
        return [Finding(False, f"Cannot reach {server}: {response}. {_network_cure(settings, response)}")]
    # Any answer shows the way is open. From a trunk, these say that it does not know us.
    if response.status in (401, 403, 407) and not settings.registrar:
        cure = "Add this machine as a trunk there, or set sip.user and a password."
        return [Finding(False, f"{server} answers OPTIONS with {response}. {cure}")]
    findings = [Finding(True, f"{server} answers OPTIONS from {flow} with {response}.")]
    own, seen = response.via.host, response.via.parameters.get("received", response.via.host).strip("[]")
    if seen != own and is_private(own):
        findings.append(
            Finding(
                bool(settings.registrar),
                f"We are behind NAT: {server} sees {seen}, not {own}. If calls do not arrive or have no "
                f"sound, set sip.advertise: {seen} and forward the SIP and RTP ports.",
            )
        )
    if settings.tls_is_outbound_only and not settings.registrar:
        cure = "Set sip.tls.certificate, or register, so that calls come over our own connection."
        findings.append(
            Finding(False, f"{server} cannot call us by TLS, since we do not listen for it. {cure}")
        )
    return [*findings, Finding(True, _transfer_method(settings, recognize(response)))]


def _transfer_method(settings: SipSettings, system: PhoneSystem | None) -> str:
    mode = settings.transfer.mode
    if mode == "refer":
        text = "Transfers are blind (REFER), as sip.transfer.mode says."
        risk = system and f" Without Callsteer's recipe, {system.name} {system.refer_risk}."
        return text + (risk or "")
    if mode == "bridge":
        text = "Transfers are bridged, as sip.transfer.mode says."
    elif system:
        text = f"Transfers are bridged, because this is {system.name}, which as it comes {system.refer_risk}."
    else:
        return (
            "Transfers are blind (REFER), and bridged once a REFER fails, because the peer does not call itself "
            "Asterisk or FreeSWITCH. Calls that come through it from one of those are bridged."
        )
    if system is FREESWITCH and not settings.secret:
        text += " It wants a password for our calls, unless its ACL lists us: set sip.user and a password."
        text += " Until then, blind transfers are used." if mode == "auto" else ""
    return text


def _network_cure(settings: SipSettings, response: Response) -> str:
    if "certificate" in response.reason:
        return "Use the host name that is on its certificate, and give its authority in sip.tls.ca."
    if "loopback" in response.reason and is_loopback(settings.listen.host):
        return "Set sip.listen to this machine's address, or to 0.0.0.0:5060."
    return f"Check its address and port, that it listens for {settings.transport.upper()}, and the firewall."
