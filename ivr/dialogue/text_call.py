"""A call without a line or a clock: `route`, `check` and the console's trials all reply through this."""

from collections.abc import Callable
from typing import Any

from engine.decision import Decision
from ivr.dialogue.conversation import Conversation, Reply
from ivr.dialogue.line import Line
from ivr.dialogue.requests import first_of_two
from ivr.dialogue.understanding import correction


class TextCall:
    def __init__(
        self, line: Line, route: Callable[[Any], Decision], perform: Callable[[Any], object] = lambda _: None
    ) -> None:
        """`perform` does the outside work that a reply asks for. By default all of it fails."""
        self._line, self._route, self._perform = line, route, perform
        self._follow(Conversation(line).open())

    def say(self, said: object) -> Decision:
        """`said` is whatever the router takes: text, an audio file or samples."""
        decision = self._route(said)
        corrected = correction(decision, (), self._route, self._line.vocabulary)
        decision = corrected or first_of_two(decision, self._route, self._line.vocabulary)
        self._follow(self.reply.next.hear(decision))
        return decision

    def press(self, keys: str) -> None:
        self._follow(self.reply.next.press(keys))

    def stay_silent(self) -> None:
        self._follow(self.reply.next.silence())

    def _follow(self, reply: Reply) -> None:
        prompts = reply.prompts
        while reply.work:
            reply = reply.work.then(self._perform(reply.work.request))
            prompts += reply.prompts
        self.reply: Reply = reply
        self.says = self._line.phrasebook.text(prompts)
