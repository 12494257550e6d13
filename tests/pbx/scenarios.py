"""The rows of the table. Those of one stage run side by side, on one PBX and one server."""

import asyncio
import os
import signal
import time
from functools import partial
from urllib.parse import unquote

from ivr.config.setup import load_setup
from ivr.telephony.diagnosis import check_connection
from tests.ivr.telephony.rig import logged, until
from tests.pbx import site
from tests.pbx.office import TARGETS

TAKEOVER_SECONDS = 6


async def assert_served(office, caller, extension, service):
    """The right phone, with the caller's number and the reason. Keys pass, and so does the agent's hang-up."""
    installation = office.installation
    agent = await office.agent_of(caller)
    assert agent.extension == extension
    # FreeSWITCH's mod_fifo calls its members first, and joins a caller afterwards.
    if installation.recipe and (installation.pbx, extension) != ("freeswitch", site.QUEUE_MEMBER):
        assert (agent.shown_number, agent.invite.get("X-Callsteer-Service")) == (caller.number, service)
        assert unquote(agent.invite.get("X-Callsteer-Note")) == site.NOTE
        assert f"outcome={'bridged' if installation.mode == 'auto' else 'unknown'}" in await office.log_line(
            agent
        )
    await caller.press("42")
    await until(lambda: agent.digits == "42")
    agent.hang_up()
    await until(lambda: caller.ended)


async def keys(office, target=site.ANSWERS, reaches=None, **way):
    caller = await office.call(**way)
    await office.choose(caller, target)
    service = next(name for name, extension in TARGETS.items() if extension == target)
    await assert_served(office, caller, reaches or target, service)


async def speech(office):
    caller = await office.call()
    await caller.wait_for_prompt()
    await caller.say(office.speech)
    await assert_served(office, caller, site.ANSWERS, "joint_account")


async def failing(office, target):
    caller = await office.call()
    await office.choose(caller, target)
    agent = await office.agent_of(caller)
    assert agent.extension == site.OPERATOR
    assert office.desks.rung.count(target) == (target in site.PHONES)
    if office.installation.recipe:
        assert agent.shown_number == caller.number
        assert "outcome=referred" not in await office.log_line(agent)
    caller.hang_up()
    await until(lambda: agent.ended)


async def hold(office):
    """For longer than the recipes let Callsteer go without sending audio, before and after the transfer."""

    async def wait_on_hold(phone):
        await phone.hold()
        await asyncio.sleep(5)
        await phone.hold(False)

    async def before():
        caller = await office.call()
        await wait_on_hold(caller)
        await office.choose(caller, site.ANSWERS)
        await assert_served(office, caller, site.ANSWERS, "freeze")

    async def after(by_agent):
        caller = await office.call()
        await office.choose(caller, site.ANSWERS)
        agent = await office.agent_of(caller)
        await wait_on_hold(agent if by_agent else caller)
        await office.talk(caller, agent)
        caller.hang_up()

    await asyncio.gather(before(), after(by_agent=True), after(by_agent=False))


async def hangs_up_before_ringing(office):
    caller = await office.call()
    await office.choose(caller, site.SLOW)
    await logged(office.pbx, site.SLOW_MARK)
    caller.hang_up()
    line = (await logged(office.server, r"call=\w+ .*service=card_issues .*"))[0]
    assert "outcome=bridged" not in line and "outcome=referred" not in line, line
    await asyncio.sleep(site.SLOW_SECONDS + 1)
    assert site.SLOW not in office.desks.rung
    assert f"{site.OPERATOR}:" not in line, line


async def check(office):
    findings = await check_connection(load_setup(office.server.folder).config.sip)
    assert all(finding.ok for finding in findings), findings
    assert office.pbx.name in findings[-1].text
    assert ("are bridged" in findings[-1].text) == (office.installation.mode == "auto")


async def node_is_killed(office):
    connected = await office.call()
    await office.choose(connected, site.ANSWERS)
    agent = await office.agent_of(connected)
    waiting = [await office.call(), await office.call(site.DID_BY_LOCAL_CHANNEL)]
    os.killpg(office.server.process.pid, signal.SIGKILL)
    killed_at = time.monotonic()
    for caller in waiting:
        operator = await office.agent_of(caller)
        assert operator.extension == site.OPERATOR
        print(f"The operator answered {operator.answered_at - killed_at:.1f} s after the kill")
        assert operator.answered_at - killed_at < TAKEOVER_SECONDS
    if office.installation.mode == "auto":
        await until(lambda: agent.ended)
        assert (await office.agent_of(connected)).extension == site.OPERATOR
    else:
        await office.talk(connected, agent)


async def node_is_down(office):
    assert (await office.agent_of(await office.call())).extension == site.OPERATOR


SERVED = {
    "check": check,
    "keys": keys,
    "speech": speech,
    "one_digit": partial(keys, target=site.ONE_DIGIT),
    "queue": partial(keys, target=site.QUEUE, reaches=site.QUEUE_MEMBER),
    "direct_media": partial(keys, target=site.DIRECT, carrier=site.DIRECT_CARRIER),
    "local_channel": partial(keys, did=site.DID_BY_LOCAL_CHANNEL),
    "hold": hold,
    "busy": partial(failing, target=site.BUSY),
    "unregistered": partial(failing, target=site.UNREGISTERED),
    "unanswered": partial(failing, target=site.UNANSWERED),
    "nonexistent": partial(failing, target=site.NONEXISTENT),
    "hangs_up_before_ringing": hangs_up_before_ringing,
}


def stages(installation):
    if installation.disguised or not installation.password:  # Transfers are then blind, with no safety net.
        return [{name: SERVED[name] for name in ("keys", "hangs_up_before_ringing")}]
    if not installation.recipe:  # Only a dialplan can save the callers of a dead node.
        return [SERVED]
    return [SERVED, {"node_is_killed": node_is_killed}, {"node_is_down": node_is_down}]
