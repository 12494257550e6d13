"""The sections of config.yaml."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from engine.decision import OUT_OF_SCOPE
from engine.labelled import label_key
from engine.library.topics import find_topic
from engine.settings import Settings
from ivr.config.base import ExistingFile, OneOrMore, Section, Text, matching
from ivr.config.call_log import CallLogSettings
from ivr.config.console import ConsoleSettings, WebhookSettings
from ivr.config.directory import DirectorySettings, ExtensionPattern
from ivr.config.document import Location, suggestion
from ivr.config.fields import FieldName, NumberField
from ivr.config.hours import Hours
from ivr.config.like import Like, is_topic_name, named_topics
from ivr.config.lookups import CALLER, SERVICE, Lookup
from ivr.config.sip import SipSettings
from ivr.config.targets import Target, Targets

Problem = tuple[Location, str]


def dialled_form(number: str) -> str:
    """Carriers differ on the plus sign, and people space numbers out."""
    return re.sub(r"[\s()+.-]", "", number).lower()


class Service(Section):
    extension: Targets | None = None
    name: Text | None = None
    examples: OneOrMore[Text] = ()
    like: Like = ()
    key: (
        Annotated[str, matching("[1-9][0-9]?", "is not a key. Choose one from 1 to 99; 0 is the operator's")]
        | None
    ) = None
    message: Text | None = None
    collect: OneOrMore[str] = ()  # fields
    hours: Hours | None = None
    closed: Text | None = None  # what callers hear, for as long as it is closed whatever its hours


class Urgent(Section):
    phrases: OneOrMore[Text] = Field(min_length=1)
    extension: Targets
    message: Text | None = None


class Number(Section):
    """What differs for callers who dialled this number."""

    greeting: Text | None = None
    operator: Targets | None = None
    hours: Hours | None = None
    services: OneOrMore[str] | None = Field(default=None, min_length=1)


class DialogueSettings(Section):
    """Times are in seconds."""

    tries: int = Field(default=3, ge=1, le=10)
    no_input: float = Field(default=5.0, ge=1, le=60)
    end_of_speech: float = Field(default=1.0, ge=0.2, le=10)
    unfinished_speech: float = Field(default=2.0, ge=0.2, le=10)
    early_replies: bool = True
    barge_in: bool = True
    longest_utterance: float = Field(default=30.0, ge=2, le=120)
    between_keys: float = Field(default=2.0, ge=0.5, le=10)
    between_digits: float = Field(default=3.0, ge=0.5, le=15)


class RecognitionSettings(Section):
    workers: int | None = Field(default=None, ge=1, le=256)  # None: one for each core, up to a limit
    deadline: float = Field(default=2.0, ge=0.2, le=60)
    max_callers: int | None = Field(default=None, ge=1)  # None: only the measured limit applies
    overflow: Literal["operator", "refuse"] = "operator"


class LearningSettings(Section):
    spot_checks: bool = True
    retrain: bool = True
    timeout: float = Field(default=1800, ge=1, le=86_400)  # seconds, of a training beside calls


class Config(Section):
    sip: SipSettings = Field(default_factory=SipSettings)
    operator: Targets
    max_misroute_rate: float = Field(default=0.02, gt=0, lt=1)
    services: dict[Text, Service] = Field(min_length=1)
    training: OneOrMore[ExistingFile] = ()
    voice: str | None = None  # None: the engine's choice
    prompts: dict[str, OneOrMore[Text]] = Field(default_factory=dict)  # over prompts/prompts.yaml
    hours: Hours = Field(default_factory=Hours)
    urgent: OneOrMore[Urgent] = ()
    numbers: dict[str, Number] = Field(default_factory=dict)
    directory: DirectorySettings | None = None
    dial_extensions: OneOrMore[ExtensionPattern] = ()
    fields: dict[FieldName, NumberField] = Field(default_factory=dict)
    lookups: OneOrMore[Lookup] = ()
    dialogue: DialogueSettings = Field(default_factory=DialogueSettings)
    recognition: RecognitionSettings = Field(default_factory=RecognitionSettings)
    engine: Settings = Field(default_factory=Settings)
    console: ConsoleSettings = Field(default_factory=ConsoleSettings)
    # Validated, so that its default folder is found beside the file.
    call_log: CallLogSettings = Field(default={}, validate_default=True)
    learning: LearningSettings = Field(default_factory=LearningSettings)
    webhook: WebhookSettings | None = None

    def spoken_name(self, service: str) -> str:
        named = named_topics(self.services[service].like)
        topic = find_topic(named[0]) if len(named) == 1 else None
        return self.services[service].name or (topic.name if topic else service.replace("_", " "))

    def is_in_library(self, service: str) -> bool:
        """Whether it can do without examples."""
        like = self.services[service].like
        return bool(named_topics(like)) or (not like and is_topic_name(self.spoken_name(service)))

    def all_targets(self) -> list[Target]:
        groups = [
            self.operator,
            *(service.extension for service in self.services.values()),
            *(urgent.extension for urgent in self.urgent),
            *(number.operator for number in self.numbers.values()),
            *(hours.after_hours for _, hours in self._all_hours()),
            *(lookup.extensions for lookup in self.lookups),
        ]
        return [target for group in groups for target in group or ()]

    def problems(self) -> Iterator[Problem]:
        """The mistakes that no single section shows."""
        yield from self._service_problems()
        yield from self._number_problems()
        yield from self._field_problems()
        for name in {"max_misroute_rate", "services"} & self.engine.model_fields_set:
            yield ("engine", name), "this belongs at the top level. Move it there."
        for location, hours in self._all_hours():
            if (hours.open is not None or hours.holidays) and not hours.within(self.hours).time_zone:
                yield location, "hours need a time zone. Add one, such as `time_zone: Europe/London`."

    def _service_problems(self) -> Iterator[Problem]:
        keys: dict[str, str] = {}
        labels: dict[str, str] = {}
        borrowers: dict[str, str] = {}
        for name, service in self.services.items():
            if (first := labels.setdefault(label_key(name), name)) != name:
                yield ("services", name), f"this differs from {first} only in spelling. Choose another name."
            if label_key(name) == OUT_OF_SCOPE:
                yield ("services", name), "this label means that no service is right. Choose another name."
            if not service.extension and not service.message:
                yield ("services", name), "callers would get nothing. Add an `extension:` or a `message:`."
            if not (service.examples or self.training or self.is_in_library(name)):
                yield ("services", name), "there is nothing to learn it from. Add `examples:` or `like:`."
            for topic in named_topics(service.like):
                if (owner := borrowers.setdefault(topic, name)) != name:
                    yield (
                        ("services", name, "like"),
                        f"{owner} is like {topic} already. Choose one of the two.",
                    )
            if service.key and (owner := keys.setdefault(service.key, name)) != name:
                yield ("services", name, "key"), f"{owner} has the key {service.key} already. Choose another."

    def _number_problems(self) -> Iterator[Problem]:
        seen: dict[str, str] = {}
        for dialled, number in self.numbers.items():
            if (first := seen.setdefault(dialled_form(dialled), dialled)) != dialled:
                yield ("numbers", dialled), f"this is the same number as {first}. Keep one."
            for index, name in enumerate(number.services or ()):
                if name not in self.services:
                    cure = suggestion(name, self.services)
                    yield ("numbers", dialled, "services", index), f"{name!r} is not a service. {cure}"

    def _field_problems(self) -> Iterator[Problem]:
        for name in self.fields.keys() & {CALLER, SERVICE, "extension", "note", "asked"}:
            yield ("fields", name), "lookups use this word. Choose another name."
        for label, service in self.services.items():
            if service.collect and not service.extension:
                yield ("services", label, "collect"), "nobody would get the number. Add an `extension:`."
            for name in set(service.collect) - self.fields.keys():
                cure = suggestion(name, self.fields) if self.fields else "Add it under `fields:`."
                yield ("services", label, "collect"), f"{name!r} is not a field. {cure}"
        keys = [CALLER, SERVICE, *self.fields]
        for index, lookup in enumerate(self.lookups):
            if lookup.by not in keys:
                yield ("lookups", index, "by"), f"{lookup.by!r} is not a field. {suggestion(lookup.by, keys)}"

    def _all_hours(self) -> Iterator[tuple[Location, Hours]]:
        yield ("hours",), self.hours
        for name, service in self.services.items():
            if service.hours:
                yield ("services", name, "hours"), service.hours
        for dialled, number in self.numbers.items():
            if number.hours:
                yield ("numbers", dialled, "hours"), number.hours
