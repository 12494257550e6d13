"""Tells the caller's voice from talk in the background, by level. It is handed voiced frames only.

- A voice far below the caller's is background.
- So is one that talks on over our prompts without being loud, until it proves otherwise.
- What passed for the echo of a prompt was such a voice if it runs on into speech that is no echo.
- A voice well above the one heard so far is the caller's, and makes that one background.

Levels are in dBFS. A voice's level is that of its louder syllables.
"""

import math
from collections import deque

from engine.speech.activity import FRAME
from engine.speech.audio import Samples

# Until the caller has been heard, what it takes to pause a prompt. A voice that was there when we answered
# needs more.
LOUD, LOUD_FROM_THE_START = -24.0, -19.0
_START_FRAMES = 20
# To begin a segment, and to keep it going.
BELOW_CALLER = (14.0, 17.0)
ABOVE_BACKGROUND = (4.0, 1.5)
NEAREST_TO_CALLER = (4.0, 7.0)  # however loud the background
# Added to the margin above a voice, divided by the frames heard of it: its loudest may be still to come.
UNCERTAINTY = 80.0
TAKEOVER = 10.0  # above a voice that was taken for the caller's
SOFT_FRAMES = (10, 3)  # usually, and with a background that is far below the caller
_FAR = 15.0

_LEAST_FRAMES, _MOST_FRAMES = 14, 160
_LAG_FRAMES = 4  # so that a louder voice is compared with what was there before it
_RUNS_ON_FRAMES = 16
_PERSISTENT_FRAMES = 150
_FORGOTTEN_AFTER_FRAMES = 60  # of prompts with nobody talking


class VoiceLevel:
    def __init__(self) -> None:
        self.level: float | None = None
        self.frames = 0
        self._latest: deque[float] = deque(maxlen=_MOST_FRAMES)

    def add(self, level: float) -> None:
        self._latest.append(level)
        self.frames += 1
        if self.frames >= _LEAST_FRAMES and self.frames % _LAG_FRAMES == _LEAST_FRAMES % _LAG_FRAMES:
            levels = sorted(list(self._latest)[:-_LAG_FRAMES])
            self.level = levels[len(levels) * 9 // 10]

    def above(self, margin: float) -> float:
        """The level from which a frame is another voice's."""
        return -math.inf if self.level is None else self.level + margin + UNCERTAINTY / self.frames


class Foreground:
    def __init__(self) -> None:
        self.level = -math.inf  # of the latest voiced frame
        self._energy = 0.0
        self._caller, self._background = VoiceLevel(), VoiceLevel()
        self._confirmed = False
        self._echo, self._echo_position = VoiceLevel(), 0
        self._loud = LOUD
        self.from_the_start = False  # whether a voice was there when we answered
        self._position = self._undisturbed_frames = 0

    @property
    def knows_a_voice(self) -> bool:
        return self._caller.level is not None or self._background.level is not None

    @property
    def has_persistent_background(self) -> bool:
        return self._background.frames >= _PERSISTENT_FRAMES

    @property
    def background_frames(self) -> int:
        return self._background.frames + self._echo.frames

    @property
    def soft_frames(self) -> int:
        """For how many voiced frames below the threshold a segment goes on, since words have soft parts."""
        caller, background = self._caller.level, self._background.level
        is_far = caller is not None and background is not None and caller - background > _FAR
        return SOFT_FRAMES[is_far]

    def measure(self, frame: Samples, position: int) -> None:
        """`position` counts the call's frames."""
        self._energy = (self._energy + float(frame.dot(frame)) / FRAME) / 2
        self.level = 10 * math.log10(self._energy + 1e-10)
        self._position = position
        self.from_the_start |= position < _START_FRAMES

    def threshold(self, in_segment: bool, over_prompt: bool = False) -> float:
        """The level from which a frame is the caller's."""
        caller, background = self._caller.level, self._background.above(ABOVE_BACKGROUND[in_segment])
        if caller is None:
            return max(background, self._loud) if over_prompt else background
        return max(caller - BELOW_CALLER[in_segment], min(background, caller - NEAREST_TO_CALLER[in_segment]))

    def add_to_caller(self) -> bool:
        """Whether a new voice takes over with this frame."""
        caller = self._caller
        takes_over = not self._confirmed and caller.level is not None and self.level >= caller.above(TAKEOVER)
        if takes_over:
            self._background, self._caller = caller, VoiceLevel()
        self._caller.add(self.level)
        return takes_over

    def add_to_background(self) -> None:
        self._background.add(self.level)
        self._undisturbed_frames = 0

    def add_to_echo(self) -> None:
        self._echo.add(self.level)
        self._echo_position, self._undisturbed_frames = self._position, 0

    def end_echo(self) -> None:
        """The latest frame is no echo."""
        if self._position < _START_FRAMES:
            self._loud = LOUD_FROM_THE_START
        if self._echo.frames:
            echo, self._echo = self._echo, VoiceLevel()
            if (
                self._position - self._echo_position <= _RUNS_ON_FRAMES
                and echo.frames > self._background.frames
            ):
                echo.frames = min(echo.frames, _PERSISTENT_FRAMES // 2)  # it may have been an echo after all
                self._background = echo

    def note_undisturbed_prompt(self) -> None:
        """Callers fall silent for a prompt, and a television does not."""
        self._undisturbed_frames += 1
        if self._undisturbed_frames == _FORGOTTEN_AFTER_FRAMES:
            self._background, self._loud, self.from_the_start = VoiceLevel(), LOUD, False

    def confirm(self, faint: bool) -> None:
        """The voice last heard made sense, so it is the caller's, even if it was `faint`."""
        self._confirmed = True
        if faint:
            self._caller, self._background = self._background, VoiceLevel()
