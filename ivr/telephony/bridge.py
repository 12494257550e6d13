"""Dials a target on the caller's behalf and joins the two legs, until either hangs up."""

import asyncio
from dataclasses import replace
from typing import NamedTuple

from ivr.media.clip import Clip
from ivr.media.stream import KeySource, Relay, Stream
from ivr.media.tones import ringback
from ivr.net.address import NameAddr, Uri, printable, user_of
from ivr.sip.agent import MAX_FORWARDS
from ivr.sip.message import Headers, Response, leading_number, new_token
from ivr.sip.session import PEER_HUNG_UP
from ivr.telephony.inbound import InboundLeg
from ivr.telephony.leg import Leg

WHISPER_SLACK_SECONDS = 10.0


class DialFailure(NamedTuple):
    why: str
    denied: bool = False
    """The phone system takes no calls from us, so the target was never tried."""


async def connect(
    call: InboundLeg, uri: Uri, headers: Headers, ring_timeout: float | None, whisper: Clip | None
) -> DialFailure | None:
    """None once they are joined. Otherwise the caller is still ours."""
    hops = leading_number(call.invite.get("Max-Forwards"))
    if hops == 0:
        return DialFailure("too many hops")
    stack = call.stack
    identity, asserted = _caller_id(call)
    initial = replace(stack.agent.new_dialog(uri, identity), call_id=f"{call.id}-{new_token()}")
    # Counting down across the bridge ends a loop that nothing else gives away (RFC 7332).
    headers = [("Max-Forwards", str(min(hops or MAX_FORWARDS, MAX_FORWARDS) - 1)), *asserted, *headers]
    headers += [(name, printable(value)) for name, value in uri.headers.items()]
    agreement = call.stream.agreement
    assert agreement
    codecs = sorted(stack.settings.codecs, key=lambda codec: codec != agreement.codec)

    agent = Leg(stack)
    call.when_ended.append(lambda: agent.hang_up("caller hung up"))
    call.stream.sender.player.play(ringback(stack.settings.transfer.ringback), loop=True)
    if not whisper:  # A queue's music and messages come before it answers.
        agent.on_early_media = lambda: setattr(agent.stream, "sink", Relay(call.stream))
    try:
        async with asyncio.timeout(ring_timeout):
            answered = await agent.dial(initial, headers, codecs, agreement.packet_ms)
    except TimeoutError:
        return DialFailure(f"no answer in {ring_timeout:g} s")
    if answered and whisper:
        await _whisper(agent, whisper)
    if agent.end_reason is not None:
        return DialFailure(agent.end_reason, _is_denial(agent.refusal))

    _relay(call.stream, agent.stream)
    _relay(agent.stream, call.stream)
    agent.when_ended.append(
        lambda: call.hang_up(
            "agent hung up" if agent.end_reason == PEER_HUNG_UP else f"agent: {agent.end_reason}"
        )
    )
    return None


def _is_denial(response: Response | None) -> bool:
    # A PBX names the Q.850 cause when its 403 stands for a target that declined.
    return response is not None and response.status in (401, 403, 407) and not response.get("Reason")


def _caller_id(call: InboundLeg) -> tuple[NameAddr, Headers]:
    """Our From, and the headers that go with it. A withheld number stays withheld."""
    stack = call.stack
    shown = NameAddr.parse(call.invite.get("From"))
    privacy = call.invite.get("Privacy").lower()
    withheld = privacy not in ("", "none") or call.caller.lower() in ("", "anonymous")
    if withheld:
        caller = NameAddr("sip:anonymous@anonymous.invalid", "Anonymous")
        headers = [("Privacy", "id")]
    else:
        vouched = call.invite.addresses("P-Asserted-Identity")
        number = (user_of(vouched[0].uri) if vouched else "") or call.caller
        caller = stack.identity(number, shown.name)
        headers = [("P-Asserted-Identity", str(caller))]
    style = stack.settings.transfer.caller_id
    if style == "asserted" or (style == "auto" and stack.settings.registrar):
        return stack.identity(name=caller.name or user_of(caller.uri)), headers
    return caller, headers


async def _whisper(agent: Leg, whisper: Clip) -> None:
    over = asyncio.Event()
    player = agent.stream.sender.player
    player.on_played = lambda clip: over.set()
    agent.when_ended.append(over.set)
    player.play(whisper)
    try:
        # Nothing is played to an agent who has put the call on hold.
        await asyncio.wait_for(over.wait(), whisper.seconds + WHISPER_SLACK_SECONDS)
    except TimeoutError:
        player.play()
    except BaseException:
        agent.hang_up()
        raise


def _relay(source: Stream, target: Stream) -> None:
    def on_key(key: str, way: KeySource) -> None:
        # A tone is in the audio already, which is all that a leg without RTP events could be sent.
        if way != "tone" or (target.agreement and target.agreement.event_type is not None):
            target.sender.press(key)

    source.sink = Relay(target)
    source.on_key = on_key
