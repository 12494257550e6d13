"""One call of the softphone."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from engine.speech.audio import Samples
from ivr.media.clip import Clip
from ivr.media.clock import TICK_SECONDS
from ivr.net.address import Uri, user_of
from ivr.sip.message import Refusal, Request
from ivr.sip.transactions import ServerTransaction
from ivr.softphone.network import Impairment
from ivr.softphone.receiver import AudioReceiver
from ivr.telephony.leg import Leg
from ivr.telephony.stack import SipStack

ReferPolicy = Literal["accept", "reject", "fail", "silent", "hang up"]
"""What to do with a REFER. None of them dials its target: the last two accept it and never report."""


class PhoneCall(Leg):
    def __init__(self, stack: SipStack, refer: ReferPolicy, record: bool, network: Impairment | None) -> None:
        super().__init__(stack, network.wrap if network else None)
        self.invite: Request | None = None
        """Of an incoming call."""
        self.digits = ""
        self.referred_to: str | None = None
        self.referred_user: str | None = None
        self.refer: Request | None = None
        self.refer_headers: dict[str, str] = {}
        self._refer = refer
        self._changed = asyncio.Event()
        self._receiver = AudioReceiver(record, self._on_sound)
        self.heard, self.sounds, self.arrivals = (
            self._receiver.heard,
            self._receiver.sounds,
            self._receiver.arrivals,
        )
        self.recording = self._receiver.recording
        self._awaiting_sound = 0
        self._prompts_end = 0.0
        self.when_ended.append(self._changed.set)

    async def say(self, samples: Samples) -> float:
        """Sends them in real time, and returns the time at which the first would have been spoken.

        That is one packet before it left, as with a microphone, so that a reply time is not flattered.
        """
        player = self.stream.sender.player
        player.play(Clip(samples))
        await self._until(lambda: not player.queue)
        return player.started_at - TICK_SECONDS

    async def press(self, keys: str) -> None:
        for key in keys:
            self.stream.sender.press(key)
        while self.stream.sender.pressing and not self.ended:
            await asyncio.sleep(TICK_SECONDS)

    async def hold(self, held: bool = True) -> None:
        if not self.ended:
            await self.reinvite(self._negotiator.offer("sendonly" if held else "sendrecv"))

    async def wait_for_sound(self, after: float | None = None, timeout: float = 30) -> float | None:
        """When the first audible packet after `after` (default: now) arrived; None if none came."""
        since = self.stack.loop.time() if after is None else after
        self._awaiting_sound += 1
        try:
            await self._until(
                lambda: bool(self.sounds) and self.sounds[-1].end - TICK_SECONDS >= since, timeout
            )
        finally:
            self._awaiting_sound -= 1
        return next((max(s.start, since) for s in self.sounds if s.end - TICK_SECONDS >= since), None)

    async def wait_for_prompt(self, quiet: float = 0.6, timeout: float = 30) -> bool:
        """Waits for sound that no earlier wait has used, then for silence. False if the call ends first."""
        clock = self.stack.loop.time
        deadline = clock() + timeout
        if await self.wait_for_sound(self._prompts_end, timeout) is None:
            return False
        # Silence is counted in packets too, so that a stall on either side is not taken for the end.
        while not self.ended and clock() < deadline:
            remaining = self.sounds[-1].end + quiet - self.arrivals[-1]
            if remaining <= 0 or clock() - self.arrivals[-1] > max(2, quiet):
                self._prompts_end = self.sounds[-1].end
                return True
            await self._until(lambda: False, max(remaining, TICK_SECONDS))
        return False

    def on_agreement(self) -> None:
        super().on_agreement()
        self.stream.sink = self._receiver
        self.stream.on_key = lambda key, source: setattr(self, "digits", self.digits + key)
        self.stream.sender.player.on_played = lambda clip: self._changed.set()

    def on_established(self) -> None:
        assert self.session
        self.session.handlers["REFER"] = self._on_refer
        super().on_established()

    async def wait_established(self) -> bool:
        await self._settled.wait()
        return not self.ended

    def _on_sound(self) -> None:
        if self._awaiting_sound:
            self._changed.set()

    async def _until(self, condition: Callable[[], bool], timeout: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while not condition() and not self.ended:
                    self._changed.clear()
                    await self._changed.wait()

    def _on_refer(self, transaction: ServerTransaction) -> None:
        if self._refer == "reject":
            raise Refusal(405)
        try:
            target = Uri.parse(transaction.request.addresses("Refer-To")[0].uri)
        except (ValueError, IndexError) as error:
            raise Refusal(400, "no SIP URI in Refer-To") from error
        self.referred_to = str(replace(target, headers={}))
        self.referred_user = user_of(self.referred_to)
        self.refer, self.refer_headers = transaction.request, target.headers
        transaction.respond(202)
        assert self.session
        if self._refer == "hang up":
            self.hang_up()
        elif self._refer != "silent":
            headers = [
                ("Event", f"refer;id={transaction.request.cseq[0]}"),
                ("Subscription-State", "terminated;reason=noresource"),
                ("Content-Type", "message/sipfrag"),
            ]
            status = b"200 OK" if self._refer == "accept" else b"486 Busy Here"
            self.session.request("NOTIFY", headers, b"SIP/2.0 " + status + b"\r\n")
