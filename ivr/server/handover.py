"""The end of a conversation: the transfer, what the agent is told, and what the caller hears if it fails."""

import logging

import numpy as np

from ivr.dialogue.conversation import Reply
from ivr.media.clip import Clip
from ivr.server.deployment import Deployment
from ivr.telephony.call import Call
from ivr.telephony.reason import Reason
from ivr.telephony.transfer import Outcome, TransferResult
from ivr.workers.child import ChildDiedError

log = logging.getLogger(__name__)


async def say(call: Call, deployment: Deployment, *prompts: str) -> None:
    await call.say(*[await deployment.clip(name) for name in prompts])


async def hand_over(call: Call, deployment: Deployment, reply: Reply) -> Outcome:
    service = reply.services[0] if reply.services else None
    details = {f"Field-{name}": value for name, value in reply.fields.items()}
    details |= {"Note": reply.note, "Second-Request": reply.also}
    reason = Reason(service, reply.confidence, await _whisper(call, deployment, service, reply.also), details)
    try:
        outcome = await call.transfer(reply.targets, reason=reason)
    except Exception:
        log.exception("Call %s could not be transferred", call.id)
        outcome = Outcome(TransferResult.FAILED)
    if outcome.result is TransferResult.NOWHERE:
        await say(call, deployment, deployment.setup.phrasebook.nowhere(reply.targets[0]))
    elif outcome.result is TransferResult.FAILED:
        await say(call, deployment, "transfer_failed")
    return outcome


async def _whisper(call: Call, deployment: Deployment, service: str | None, also: str) -> Clip | None:
    if f"reason.{service}" not in deployment.setup.phrasebook.texts:
        return None
    try:
        clip = await deployment.clip(f"reason.{service}")
        second = await deployment.clip(f"second_reason.{also}") if also else None
    except (ChildDiedError, TimeoutError):
        log.warning("Call %s goes on without its whisper, which could not be synthesized", call.id)
        return None
    return Clip(np.concatenate([clip.samples, second.samples])) if second else clip
