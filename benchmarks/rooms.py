"""What is heard behind a caller: other people's talk or a noise, at some level below the caller's voice."""

import io
import random
from dataclasses import dataclass
from functools import cache

import numpy as np
import soundfile

from engine.speech.activity import FRAME, ActivityModel
from engine.speech.audio import RATE, read_audio

USUAL_LEVEL = 10 ** (-20 / 20)  # of a caller's speech, and so of one who says nothing
_activity = cache(ActivityModel)


def voiced_frames(samples):
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return frames, np.array(_activity().over(frames.ravel())) > 0.5


def speech_level(samples):
    """The root mean square of the speech alone."""
    frames, voiced = voiced_frames(samples)
    return float(np.sqrt(np.mean((frames[voiced] if voiced.any() else frames) ** 2)))


@cache
def _talk(data, tuning, trimmed):
    """Each clip at level 1. Trimmed clips follow each other as a newsreader's sentences do."""
    clips = []
    for file in sorted((data / "off_topic" / "audio").glob("*.wav"))[not tuning :: 2]:
        samples = read_audio(file)
        frames, voiced = voiced_frames(samples)
        first, last = np.flatnonzero(voiced)[[0, -1]]
        kept = frames[max(first - 4, 0) : last + 4].ravel() if trimmed else samples
        clips.append(kept / speech_level(samples))
    return clips


@cache
def noises(data, tuning):
    return [
        np.array_split(read_audio(file), 2)[not tuning] for file in sorted((data / "noise").glob("*.wav"))
    ]


@dataclass(frozen=True)
class Room:
    sound: str = ""  # "talk", "occasional talk" or "noise"
    decibels_down: float = 0.0
    gsm: bool = False
    caller_dbfs: float | None = None  # None: as recorded

    def call(self, speech, start: float, after: float, options, seed: str):
        """All that a call sends: `speech` from `start`, and the room until `after` seconds past its end."""
        level = speech_level(speech) if len(speech) else USUAL_LEVEL
        gain = 1.0 if self.caller_dbfs is None else 10 ** (self.caller_dbfs / 20) / level
        samples = np.pad(speech, (int(start * RATE), int(after * RATE)))
        if self.sound:
            source = self._source(options, chance := random.Random(seed))
            behind = np.resize(np.roll(source, chance.randrange(len(source))), len(samples))
            samples = samples + behind * level * 10 ** (-self.decibels_down / 20)
        file = io.BytesIO()
        soundfile.write(
            file, (gain * samples).clip(-1, 1), RATE, "GSM610" if self.gsm else "ULAW", format="WAV"
        )
        file.seek(0)
        return soundfile.read(file, len(samples), dtype="float32")[0]

    def _source(self, options, chance):
        if self.sound == "noise":
            noise = chance.choice(noises(options.data, options.tuning))
            return noise / noise.std()
        return np.concatenate(chance.sample(_talk(options.data, options.tuning, self.sound == "talk"), 25))


ROOMS = {
    "quiet": Room(),
    "soft": Room(caller_dbfs=-47),
    "talk-20": Room("talk", 20),
    "talk-10": Room("talk", 10),
    "occasional-talk-20": Room("occasional talk", 20),
    "occasional-talk-10": Room("occasional talk", 10),
    "noise-10": Room("noise", 10),
    "noise-5-gsm": Room("noise", 5, gsm=True),
}
