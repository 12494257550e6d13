"""Cuts a queue of clips into payloads."""

from collections import deque
from collections.abc import Callable
from functools import cache

from engine.speech.audio import RATE
from ivr.media.clip import Clip
from ivr.media.codecs import Codec
from ivr.media.tones import SILENCE


@cache
def _silence(codec: Codec, size: int) -> bytes:
    return SILENCE.encoded(codec)[:size]


class Player:
    def __init__(self) -> None:
        self.on_played: Callable[[Clip], None] = lambda clip: None
        self.paused = False
        self.started_at = 0.0
        """When the first packet of the latest clip was taken."""
        self.queue: deque[Clip] = deque()
        self._offset = 0
        self._loop = False

    @property
    def position(self) -> float:
        return self._offset / RATE

    def play(self, *clips: Clip, loop: bool = False) -> None:
        """Replaces whatever is playing."""
        self.queue = deque(clips)
        self._offset = 0
        self._loop = loop
        self.paused = False

    def resume(self, rewind: float = 0.0) -> None:
        self._offset = max(0, self._offset - round(rewind * RATE))
        self.paused = False

    def send_next(self, size: int, codec: Codec, now: float, send: Callable[[bytes], None]) -> None:
        """Sends one payload, of silence if nothing is playing, and only then reports a clip that it ended."""
        if self.paused or not self.queue:
            send(_silence(codec, size))
            return
        clip = self.queue[0]
        if not self._offset:
            self.started_at = now
        encoded = clip.encoded(codec)
        payload = encoded[self._offset : self._offset + size]
        self._offset += size
        if self._offset < len(encoded):
            send(payload)
            return
        send(payload + _silence(codec, size - len(payload)))
        self._offset = 0
        if not self._loop:
            self.on_played(self.queue.popleft())
