"""Callers, desk phones and one Callsteer server around a PBX. Each caller hums a note, by which an agent knows them."""

import asyncio
import itertools
import time

import numpy as np

from ivr.config.sip import SipSettings
from ivr.media.clip import Clip
from ivr.net.address import NameAddr, user_of
from ivr.sip.message import Refusal
from ivr.softphone.phone import Softphone
from tests.ivr.telephony.rig import AGENT, hum, logged, seconds_of, until
from tests.pbx import site

TARGETS = {
    "freeze": site.ANSWERS,
    "abroad": site.BUSY,
    "address": site.UNREGISTERED,
    "app_error": site.UNANSWERED,
    "atm_limit": site.NONEXISTENT,
    "balance": site.ONE_DIGIT,
    "business_loan": site.QUEUE,
    "card_issues": site.SLOW,
    "pay_bill": site.DIRECT,
}
"""The demo's services, which have the keys 1 to 9 in this order."""


class Phones(Softphone):
    """All the phones at one address. What a desk phone does depends on its extension."""

    def __init__(self, host):
        settings = {"listen": f"{host}:5060", "peer": site.PBX, "rtp_ports": "10000-19999"}
        super().__init__(SipSettings.model_validate(settings), "reject", None)
        self.on_call = self._talk
        self.rung = []
        self.answered = []

    def trusts(self, host):
        return host == site.PBX

    def on_invite(self, transaction):
        extension = user_of(transaction.request.uri)
        self.rung.append(extension)
        if extension == site.BUSY:
            raise Refusal(486)
        super().on_invite(transaction)

    async def _take(self, transaction):
        await asyncio.sleep(1000 if user_of(transaction.request.uri) == site.UNANSWERED else 0.3)
        await super()._take(transaction)

    async def _talk(self, call):
        call.extension, call.answered_at = user_of(call.invite.uri), time.monotonic()
        call.shown_number = user_of(NameAddr.parse(call.invite.get("From")).uri)
        self.answered.append(call)
        start_humming(call, AGENT)


def start_humming(call, note):
    call.stream.sender.player.play(Clip(hum(note, 1)), loop=True)


def is_hearing(call, note, since=0):
    packets = [heard.samples for heard in call.heard[-15:] if heard.time > since]
    return len(packets) > 10 and seconds_of(note, np.concatenate(packets)) > 0.1


class Office:
    def __init__(self, installation, pbx, server, speech):
        self.installation, self.pbx, self.server, self.speech = installation, pbx, server, speech
        self.desks = Phones(site.DESKS)
        self._carriers = {host: Phones(host) for host in (site.CARRIER, site.DIRECT_CARRIER)}
        self._notes = itertools.count(AGENT + 100, 100)

    async def close(self):
        await asyncio.gather(*(phones.close() for phones in (self.desks, *self._carriers.values())))

    async def call(self, did=site.DID, carrier=site.CARRIER):
        """A caller who has begun to hear something."""
        note = next(self._notes)
        number = f"202555{note}"
        caller = await self._carriers[carrier].dial(f"sip:{did}@{site.PBX}", caller=number)
        caller.note, caller.number = note, number
        assert await caller.wait_for_sound(0)
        return caller

    async def choose(self, caller, target):
        await caller.press(str(list(TARGETS.values()).index(target) + 1))

    async def agent_of(self, caller):
        """The desk phone that the caller has reached, once each hears the other."""
        await until(lambda: caller.ended or is_hearing(caller, AGENT))
        assert not caller.ended, f"the caller was dropped: {caller.end_reason}"
        start_humming(caller, caller.note)
        (agent,) = await until(
            lambda: [
                agent for agent in self.desks.answered if not agent.ended and is_hearing(agent, caller.note)
            ]
        )
        return agent

    async def log_line(self, agent):
        """Of the call whose headers this agent got."""
        return (await logged(self.server, rf"call={agent.invite.get('X-Callsteer-Call-ID')} .*"))[0]

    async def talk(self, caller, agent):
        """Waits for fresh audio both ways."""
        now = time.monotonic()
        await until(lambda: is_hearing(caller, AGENT, now) and is_hearing(agent, caller.note, now))
