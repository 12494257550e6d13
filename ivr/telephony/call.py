"""An answered incoming call, as the dialogue sees it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence

from engine.speech.audio import Samples
from ivr.config.targets import Target
from ivr.logs import about
from ivr.media.clip import Clip
from ivr.media.jitter import JitterBuffer
from ivr.media.stream import KeySource
from ivr.sip.message import Request
from ivr.sip.network import Timer
from ivr.sip.session import PEER_HUNG_UP
from ivr.telephony.events import Audio, Digit, Ended, Event, Held, Overdue, Played, Resumed
from ivr.telephony.inbound import InboundLeg
from ivr.telephony.loops import LoopDetector
from ivr.telephony.reason import Reason
from ivr.telephony.stack import SipStack
from ivr.telephony.transfer import Outcome, Transfer, TransferResult

log = logging.getLogger(__name__)

GRACE_SECONDS = 30.0
MAX_UNREAD_EVENTS = 500


class Call(InboundLeg):
    def __init__(
        self, stack: SipStack, invite: Request, loops: LoopDetector, on_ready: Callable[["Call"], None]
    ) -> None:
        super().__init__(stack, invite, loops)
        self.began = self.held = self.bridged = False
        self._on_ready = on_ready
        self._on_event: Callable[[Event], None] | None = None
        self._unread: deque[Event] = deque(maxlen=MAX_UNREAD_EVENTS)
        self._saying: asyncio.Future[bool] | None = None
        self._transferring = False
        self._deadline = Timer(stack.loop)
        self._seconds_left = stack.settings.max_seconds_before_transfer
        self._counting_since: float | None = None
        self._overdue = False

    @property
    def on_event(self) -> Callable[[Event], None] | None:
        """Called from the media clock, so it must be quick. Events from before it was set are replayed."""
        return self._on_event

    @on_event.setter
    def on_event(self, handler: Callable[[Event], None] | None) -> None:
        self._on_event = handler
        while handler and self._unread:
            handler(self._unread.popleft())

    @property
    def position(self) -> float:
        """Seconds into the current clip."""
        return self.stream.sender.player.position

    def play(self, *clips: Clip) -> None:
        """Replaces whatever is playing."""
        self._finish_saying(False)
        self.stream.sender.player.play(*clips)

    def stop(self) -> None:
        self.play()

    def pause(self) -> None:
        self.stream.sender.player.paused = True

    def resume(self, rewind: float = 0.0) -> None:
        self.stream.sender.player.resume(rewind)

    async def say(self, *clips: Clip) -> bool:
        """Whether they were played to the end."""
        self.play(*clips)
        if self.ended or not clips:
            return not self.ended
        self._saying = self.stack.loop.create_future()
        return await self._saying

    async def transfer(self, targets: Sequence[Target], reason: Reason | None = None) -> Outcome:
        """Tries each target once. If none takes the call, the caller is still on the line."""
        self.stop()
        self._transferring = True
        self._update_listening()
        try:
            outcome = await Transfer(self, reason or Reason()).run(targets)
            self.bridged = outcome.result is TransferResult.BRIDGED
            return outcome
        finally:
            self._transferring = False
            self._seconds_left = max(self._seconds_left, GRACE_SECONDS)
            self.stop()
            self._update_listening()

    def request_transfer(self) -> None:
        """Has the dialogue hand the caller over now."""
        self._emit(Overdue())

    def on_established(self) -> None:
        super().on_established()
        self.stream.on_key = self._on_key
        self.stream.sender.player.on_played = self._on_played
        self._update_listening()
        self.began = True
        self._on_ready(self)

    def on_agreement(self) -> None:
        super().on_agreement()
        assert self.stream.agreement
        if self.stream.agreement.held != self.held:
            self.held = not self.held
            self._update_listening()
            self._emit(Held() if self.held else Resumed())

    def on_ended(self, reason: str) -> None:
        if not self.ended:
            reason = "caller hung up" if reason == PEER_HUNG_UP else reason
            self._deadline.clear()
            super().on_ended(reason)
            self._finish_saying(False)
            self._emit(Ended(reason))

    def _update_listening(self) -> None:
        """The caller is listened to, and their time runs, unless they are on hold or being put through."""
        now = self.stack.loop.time()
        if self._counting_since is not None:
            self._seconds_left -= now - self._counting_since
            self._counting_since = None
            self._deadline.clear()
            self.stream.sink = None
        elsewhere = self.ended or self.held or self.bridged or self._transferring
        if self.session and self.session.established and not elsewhere:
            self._counting_since = now
            self._deadline.set(self._seconds_left, self._on_deadline)
            self.stream.sink = JitterBuffer(self._on_audio)

    def _on_deadline(self) -> None:
        if self._overdue:
            self.hang_up("no transfer within sip.max_seconds_before_transfer")
            return
        self._overdue = True
        self._seconds_left += GRACE_SECONDS
        self._deadline.set(GRACE_SECONDS, self._on_deadline)
        self.request_transfer()

    def _on_audio(self, samples: Samples) -> None:
        self._emit(Audio(samples))

    def _on_key(self, key: str, source: KeySource) -> None:
        self._emit(Digit(key))

    def _on_played(self, clip: Clip) -> None:
        if not self.stream.sender.player.queue:
            self._finish_saying(True)
        self._emit(Played(clip))

    def _finish_saying(self, whole: bool) -> None:
        if self._saying and not self._saying.done():
            self._saying.set_result(whole)

    def _emit(self, event: Event) -> None:
        if self.ended and not isinstance(event, Ended):
            return
        if self._on_event is None:
            self._unread.append(event)
            return
        try:
            self._on_event(event)
        except Exception:
            log.exception("Call %s: handling %s failed", self.id, type(event).__name__, extra=about(self.id))
            self.stack.loop.call_soon(self.hang_up, "internal error")
