"""Turn-taking. It is handed events and the time, acts through a CallAudio, and keeps one deadline.

Speech pauses the prompt at once. What it discards depends on what it turns out to be:
- over an announcement, or just after a reply began, it goes on with the utterance before, and the reply
  is made anew from all that was said;
- later, it answers the prompt;
- if it was brief and meant nothing, it never happened, and the prompt resumes.
Faint speech pauses nothing, and counts only if it turns out to be a request or an answer.
A call ends, or outside work begins, only when the last prompt has played out with the caller silent.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.speech.activity import FRAME
from engine.speech.audio import RATE, Samples
from engine.speech.segmenter import PAUSE_FRAMES
from ivr.dialogue.call_audio import CallAudio
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import Conversation, Reply
from ivr.dialogue.details import Expectation
from ivr.dialogue.detection import FaintSpeech
from ivr.dialogue.endpointing import is_meant_for_us, is_noise, second_pass_time, waiting_time
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.understanding import Heard

PAUSE_SECONDS = PAUSE_FRAMES * FRAME / RATE
# For this long into a reply, the caller cannot have heard enough of it to be answering.
GRACE_SECONDS = 1.0
# After this many, a prompt plays to its end and noise counts as an answer, so that a noisy line gets on.
MAX_FALSE_ALARMS = 3
# After this many, the call stays with the keypad.
MAX_RECOGNITION_FAILURES = 3
_WAIT_AFTER_NOISE = 2.0
_LOOK_AGAIN = 0.02


class TurnState(Enum):
    PROMPTING = auto()
    WAITING = auto()  # for the caller to begin
    LISTENING = auto()
    ENDPOINTING = auto()  # the caller has paused
    KEYING = auto()  # between keys
    WORKING = auto()  # outside work is under way
    DONE = auto()


@dataclass(frozen=True)
class Turn:
    """What the caller did, which is nothing for the greeting and for silence, and what they got."""

    time: float
    reply: Reply
    heard: Heard | None = None
    keys: str = ""
    reply_seconds: float | None = None  # from the end of speech
    recognition_seconds: float | None = None  # of that, spent waiting for workers
    taken_back: bool = False


@dataclass
class _Utterance:
    conversation: Conversation  # as it was when the utterance began
    deadline: float
    resumed: bool = False  # after a reply to it had begun
    voiced: float = 0.0  # seconds since it began or was resumed
    segment_start: float = 0.0
    quiet_since: float = 0.0
    requested_at: float = 0.0
    recognition_seconds: float = 0.0
    heard: Heard | None = None
    concluded: bool = False
    cut_short: bool = False


class TurnManager:
    def __init__(self, opening: Reply, audio: CallAudio, now: float) -> None:
        self.turns: list[Turn] = []
        self.false_alarms = 0
        self.deadline: float | None = None
        self.state = TurnState.PROMPTING
        self._settings = opening.next.line.config.dialogue
        self._audio = audio
        self._utterance: _Utterance | None = None
        self._faint: _Utterance | None = None  # while it is being recognized
        self._failures_left = MAX_RECOGNITION_FAILURES
        self._keys = ""
        self._begin(Turn(now, opening))

    @property
    def reply(self) -> Reply:
        return self.turns[-1].reply

    @property
    def expects(self) -> Expectation:
        """Of the speech that is being fed."""
        utterance = self._faint or self._utterance
        return (utterance.conversation if utterance else self.reply.next).expects

    @property
    def is_listening(self) -> bool:
        if self.state is TurnState.PROMPTING:
            return self._interruptible and self._conversation.asked is not Asked.KEY
        if self.state is TurnState.ENDPOINTING and self._utterance and self._utterance.cut_short:
            return False
        return (
            self.state not in (TurnState.KEYING, TurnState.WORKING, TurnState.DONE)
            and self._conversation.asked is not Asked.KEY
        )

    @property
    def _conversation(self) -> Conversation:
        """The keypad menu gives way to speech again once recognition is back."""
        conversation = self.reply.next
        if conversation.asked is Asked.KEY and self._failures_left > 0 and self._audio.can_recognize():
            return replace(conversation, asked=Asked.REQUEST)
        return conversation

    def speech(self, samples: Samples, now: float) -> None:
        if not self.is_listening:
            return
        if self.state is not TurnState.LISTENING:
            self._start_segment(now)
        self._audio.feed(samples)

    def new_voice(self, now: float) -> None:
        """What was taken for the caller so far was somebody in the background."""
        if self.is_listening:
            if self.state is not TurnState.LISTENING:
                self._start_segment(now)
            assert self._utterance
            self._audio.new_utterance()
            self._utterance.voiced, self._utterance.segment_start = 0.0, now
            self.deadline = self._utterance.deadline = now + self._settings.longest_utterance

    def faint_speech(self, speech: FaintSpeech, now: float) -> None:
        quiet_since = now - speech.seconds_ago
        follows_prompt = quiet_since - len(speech.samples) / RATE > self.turns[-1].time - GRACE_SECONDS
        is_asked = self.state in (TurnState.PROMPTING, TurnState.WAITING) and not self.reply.commits
        if follows_prompt and is_asked and self.is_listening:
            self._utterance = None
            self._faint = _Utterance(
                self._conversation, now + self._settings.longest_utterance, quiet_since=quiet_since
            )
            self._audio.new_utterance()
            self._audio.feed(speech.samples)
            self._audio.request(conclude=True)

    def paused(self, now: float) -> None:
        if self.state is TurnState.LISTENING and self._utterance:
            self._end_segment(self._utterance, now - PAUSE_SECONDS, now)

    def heard(self, heard: Heard, concluded: bool, now: float) -> None:
        if faint := self._faint:
            self._faint, reply = None, faint.conversation.hear(heard.decision, heard.details)
            if is_meant_for_us(reply, heard, over_prompt=self._unplayed):
                self._reply(faint, reply, heard, now, faint=True)
        elif self.state is TurnState.ENDPOINTING and (utterance := self._utterance):
            utterance.heard, utterance.concluded = heard, concluded
            utterance.recognition_seconds += now - utterance.requested_at
            self._decide_end_of_turn(utterance, heard, now)

    def recognition_failed(self, now: float) -> None:
        self._faint, utterance = None, self._utterance
        if self.state is not TurnState.ENDPOINTING or utterance is None:
            return
        if utterance.heard:  # only the second pass is missing
            self.heard(utterance.heard, True, now)
        elif self._alarms_left and is_noise(utterance.voiced, self._unplayed and not self.reply.commits):
            self._dismiss(utterance, now)
        else:
            self._failures_left -= 1
            # A request that was understood is not thrown away for want of hearing the rest.
            reply = self.reply if self.reply.commits else self.reply.next.without_recognition()
            self._begin(Turn(now, reply))

    def played(self, now: float) -> None:
        if self.state is not TurnState.PROMPTING:
            return
        self._unplayed = False
        if not self.reply.commits:
            self._utterance = None
            self._input_deadline = now + self._settings.no_input
            self.state, self.deadline = TurnState.WAITING, self._input_deadline
        elif self._interruptible and self._audio.has_speech_onset():
            self.deadline = now + _LOOK_AGAIN
        elif self.reply.work:
            self.state = TurnState.WORKING
            self._audio.perform(self.reply.work.request)
        else:
            self.state = TurnState.DONE
            self._audio.finish(self.reply)

    def work_done(self, result: object, now: float) -> None:
        if self.state is not TurnState.WORKING or not self.reply.work:
            return
        reply = self.reply.work.then(result)
        if reply.ends and self.reply.ends and not reply.prompts:
            # The caller has heard all there is, so it is still the same turn.
            self.turns[-1] = replace(self.turns[-1], reply=replace(reply, prompts=self.reply.prompts))
            self.state = TurnState.DONE
            self._audio.finish(reply)
        else:
            self._begin(Turn(now, reply))

    def key(self, key: str, now: float) -> None:
        if self.state is TurnState.DONE or (self.reply.commits and not self._key_overrides(key)):
            return
        keys = (self._keys if self.state is TurnState.KEYING else "") + key.strip("#")
        if key != "#" and (wait := self.reply.next.key_wait(keys)):
            self._audio.pause()
            self._audio.new_utterance()
            self._faint, self._keys = None, keys
            self.state, self.deadline = TurnState.KEYING, now + wait
        elif keys:  # people end any entry with #
            self._enter(keys, now)

    def overdue(self, now: float) -> None:
        if self.state is not TurnState.DONE:
            reply = self.reply if self.reply.ends else self.reply.next.operator()
            self._begin(Turn(now, reply.because(Cause.OVERDUE)))

    def tick(self, now: float) -> None:
        if self.deadline is None or now < self.deadline:
            return
        self.deadline, utterance = None, self._utterance
        if self.state is TurnState.PROMPTING:
            self.played(now)
        elif self.state is TurnState.WAITING and (self._faint or self._audio.has_faint_speech()):
            self.deadline = now + PAUSE_SECONDS
        elif self.state is TurnState.WAITING:
            self._begin(Turn(now, self._conversation.silence()))
        elif self.state is TurnState.KEYING:
            self._enter(self._keys, now)
        elif self.state is TurnState.LISTENING and utterance:
            utterance.cut_short = True
            self._end_segment(utterance, now, now)
        elif utterance and utterance.heard:
            self._decide_end_of_turn(utterance, utterance.heard, now)

    def _key_overrides(self, key: str) -> bool:
        """Until a transfer is made, the caller can still choose the operator instead."""
        return key == "0" and self.reply.move in (Move.TRANSFER, Move.PERSON, Move.GOODBYE)

    def _enter(self, keys: str, now: float) -> None:
        self._begin(Turn(now, self.reply.next.press(keys), keys=keys))

    def _begin(self, turn: Turn, utterance: _Utterance | None = None) -> None:
        turn = replace(turn, reply=turn.reply.next.with_work(turn.reply))
        self.turns.append(turn)
        self._utterance, self._faint = utterance, None
        if utterance is None:
            self._audio.new_utterance()
        self._interruptible = self._settings.barge_in and (
            not utterance.cut_short if utterance else not turn.reply.commits
        )
        self._alarms_left = MAX_FALSE_ALARMS
        self._unplayed, self._played_seconds, self._playing_since = True, 0.0, turn.time
        self.state, self.deadline = TurnState.PROMPTING, None if turn.reply.prompts else turn.time
        self._audio.play(turn.reply.prompts)

    def _start_segment(self, now: float) -> None:
        self._faint = None
        if self.state is TurnState.PROMPTING:
            self._audio.pause()
            self._played_seconds += now - self._playing_since
            if self._utterance and (self.reply.commits or self._played_seconds < GRACE_SECONDS):
                self._utterance.resumed, self._utterance.voiced = True, 0.0
            else:
                self._utterance = None
        if self._utterance is None:
            self._audio.new_utterance()
            self._utterance = _Utterance(self._conversation, now + self._settings.longest_utterance)
        self._utterance.segment_start, self._utterance.heard = now, None
        self.state, self.deadline = TurnState.LISTENING, self._utterance.deadline

    def _end_segment(self, utterance: _Utterance, quiet_since: float, now: float) -> None:
        utterance.voiced += max(0.0, quiet_since - utterance.segment_start)
        utterance.quiet_since, utterance.requested_at, utterance.recognition_seconds = quiet_since, now, 0.0
        self.state, self.deadline = TurnState.ENDPOINTING, None
        self._audio.request(conclude=utterance.cut_short)

    def _decide_end_of_turn(self, utterance: _Utterance, heard: Heard, now: float) -> None:
        reply = self._reply_to(utterance, heard)
        wait = 0.0 if utterance.cut_short else waiting_time(reply, heard, self._settings)
        due = utterance.quiet_since + wait
        if not (utterance.concluded or reply.settles):
            self.deadline = utterance.quiet_since + second_pass_time(reply, heard, self._settings)
            if now >= self.deadline:
                self.deadline, utterance.requested_at = None, now
                self._audio.request(conclude=True)
        elif now < due:
            self.deadline = due
        elif not utterance.cut_short and self._audio.has_speech_onset():
            self.deadline = now + _LOOK_AGAIN
        elif self._alarms_left and not utterance.cut_short and self._is_false_alarm(utterance, reply):
            self._dismiss(utterance, now)
        else:
            self._reply(utterance, reply, heard, now)

    def _reply(
        self, utterance: _Utterance, reply: Reply, heard: Heard, now: float, faint: bool = False
    ) -> None:
        if utterance.resumed:
            self.turns[-1] = replace(self.turns[-1], taken_back=True)
        if is_meant_for_us(reply, heard, over_prompt=True):
            self._audio.confirm_voice(faint)
        timings = now - utterance.quiet_since, utterance.recognition_seconds
        self._begin(Turn(now, reply, heard, "", *timings), utterance)

    def _reply_to(self, utterance: _Utterance, heard: Heard) -> Reply:
        if self.reply.move is Move.URGENT:
            return self.reply
        reply = utterance.conversation.hear(heard.decision, heard.details)
        objects = utterance.resumed and self.reply.commits and self._played_seconds >= GRACE_SECONDS
        if objects and heard.interjection and reply.move is not Move.URGENT:
            objection = self.reply.next.interject(heard.interjection)
            return (
                replace(objection, private=reply.private, by_name=self.reply.by_name) if objection else reply
            )
        return reply

    def _is_false_alarm(self, utterance: _Utterance, reply: Reply) -> bool:
        changes_nothing = not reply.understood or (utterance.resumed and reply.prompts == self.reply.prompts)
        return changes_nothing and is_noise(utterance.voiced, self._unplayed or self.reply.commits)

    def _dismiss(self, utterance: _Utterance, now: float) -> None:
        self.false_alarms += 1
        self._alarms_left -= 1
        if not utterance.resumed:
            self._utterance = None
        if self._unplayed or self.reply.commits:
            self._interruptible = self._alarms_left > 0
            self.state, self._playing_since = TurnState.PROMPTING, now
            self.deadline = None if self._unplayed else now
            self._audio.resume()
        else:
            self.state, self.deadline = TurnState.WAITING, max(self._input_deadline, now + _WAIT_AFTER_NOISE)
