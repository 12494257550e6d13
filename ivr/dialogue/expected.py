"""Expected conversations: conversations.yaml, played in text against the real router and dialogue."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, NamedTuple, Self
from zoneinfo import ZoneInfo

from pydantic import Field, PlainValidator, model_validator

from engine.decision import Decision
from ivr.config.base import OneOrMore, Section, Text, matching
from ivr.config.document import Document, Location, suggestion
from ivr.config.setup import Setup, lookup_choices
from ivr.dialogue.conversation import Reply
from ivr.dialogue.line import Line, open_line
from ivr.dialogue.looking_up import from_files
from ivr.dialogue.moves import Move
from ivr.dialogue.text_call import TextCall

Route = Callable[..., Decision]


def _moment(text: object) -> datetime:
    try:
        return datetime.fromisoformat(str(text))
    except ValueError:
        raise ValueError(f"{text!r} is not a time. Write it like 2027-03-01 09:30") from None


class ExpectedStep(Section):
    """What the caller does, and what should follow. With only the latter, it is about the greeting."""

    say: Text | None = None
    press: Annotated[str, matching(r"[0-9]{1,30}#?|[*]", "is not on a keypad. Press digits, or *")] | None = (
        None
    )
    silence: bool = False
    expect: Move | None = None
    service: OneOrMore[str] | None = None
    extension: str | None = None
    hears: str | None = None
    fields: dict[str, str] | None = None
    note: str | None = None

    @model_validator(mode="after")
    def _one_deed(self) -> Self:
        if sum(map(bool, (self.say, self.press, self.silence))) > 1:
            raise ValueError("a step takes one of say, press and silence. Split it in two")
        return self

    def mismatches(self, reply: Reply, said: str) -> Iterator[str]:
        if self.expect and reply.move is not self.expect:
            yield str(self.expect)
        if self.service and set(self.service) != set(reply.services):
            yield f"service {' or '.join(self.service)}"
        if self.extension and self.extension not in map(str, reply.targets[:1]):
            yield f"extension {self.extension}"
        if self.fields is not None and self.fields != reply.fields:
            yield f"the fields {self.fields}, not {dict(reply.fields)}"
        if self.note and self.note.casefold() not in reply.note.casefold():
            yield f"a note with {self.note!r}"
        if self.hears and self.hears.casefold() not in said.casefold():
            yield f"to hear {self.hears!r}"


class ExpectedConversation(Section):
    dialled: str = ""
    caller: str = ""
    lookup: dict[str, str] = Field(default_factory=dict)  # what a URL answers, since none is asked
    at: Annotated[datetime, PlainValidator(_moment)] | None = None
    steps: OneOrMore[ExpectedStep] = Field(min_length=1)


class CheckResult(NamedTuple):
    name: str
    failure: str | None  # with the file and line


class ExpectedConversations:
    def __init__(self, setup: Setup) -> None:
        # A service that is closed for now is checked as it will be when it reopens.
        reopened = {
            label: own.model_copy(update={"closed": None}) for label, own in setup.config.services.items()
        }
        self._setup = replace(setup, config=setup.config.model_copy(update={"services": reopened}))
        self._document = Document(setup.conversations_path)
        self._conversations = self._document.validate(dict[str, ExpectedConversation], empty={})
        services = setup.config.services
        if unknown := [
            ((name, "steps", index, "service"), f"{label!r} is not a service. {suggestion(label, services)}")
            for name, expected in self._conversations.items()
            for index, step in enumerate(expected.steps)
            for label in step.service or ()
            if label not in services
        ]:
            raise self._document.error(*unknown)

    def run(self, route: Route) -> list[CheckResult]:
        return [
            CheckResult(name, self._failure(name, expected, route))
            for name, expected in self._conversations.items()
        ]

    def _failure(self, name: str, expected: ExpectedConversation, route: Route) -> str | None:
        try:
            answer = lookup_choices(self._setup.config, self._setup.directory).advice(expected.lookup)
        except ValueError as error:
            return self._at((name, "lookup"), str(error))
        call = TextCall(self._line(expected), route, lambda query: from_files(self._setup, query, answer))
        for index, step in enumerate(expected.steps):
            place: Location = (name, "steps", index)
            if call.reply.ends and (step.say or step.press or step.silence):
                return self._at(place, f"the call is already over: {self._describe(call)}")
            if step.say:
                call.say(step.say)
            elif step.press:
                call.press(step.press)
            elif step.silence:
                call.stay_silent()
            if wanted := list(step.mismatches(call.reply, call.says)):
                return self._at(place, f"expected {', '.join(wanted)}, but got {self._describe(call)}")
        return None

    def _line(self, expected: ExpectedConversation) -> Line:
        if expected.at:
            zone = Line(self._setup, expected.dialled, datetime.now(UTC)).time_zone
            moment = (
                expected.at if expected.at.tzinfo else expected.at.replace(tzinfo=ZoneInfo(zone or "UTC"))
            )
            return Line(self._setup, expected.dialled, moment, caller=expected.caller)
        return open_line(self._setup, expected.dialled, expected.caller)

    @staticmethod
    def _describe(call: TextCall) -> str:
        reply = call.reply
        about = f" ({' or '.join(reply.services)})" if reply.services else ""
        target = f" to {reply.targets[0]}" if reply.targets else ""
        return f'{reply.move}{about}{target}: "{call.says}"'

    def _at(self, place: Location, problem: str) -> str:
        return f"{self._document.path}, line {self._document.line(place)}: {problem}"
