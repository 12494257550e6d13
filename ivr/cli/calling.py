"""`call`: a softphone that speaks its turns, and writes down what it hears."""

import asyncio
import contextlib
import re
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from engine.errors import CallsteerError
from engine.model_store import ModelStore
from engine.progress import bars
from engine.settings import Settings
from engine.speech.audio import RATE, Samples, read_audio
from engine.speech.recognizer import open_recognizer, recognize
from engine.speech.synthesis import Voice
from ivr.cli import output
from ivr.config.setup import Setup, load_setup
from ivr.config.sip import SipSettings
from ivr.net.address import HostPort, Uri, is_loopback
from ivr.server.prompts import latest_announcement, render_prompts
from ivr.softphone.call import PhoneCall
from ivr.softphone.phone import Softphone

CALLER_VOICE = "en_US-john-medium"
_PROMPT_OVER = 0.9  # seconds of quiet; longer than a pause between its sentences
_MARGIN = 0.4  # seconds before a sound that may hold its soft beginning
_SAME = 0.9  # correlation
_TRANSFER_SECONDS = 2.0
_AUDIBLE = 0.01  # of full scale
_SHORTEST_SPEECH = RATE // 8  # audible samples; fewer are the edge of a prompt, or a click

Turn = tuple[str, Samples | str]  # how it is shown; the audio, or the keys


def call(uri: str | None, turns: list[tuple[str, str]], path: Path, trace_sip: bool) -> None:
    """`turns` are the options `say`, `wav` and `press` with their values."""
    setup = load_setup(path) if path.exists() or path != Path("config.yaml") else None
    settings = setup.engine_settings if setup else Settings()
    store = ModelStore(settings.models, bars)
    voice = Voice((setup and setup.voice) or CALLER_VOICE, store) if "say" in dict(turns) else None
    script: list[Turn] = []
    for kind, value in turns:
        if kind == "press":
            if not re.fullmatch(r"[0-9*#]+", value):
                raise CallsteerError(f"{value!r} is not on a keypad. Use 0 to 9, * and #.")
            script.append((f"(presses {value})", value))
        elif kind == "wav":
            script.append((f"(plays {value})", read_audio(Path(value))))
        else:
            script.append((value, voice.speak(value)) if voice and value.strip() else ("(says nothing)", ""))
    asyncio.run(_converse(_address(uri, setup), script, _Transcriber(setup, settings, store), trace_sip))


def _address(uri: str | None, setup: Setup | None) -> str:
    if uri and re.search("[:@]", uri):
        return uri if re.match("sips?:", uri, re.IGNORECASE) else f"sip:{uri}"
    listen = (setup.config.sip if setup else SipSettings()).listen
    local = HostPort({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listen.host, listen.host), listen.port)
    return f"sip:{uri or 'callsteer'}@{local}"


async def _phone_for(uri: str, trace_sip: bool) -> Softphone:
    try:
        host = Uri.parse(uri).host
    except ValueError as error:
        raise CallsteerError(f"Cannot dial {uri}: {error}.") from error
    if ":" in host:
        listen = "[::1]:0" if is_loopback(host) else "[::]:0"
    else:
        listen = "127.0.0.1:0" if is_loopback(host) else "0.0.0.0:0"
    return await Softphone.start(listen, trace=output.trace if trace_sip else None)


async def _converse(uri: str, script: list[Turn], transcribe: "_Transcriber", trace_sip: bool) -> None:
    phone = await _phone_for(uri, trace_sip)
    try:
        print(f"Calling {uri}", flush=True)
        line = await phone.dial(uri)
        since = 0.0
        for shown, deed in (*script, ("", "")):
            if (heard := await _listen(line, since)) is not None:
                print(f"  Callsteer:  {await asyncio.to_thread(transcribe, heard)}", flush=True)
            since = time.monotonic()
            if line.ended or line.referred_to or not shown:
                break
            print(f"  You:        {shown}", flush=True)
            if isinstance(deed, str):
                for key in deed:
                    await line.press(key)
            else:
                await line.say(deed)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(line.wait_ended(), _TRANSFER_SECONDS)
        if line.referred_to:
            print(f"Transferred to {line.referred_to}")
        else:
            print("The call was ended by the other side." if line.ended else "You hung up.")
    finally:
        await phone.close()


async def _listen(line: PhoneCall, since: float) -> Samples | None:
    """What the other side says next, up to where it falls quiet."""
    if await line.wait_for_sound(since) is None:
        return None
    while not line.ended and time.monotonic() < line.sounds[-1].end + _PROMPT_OVER:
        await asyncio.sleep(0.05)
    # Back to the last long silence, which leaves out a reply that was taken back.
    sounds = [sound for sound in line.sounds if sound.end > since]
    gaps = [later.start for earlier, later in pairwise(sounds) if later.start - earlier.end > _PROMPT_OVER]
    start = max(gaps, default=sounds[0].start) - _MARGIN
    return np.concatenate([packet.samples for packet in line.heard if packet.time >= start])


class _Transcriber:
    """Our own prompts are known by their sound, and shown word for word. Anything else is recognized."""

    def __init__(self, setup: Setup | None, settings: Settings, store: ModelStore) -> None:
        rendered = render_prompts(setup, bars) if setup and setup.state_folder.exists() else {}
        self._known = {setup.phrasebook.texts[name]: rendered[name] for name in rendered} if setup else {}
        self._known |= latest_announcement(setup) if setup else {}
        self._recognizer = open_recognizer(settings.recognizer, store, 1)

    def __call__(self, heard: Samples) -> str:
        # Room for the longest prompt after the last sample, or it would wrap round and match the first.
        size = 1 << (2 * len(heard) + RATE).bit_length()
        spectrum, energy = np.fft.rfft(heard, size), np.cumsum(np.pad(heard, (1, size)) ** 2, dtype=float)
        found = []
        for text, prompt in self._known.items():
            if len(prompt) < len(heard) + RATE:
                likeness = np.fft.irfft(spectrum * np.fft.rfft(prompt, size).conj())[: len(heard)]
                power = (energy[len(prompt) :][: len(heard)] - energy[: len(heard)]) * (prompt @ prompt)
                # A digit may be there more than once.
                starts = np.flatnonzero(likeness > _SAME * np.sqrt(np.maximum(power, 0)) + _AUDIBLE)
                firsts = starts[np.diff(starts, prepend=-len(prompt)) > len(prompt) // 2]
                found += [(at, at + len(prompt), text) for at in firsts.tolist()]
        said, position = [], 0
        for start, end, text in [*sorted(found), (len(heard), len(heard), "")]:
            if end > position + _SHORTEST_SPEECH or not text:  # else it is a part of the prompt before
                said += [self._recognized(heard[position:start]), text]
                position = end
        return " ".join(filter(None, said)) or "(no words)"

    def _recognized(self, samples: Samples) -> str:
        if np.count_nonzero(np.abs(samples) > _AUDIBLE) < _SHORTEST_SPEECH:
            return ""
        nbest = recognize(self._recognizer, np.trim_zeros(samples))
        return nbest[0].text if nbest else ""
