"""What is on offer to one caller: the configuration as seen from the number they dialled, at that hour."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from engine.decision import NBest
from engine.text import words
from ivr.config.sections import Number, dialled_form
from ivr.config.setup import Setup
from ivr.config.targets import Target
from ivr.dialogue.answers import contains
from ivr.dialogue.cause import Cause
from ivr.dialogue.spot_checks import SpotChecks

_NO_SPOT_CHECKS = SpotChecks()


class Destination(NamedTuple):
    """What the caller hears, and then the targets to try in order. With none, the call ends."""

    prompts: tuple[str, ...]
    targets: tuple[Target, ...]
    closed: Cause | None = None


class Line:
    def __init__(
        self,
        setup: Setup,
        dialled: str,
        moment: datetime,
        closed_now: bool = False,
        spot_checks: SpotChecks = _NO_SPOT_CHECKS,
        caller: str = "",
        call_id: str = "",
    ) -> None:
        """`closed_now` closes everything that needs staff, whatever its hours."""
        self.spot_checks = spot_checks
        self.setup, self.caller, self.dialled, self.call_id = setup, caller, dialled, call_id
        self.config = config = setup.config
        self.phrasebook = setup.phrasebook
        self.vocabulary = setup.vocabulary
        self._moment = moment
        self._closed_now = closed_now
        self._name = next(
            (name for name in config.numbers if dialled_form(name) == dialled_form(dialled)), None
        )
        number = Number() if self._name is None else config.numbers[self._name]
        self._hours = number.hours.within(config.hours) if number.hours else config.hours
        self._operator = number.operator or config.operator
        self.time_zone = self._hours.time_zone
        self.is_open = self._hours.is_open(moment) and not closed_now
        self.greeting = self.phrasebook.name("greeting", self._name)
        self.help = self.phrasebook.name("help", self._name)
        self.offered = number.services or tuple(config.services)
        self.keys = {key: label for label in self.offered if (key := config.services[label].key)}

    @property
    def menu(self) -> tuple[str, ...]:
        return (*(f"menu_item.{self.keys[key]}" for key in sorted(self.keys, key=int)), "menu_operator")

    def open_services(self) -> list[str]:
        return [label for label in self.offered if not self.service(label).closed]

    def urgency(self, nbest: NBest) -> int | None:
        """Which of the urgent entries has a phrase in any of the hypotheses."""
        readings = [words(hypothesis.text) for hypothesis in nbest] if self.config.urgent else []
        for index, urgent in enumerate(self.config.urgent):
            if any(contains(said, phrase) for phrase in map(words, urgent.phrases) for said in readings):
                return index
        return None

    def urgent(self, index: int) -> Destination:
        targets = (*self.config.urgent[index].extension, *self.operator().targets)
        return Destination((self.phrasebook.name("urgent", index + 1),), targets)

    def operator(self) -> Destination:
        if self.is_open:
            return Destination(("operator",), self._operator)
        # The message for closed hours may tell of a next opening that the switch makes untrue.
        prompt = "closed_now" if self._closed_now else self.phrasebook.name("closed", self._name)
        return self._closed(prompt, self._hours.after_hours or (), Cause.HOURS)

    def extension(self, extension: str, prompts: tuple[str, ...]) -> Destination:
        """A person's, or one that was dialled."""
        operator = self.operator()
        return Destination(prompts, (Target(to=extension), *operator.targets)) if self.is_open else operator

    def service(self, label: str) -> Destination:
        service, operator = self.config.services[label], self.operator()
        elsewhere = (*((service.hours and service.hours.after_hours) or ()), *operator.targets)
        if service.closed:
            return self._closed(f"suspended.{label}", elsewhere, Cause.SERVICE_CLOSED)
        # A recorded message needs no staff, so only its own hours close it.
        is_open = self.is_open or not service.extension
        if service.hours:
            is_open = service.hours.within(self._hours).is_open(self._moment)
            is_open = is_open and not (self._closed_now and service.extension)
        if is_open:
            prompt = f"message.{label}" if service.message else f"announce.{label}"
            return Destination(
                (prompt,), (*service.extension, *operator.targets) if service.extension else ()
            )
        if not service.hours:
            return operator
        prompt = "closed_now" if self._closed_now else f"service_closed.{label}"
        return self._closed(prompt, elsewhere, Cause.SERVICE_HOURS)

    def _closed(self, prompt: str, targets: tuple[Target, ...], cause: Cause) -> Destination:
        cause = Cause.SWITCH if prompt == "closed_now" else cause
        if not targets or (self.is_open and targets == self._operator):
            return Destination((prompt, "operator" if targets else "goodbye"), targets, closed=cause)
        # An after-hours target may well be a mailbox, so nobody is promised.
        return Destination((prompt, "after_hours"), targets, closed=cause)


def open_line(setup: Setup, dialled: str, caller: str = "") -> Line:
    """At an hour when the number is open, so that a verdict is the same at any time."""
    monday = datetime(2024, 1, 8, tzinfo=UTC)
    week = (monday + timedelta(minutes=30 * step) for step in range(7 * 48))
    lines = (Line(setup, dialled, moment, caller=caller) for moment in week)
    return max(lines, key=lambda line: (line.is_open, len(line.open_services())))
