"""A call without a line or a clock: `route`, `check` and the console's trials all reply through this."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.decision import Decision, NBest
from engine.speech.audio import read_audio
from engine.speech.hint import Hint
from ivr.config.directory import Directory, Person
from ivr.config.wording import Phrase
from ivr.dialogue.call_flow import CallFlow
from ivr.dialogue.conversation import Reply
from ivr.dialogue.details import DetailFinder
from ivr.dialogue.line import Line
from ivr.dialogue.looking_up import from_files
from ivr.dialogue.requests import first_of_two
from ivr.dialogue.understanding import correction

if TYPE_CHECKING:
    from engine.speech.models import SpeechModels


_building = threading.Lock()  # `evaluate` calls from several threads


@lru_cache(2)
def _finder(
    people: tuple[Person, ...], vocabulary: tuple[tuple[str, frozenset[Phrase]], ...], language: str
) -> DetailFinder:
    """By value, since the console sends its line anew with each trial."""
    return DetailFinder(Directory(people), dict(vocabulary), language)


class TextCall:
    def __init__(
        self,
        line: Line,
        route: Callable[..., Decision],
        perform: Callable[[Any], object] | None = None,
        speech_models: "SpeechModels | None" = None,
    ) -> None:
        """`perform` does the outside work that a reply asks for. By default only lookups in files answer.

        With `speech_models`, audio is heard again for names and digits, as on a call.
        """
        self._line, self._route, self._speech_models = line, route, speech_models
        self._perform = perform or partial(from_files, line.setup)
        self._follow(CallFlow(line).open())

    def say(self, said: object) -> Decision:
        """`said` is whatever the router takes: text, an N-best list, an audio file or samples."""
        line, conversation = self._line, self.reply.next
        decision = self._route(said)
        corrected = correction(decision, (), self._route, line.vocabulary)
        decision = corrected or first_of_two(decision, partial(self._route, quick=True), line.vocabulary)
        with _building:
            finder = _finder(
                line.setup.directory.people, tuple(line.vocabulary.items()), line.config.engine.language
            )
        reply = conversation.hear(decision, finder.in_words(decision, conversation.expects))
        if not reply.settles and isinstance(said, Path | np.ndarray):
            details = finder.in_speech(decision, conversation.expects, partial(self._rehear, said))
            reply = conversation.hear(decision, details)
        self._follow(reply)
        return decision

    def press(self, keys: str) -> None:
        """One whole entry, with or without the # that ends it."""
        self._follow(self.reply.next.press(keys.removesuffix("#")))

    def stay_silent(self) -> None:
        self._follow(self.reply.next.silence())

    def _rehear(self, said: Any, hint: Hint) -> NBest:
        if not (models := self._speech_models):
            return ()
        return models.hinted_pass(models.segments(read_audio(said) if isinstance(said, Path) else said), hint)

    def _follow(self, reply: Reply) -> None:
        prompts = reply.prompts
        while (reply := reply.next.with_work(reply)).work:
            reply = reply.work.then(self._perform(reply.work.request))
            prompts += reply.prompts
        self.reply: Reply = reply
        self.says = self._line.phrasebook.text(prompts)
