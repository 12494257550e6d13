"""What turn-taking needs of a call."""

from typing import Protocol

from engine.speech.audio import Samples
from ivr.dialogue.conversation import Reply


class CallAudio(Protocol):
    def play(self, prompts: tuple[str, ...]) -> None:
        """In place of whatever plays. Answered by `TurnManager.played`."""

    def pause(self) -> None: ...

    def resume(self) -> None: ...

    def has_speech_onset(self) -> bool:
        """Whether the caller may be starting to speak, which will be known within a frame or two."""

    def has_faint_speech(self) -> bool:
        """Whether `TurnManager.faint_speech` may soon be called."""

    def confirm_voice(self, faint: bool) -> None:
        """The latest utterance was the caller's."""

    def can_recognize(self) -> bool: ...

    def new_utterance(self) -> None:
        """Forget the speech so far, and any request about it."""

    def feed(self, samples: Samples) -> None:
        """More speech, which also withdraws a request that is still open."""

    def request(self, conclude: bool) -> None:
        """Answered by `TurnManager.heard` or `TurnManager.recognition_failed`."""

    def perform(self, request: object) -> None:
        """Answered by `TurnManager.work_done`."""

    def finish(self, reply: Reply) -> None: ...
