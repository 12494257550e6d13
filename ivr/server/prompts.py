"""Turns the phrasebook into audio. Speech is synthesized once and kept, by voice and text."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from engine.errors import CallsteerError
from engine.files import replacing
from engine.model_store import ModelStore
from engine.parallel import map_on_cores
from engine.progress import Progress, silent
from engine.speech.audio import RATE, Samples, read_audio
from engine.speech.synthesis import PROMPT_VOICE, Voice
from ivr.config.setup import Setup

_LEVEL = 10 ** (-20 / 20)  # of speech on a telephone line, relative to full scale
_ANNOUNCEMENT = "announcement.wav"
_PEAK = 0.9
_AUDIBLE = 0.015  # of the peak
_LEAD, _TRAIL = RATE // 100, RATE // 10
_MOST_WAITED_FOR = 200  # prompts to synthesize; about half a minute's work


def render_prompts(
    setup: Setup, progress: Progress = silent, without: Collection[str] = ()
) -> dict[str, Samples]:
    phrasebook = setup.phrasebook
    audio = {name: _recording(path) for name, path in phrasebook.recordings.items()}
    voice_name = setup.voice or PROMPT_VOICE
    texts = {
        name: text for name, text in phrasebook.texts.items() if name not in audio and name not in without
    }
    files = {text: _file(setup.state_folder, voice_name, text) for text in texts.values()}
    spoken = {text: samples for text, file in files.items() if (samples := _kept(file)) is not None}
    if missing := [text for text in files if text not in spoken]:
        voice = Voice(voice_name, ModelStore(setup.engine_settings.models, progress))

        def render(text: str) -> Samples:
            with replacing(files[text]) as file:
                soundfile.write(file, trimmed_and_levelled(voice.speak(text)), RATE, "PCM_16", format="WAV")
            return read_audio(files[text])

        spoken.update(zip(missing, map_on_cores(render, missing, "Rendering prompts", progress), strict=True))
    return audio | {name: spoken[text] for name, text in texts.items()}


def unchanged(before: Setup, now: Setup) -> set[str]:
    """The synthesized prompts that both have alike."""
    old, new = before.phrasebook, now.phrasebook
    alike = old.texts.items() & new.texts.items() if before.voice == now.voice else ()
    return {name for name, _ in alike} - old.recordings.keys() - new.recordings.keys()


def postponable(setup: Setup) -> set[str]:
    """The prompts for single services and targets that have yet to be synthesized, if they are many."""
    phrasebook, voice = setup.phrasebook, setup.voice or PROMPT_VOICE
    missing = {
        name
        for name in phrasebook.texts.keys() - phrasebook.recordings.keys()
        if "." in name and not _file(setup.state_folder, voice, phrasebook.texts[name]).exists()
    }
    return missing if len(missing) > _MOST_WAITED_FOR else set()


def render_text(setup: Setup, text: str) -> Samples:
    """For words that are soon withdrawn, and so are not kept."""
    return trimmed_and_levelled(
        Voice(setup.voice or PROMPT_VOICE, ModelStore(setup.engine_settings.models)).speak(text)
    )


def render_announcement(setup: Setup, text: str) -> Samples:
    """The latest is kept with its words, by which `callsteer call` knows it."""
    samples = render_text(setup, text)
    with (
        suppress(CallsteerError, soundfile.SoundFileError),
        replacing(setup.state_folder / _ANNOUNCEMENT) as file,
        soundfile.SoundFile(file, "w", RATE, 1, "PCM_16", format="WAV") as sound,
    ):
        sound.comment = text
        sound.write(samples)
    return samples


def latest_announcement(setup: Setup) -> dict[str, Samples]:
    """By its words; empty if there has been none."""
    with suppress(soundfile.SoundFileError), soundfile.SoundFile(setup.state_folder / _ANNOUNCEMENT) as sound:
        return {sound.comment: sound.read(dtype="float32")}
    return {}


def _file(state_folder: Path, voice: str, text: str) -> Path:
    return state_folder / "prompts" / (hashlib.sha256(f"{voice}\n{text}".encode()).hexdigest()[:24] + ".wav")


def _kept(file: Path) -> Samples | None:
    try:
        return read_audio(file)
    except CallsteerError:
        return None


def _recording(path: Path) -> Samples:
    samples = read_audio(path)
    if not samples.any():
        raise CallsteerError(f"The recording {path} is silent. Record it again, or remove it.")
    return trimmed_and_levelled(samples)


def trimmed_and_levelled(samples: Samples) -> Samples:
    """At one loudness, without the silence before it that callers would wait through."""
    magnitude = np.abs(samples)
    audible = np.flatnonzero(magnitude > _AUDIBLE * magnitude.max())
    if not len(audible):
        return samples
    gain = min(_LEVEL / np.sqrt(np.mean(samples[audible] ** 2)), _PEAK / magnitude.max())
    kept = np.pad(samples, (0, _TRAIL))[max(0, audible[0] - _LEAD) : audible[-1] + _TRAIL]
    levelled: Samples = (kept * gain).astype(np.float32)
    return levelled
