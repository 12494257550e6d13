"""Real callers (MInDS-14) in simulated rooms, through the whole dialogue on virtual time.

It needs no idle machine and takes a fraction of the time of live_rooms.py, but assumes how long recognition takes.
"""

from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
from live_calls import callers_of, recording
from live_rooms import AFTER_GREETING, AFTER_SPEECH, room_arguments
from rooms import ROOMS
from serving import demo, print_table, share

from engine.progress import bars
from engine.speech import segmenter
from engine.speech.activity import FRAME, ActivityModel
from engine.speech.audio import RATE
from ivr.dialogue.call_flow import CallFlow
from ivr.dialogue.detection import Detector, Detectors, FaintSpeech, NewVoice
from ivr.dialogue.end_of_turn import Cues
from ivr.dialogue.line import Line
from ivr.dialogue.moves import Move
from ivr.dialogue.turns import TurnManager
from ivr.dialogue.understanding import Interpreter
from ivr.server.prompts import render_prompts

# Typical seconds for a first and a second pass, and for audio to get in and out.
FIRST_PASS, SECOND_PASS, TRANSPORT = 0.03, 0.25, 0.04
STEP = FRAME / RATE


class ReplayedCall:
    """A CallAudio whose clock is the audio that it is given."""

    def __init__(self, setup, router, clips, cues, detectors):
        self.now, self.ended, self.greeting_paused = 0.0, False, False
        self._new_interpreter = lambda: Interpreter(router, setup.vocabulary, cues)
        self._clips, self._detectors = clips, detectors
        self._detector = Detector(detectors, self._on_speech, self._on_error)
        self._interpreter = self._answer = None
        self.manager = TurnManager(CallFlow(Line(setup, "", datetime.now(UTC))).open(), self, 0.0)

    def run(self, samples):
        for frame in samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME):
            self.now += STEP
            if self._playing:
                self._prompt = self._prompt[FRAME:]
                if not len(self._prompt):
                    self._playing = False
                    self.manager.played(self.now)
            self._detector.push(frame)
            self._detectors.listen()
            if self._answer and self._answer[0] <= self.now:
                conclude, self._answer = self._answer[1], None
                heard = self._interpreter.conclude() if conclude else self._interpreter.decide()
                self.manager.heard(heard, conclude, self.now)
            self.manager.tick(self.now)
            if self.ended:
                break
        return self

    def play(self, prompts):
        self._prompt = np.concatenate([self._clips[name] for name in prompts])
        self.resume()

    def pause(self):
        self._playing = False
        self.greeting_paused |= len(self.manager.turns) == 1
        self._detector.expect_echo()

    def resume(self):
        self._playing = True
        self._detector.expect_echo(self._prompt)

    def has_speech_onset(self):
        return self._detector.has_speech_onset

    def has_faint_speech(self):
        return self._detector.has_faint_speech

    def confirm_voice(self, faint):
        self._detector.confirm_voice(faint)

    def can_recognize(self):
        return True

    def new_utterance(self):
        self._interpreter = self._answer = None

    def feed(self, samples):
        self._interpreter, self._answer = self._interpreter or self._new_interpreter(), None
        self._interpreter.feed(samples)

    def request(self, conclude):
        self._answer = self.now + (SECOND_PASS if conclude else FIRST_PASS), conclude

    def finish(self, reply):
        self.ended = True

    def _on_speech(self, event):
        match event:
            case segmenter.Speech(samples):
                self.manager.speech(samples, self.now)
            case segmenter.Paused():
                self.manager.paused(self.now)
            case FaintSpeech():
                self.manager.faint_speech(event, self.now)
            case NewVoice():
                self.manager.new_voice(self.now)

    def _on_error(self, error):
        raise error


@dataclass
class Outcome:
    call: ReplayedCall
    label: str
    speech_start: float
    speech_end: float

    @property
    def replies(self):
        """Those since the caller began, up to the first that stood after they had finished."""
        turns = [turn for turn in self.call.manager.turns if turn.heard and turn.time > self.speech_start]
        last = (i for i, turn in enumerate(turns) if turn.time > self.speech_end and not turn.taken_back)
        return turns[: next(last, len(turns)) + 1]


def replay(new_call, room, row, options, greeting_seconds):
    speech, speech_end = recording(row)
    start = greeting_seconds + AFTER_GREETING if options.start is None else options.start
    call = new_call().run(room.call(speech, start, AFTER_SPEECH, options, row["audio"].name))
    spoken = float(row["speech_end"]) - float(row["speech_start"])
    return Outcome(call, row["label"], start + speech_end - spoken, start + speech_end)


def measures(outcomes):
    total, answered = len(outcomes), [o for o in outcomes if o.replies]
    transfers = [o for o in answered if o.replies[-1].reply.move is Move.TRANSFER]
    wrong = sum(o.replies[-1].reply.services != (o.label,) for o in transfers)
    early = [o for o in answered if o.replies[0].time < o.speech_end]
    waits = [o.replies[-1].time + TRANSPORT - o.speech_end for o in answered if o not in early]
    return {
        "Transferred rightly": share(len(transfers) - wrong, total),
        "Wrong, of those transferred": share(wrong, len(transfers)),
        "Best service right": share(sum(o.replies[-1].heard.decision.service == o.label for o in answered), total),
        "Talked over": share(len(early), total),
        "Median / 90th percentile reply, ms": " / ".join(f"{1000 * w:,.0f}" for w in np.percentile(waits, [50, 90])),
        "Greeting paused": share(sum(o.call.greeting_paused for o in outcomes), total),
        "No reply": total - len(answered),
    }  # fmt: skip


def main():
    parser = room_arguments(__doc__)
    parser.add_argument("--start", type=float, metavar="SECONDS", help="to begin over the greeting")
    options = parser.parse_args()
    setup, (_, rows) = demo(), callers_of(options)
    clips, cues = render_prompts(setup, bars), Cues(setup.vocabulary, setup.router(bars).sentences)
    parts = setup, setup.router(bars), clips, cues, Detectors(ActivityModel())
    table = []
    for name in options.rooms:
        greeting = len(clips["greeting"]) / RATE
        found = measures(
            [replay(lambda: ReplayedCall(*parts), ROOMS[name], r, options, greeting) for r in rows]
        )
        table.append([name, *found.values()])
    print_table(["Room", *found], table)


if __name__ == "__main__":
    main()
