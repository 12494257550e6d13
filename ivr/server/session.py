"""One call: joins the telephone line, the detector, the workers and the clock to the state machines."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import numpy as np

from engine.speech import segmenter
from engine.speech.audio import RATE, Samples
from ivr.calllog.record import CallRecord, TurnRecord, loggable, masked_together
from ivr.calllog.recorder import SpeechRecorder
from ivr.control.messages import LiveCall, Routed
from ivr.dialogue.call_flow import CallFlow
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import Conversation, Reply
from ivr.dialogue.detection import Detected, Detector, Detectors, FaintSpeech, NewVoice
from ivr.dialogue.line import Line
from ivr.dialogue.turns import Turn, TurnManager
from ivr.dialogue.understanding import Heard
from ivr.logs import Fields, about
from ivr.media.clip import Clip
from ivr.net.address import NameAddr
from ivr.server.deployment import Deployment
from ivr.server.handover import hand_over, say
from ivr.server.switches import LiveSwitches, Notice
from ivr.telephony import events
from ivr.telephony.call import Call
from ivr.workers.pool import PendingUtterance

log = logging.getLogger(__name__)

_REWIND_SECONDS = 0.4  # a prompt resumes a word early


class CallSession:
    """The CallAudio of its TurnManager."""

    def __init__(
        self, call: Call, deployment: Deployment, detectors: Detectors, switches: LiveSwitches
    ) -> None:
        # Told as a transfer begins and as it ends, of the call so far.
        self.on_routed: Callable[[Routed], None] | None = None
        # Told, once the caller has been listened to, how many seconds of a worker that took.
        self.on_listened: Callable[[float], None] | None = None
        self.lacked_recognition = False
        self._worker_seconds = 0.0
        self._overflow = False
        self._call = call
        self.deployment = deployment
        self._loop = asyncio.get_running_loop()
        self._started = datetime.now(UTC)
        self._line = Line(
            deployment.setup,
            call.dialled,
            self._started,
            switches.closed,
            switches.draw_spot_check(),
            call.caller,
            call.id,
        )
        self._notices = [switches.announcement] if switches.announcement else []
        recorded = self._line.config.call_log.audio
        if recorded:
            self._notices.insert(
                0, Notice(self._line.phrasebook.texts["recording"], deployment.clips["recording"])
            )
        self._recorder = SpeechRecorder(recorded)
        self._detector = Detector(detectors, self._on_speech, self._on_error)
        self._turn_manager: TurnManager | None = None
        self._utterance: PendingUtterance | None = None
        self._work: asyncio.Task[None] | None = None
        self._synthesis: asyncio.Task[None] | None = None
        self._is_paused = False
        self._clips: deque[Clip] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_deadline: float | None = None
        self._turns_logged = 0
        self._origin = self._answered = self._loop.time()
        self._held_at: float | None = None
        self._end_reason = "hung up"
        # The last reply; None if the caller has gone, and an exception if we failed.
        self._ending: asyncio.Future[Reply | None] = self._loop.create_future()

    async def run(self, overflow: bool = False) -> CallRecord:
        """An `overflow` call is one too many to listen to, and goes to the operator."""
        self._overflow = overflow
        call = self._call
        turns: list[Turn] = []
        try:
            if self._notices:
                # With no TurnManager yet, nothing that the caller says or presses is heard or kept.
                call.on_event = self._on_event
                await call.say(*(notice.clip for notice in self._notices))
            if not self._ending.done():
                self._turn_manager = TurnManager(self._opening(), self, self._now())
                turns = self._turn_manager.turns
                self._log_turns(self._turn_manager)
                call.on_event = self._on_event
            reply = await self._ending
        except Exception:
            log.exception("Call %s goes to the operator after an internal error", call.id)
            reply = Conversation(self._line).operator().because(Cause.ERROR)
            turns.append(Turn(self._now(), reply))
            await say(call, self.deployment, *reply.prompts)
        finally:
            self._ending.cancel()
            self._set_timer(None)
            self.new_utterance()
        if self.on_listened:
            self.on_listened(self._worker_seconds)
        record = self._record(turns)
        if not reply or not reply.targets or call.ended:
            return record
        if self.on_routed:
            self.on_routed(
                Routed(
                    replace(record, outcome="pending", target=str(reply.targets[0])), reply.fields, reply.note
                )
            )
        outcome = await hand_over(call, self.deployment, reply)
        record = replace(
            record,
            seconds=self._loop.time() - self._answered,
            outcome=str(outcome.result),
            target=str(outcome.target or reply.targets[0]),
            attempts=outcome.attempts,
        )
        if self.on_routed:
            self.on_routed(Routed(record, reply.fields, reply.note))
        return record

    @property
    def is_conversing(self) -> bool:
        return not (self._overflow or self._ending.done())

    def at_present(self) -> LiveCall:
        reply = self._turn_manager.reply if self._turn_manager else None
        doing = (str(reply.move), reply.services[0] if reply.services else "") if reply else ("greet", "")
        return LiveCall(self._call.caller, self._call.dialled, self._started.timestamp(), *doing)

    def play(self, prompts: tuple[str, ...]) -> None:
        self._recorder.mark()
        self._is_paused = False
        if self._synthesis:
            self._synthesis.cancel()
        if self.deployment.clips.keys() >= set(prompts):
            self._play([self.deployment.clips[name] for name in prompts])
        else:
            self._play([])
            self._synthesis = asyncio.create_task(self._play_when_synthesized(prompts))

    def _play(self, clips: list[Clip]) -> None:
        self._clips = deque(clips)
        self._call.play(*self._clips)
        self._expect_echo()

    async def _play_when_synthesized(self, prompts: tuple[str, ...]) -> None:
        try:
            clips = [await self.deployment.clip(name) for name in prompts]
            if not self._ending.done():
                self._play(clips)
                if self._is_paused:
                    self.pause()
        except Exception as error:
            self._on_error(error)

    def pause(self) -> None:
        self._is_paused = True
        self._call.pause()
        self._detector.expect_echo()

    def resume(self) -> None:
        self._is_paused = False
        self._call.resume(_REWIND_SECONDS)
        self._expect_echo()

    def has_speech_onset(self) -> bool:
        return self._detector.has_speech_onset

    def has_faint_speech(self) -> bool:
        return self._detector.has_faint_speech

    def confirm_voice(self, faint: bool) -> None:
        self._detector.confirm_voice(faint)

    def can_recognize(self) -> bool:
        return self.deployment.pool.can_recognize

    def new_utterance(self) -> None:
        self._recorder.rewind()
        if self._utterance:
            self._worker_seconds += self._utterance.worker_seconds
            self._utterance.close()
            self._utterance = None

    def feed(self, samples: Samples) -> None:
        assert self._turn_manager
        self._utterance = self._utterance or PendingUtterance(
            self.deployment.pool, self._turn_manager.expects, self.deployment.prepared.lexicon
        )
        self._utterance.feed(samples)
        self._recorder.feed(samples)

    def request(self, conclude: bool) -> None:
        def on_heard(heard: Heard | None) -> None:
            if heard:
                self._tell(TurnManager.heard, heard, conclude)
            else:
                self.lacked_recognition = True
                self._tell(TurnManager.recognition_failed)

        assert self._utterance
        self._utterance.request(conclude, on_heard)

    def perform(self, request: object) -> None:
        if self._work:
            self._work.cancel()
        self._work = asyncio.create_task(self._perform(request))

    async def _perform(self, request: object) -> None:
        result = None
        try:
            result = await self.deployment.performers[type(request)](request)
        except Exception:
            log.exception("Call %s goes on without its %s", self._call.id, type(request).__name__)
        self._tell(TurnManager.work_done, result)

    def finish(self, reply: Reply) -> None:
        self._ending.set_result(reply)

    def _record(self, turns: list[Turn]) -> CallRecord:
        call, vocabulary = self._call, self._line.vocabulary
        records = masked_together([TurnRecord.of(turn, vocabulary) for turn in turns], vocabulary)
        if records and self._notices:
            says = " ".join([*(notice.text for notice in self._notices), records[0].says])
            records[0] = replace(records[0], says=says)
        return CallRecord(
            call.id,
            call.sip_call_id,
            call.caller,
            call.dialled,
            self._started.timestamp(),
            self._loop.time() - self._answered,
            self.deployment.model_version,
            tuple(self._recorder.attach(position, turn) for position, turn in enumerate(records)),
            self._turn_manager.false_alarms if self._turn_manager else 0,
            self._end_reason,
            caller_name=NameAddr.parse(call.invite.get("From")).name,
            packet_loss=call.stream.reception.loss,
            jitter_seconds=call.stream.reception.mean_jitter,
        )

    def _opening(self) -> Reply:
        conversation = CallFlow(self._line)
        self.lacked_recognition = self._overflow or not self.deployment.pool.can_recognize
        if self._overflow:
            return conversation.operator().because(Cause.OVERFLOW)
        return conversation.open(not self.lacked_recognition)

    def _now(self) -> float:
        """The dialogue's clock, which stands still while the call is on hold."""
        return (self._loop.time() if self._held_at is None else self._held_at) - self._origin

    def _tell(self, method: Callable[..., None], *arguments: Any) -> None:
        if self._turn_manager is None or self._ending.done():
            return
        try:
            method(self._turn_manager, *arguments, self._now())
            self._set_timer(self._turn_manager.deadline if self._held_at is None else None)
            self._log_turns(self._turn_manager)
        except Exception as error:
            self._on_error(error)

    def _set_timer(self, deadline: float | None) -> None:
        if deadline != self._timer_deadline:
            if self._timer:
                self._timer.cancel()
            self._timer_deadline = deadline
            self._timer = (
                None if deadline is None else self._loop.call_at(self._origin + deadline, self._on_timer)
            )

    def _on_timer(self) -> None:
        self._timer_deadline = None
        self._tell(TurnManager.tick)

    def _on_event(self, event: events.Event) -> None:
        match event:
            case events.Audio(samples):
                if self._turn_manager and self.is_conversing:
                    self._detector.push(samples)
            case events.Digit(key):
                self._tell(TurnManager.key, key)
            case events.Played(clip) if self._clips and clip is self._clips[0]:
                self._clips.popleft()
                if not self._clips:
                    self._tell(TurnManager.played)
            case events.Held() if self._held_at is None:
                self._held_at = self._loop.time()
                self._set_timer(None)
            case events.Resumed() if self._held_at is not None:
                self._origin += self._loop.time() - self._held_at
                self._held_at = None
                self._tell(TurnManager.tick)
            case events.Overdue():
                self._tell(TurnManager.overdue)
            case events.Ended(reason):
                self._end_reason = reason
                if not self._ending.done():
                    self._ending.set_result(None)

    def _on_speech(self, event: Detected) -> None:
        if isinstance(event, segmenter.Speech):
            self._tell(TurnManager.speech, event.samples)
        elif isinstance(event, segmenter.PauseLikely) and self._utterance:
            self._utterance.anticipate()
        elif isinstance(event, segmenter.Paused):
            self._tell(TurnManager.paused)
        elif isinstance(event, FaintSpeech):
            self._tell(TurnManager.faint_speech, event)
        elif isinstance(event, NewVoice):
            self._tell(TurnManager.new_voice)

    def _on_error(self, error: Exception) -> None:
        if not self._ending.done():
            self._ending.set_exception(error)

    def _expect_echo(self) -> None:
        if self._clips:
            samples = np.concatenate([clip.samples for clip in self._clips])
            self._detector.expect_echo(samples[round(self._call.position * RATE) :])

    def _log_turns(self, manager: TurnManager) -> None:
        if self._turns_logged < len(manager.turns) and log.isEnabledFor(logging.DEBUG):
            self._turns_logged = len(manager.turns)
            turn = TurnRecord.of(manager.turns[-1], self._line.vocabulary)
            call: dict[str, object] = {"turn": self._call.id, "dialled": self._call.dialled}
            reply = {"action": turn.action, "says": ",".join(loggable(manager.turns[-1].reply))}
            log.debug(Fields(call | turn.fields() | reply), extra=about(self._call.id))
