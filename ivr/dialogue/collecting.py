"""Asks for a service's fields before its transfer.

- A spoken number is read back; a keyed one is not. One that came with the request is only read back.
- "I don't have it", or a second failure, leads to the transfer without it.
- Every reply to an answer here is `private`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.decision import Action, Decision, NBest
from engine.text import words
from ivr.config.fields import MOST_DIGITS, Length
from ivr.dialogue.answers import ShortAnswer, contains, read_answer
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import FREE_REPLIES, Conversation, Reply
from ivr.dialogue.details import NO_DETAILS, Details, Expectation
from ivr.dialogue.line import Destination
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.number_votes import likeliest_number
from ivr.dialogue.numbers import NumberReader

TRIES = 2
_SHORTEST_CORRECTION = 2  # digits; "one" and "two" are answers


def spoken_digits(digits: str) -> tuple[str, ...]:
    return tuple(f"digit.{digit}" for digit in digits)


@dataclass(frozen=True)
class Collecting(Conversation):
    # The transfer that waits, and the field that is asked for.
    waiting: tuple[str, float] = ("", 0.0)
    also: str = ""
    field_name: str = ""
    misses: int = 0
    number: str = field(default="", repr=False)  # being read back, or begun before a long pause
    values: Mapping[str, str] = field(default_factory=dict, repr=False)  # empty where the caller gave none
    requests: tuple[NBest, ...] = field(default=(), repr=False)  # which may hold a number

    @property
    def expects(self) -> Expectation:
        return Expectation(digits=self._length.most) if self._is_collecting else super().expects

    def hear(self, decision: Decision, details: Details = NO_DETAILS) -> Reply:
        if self._is_collecting:
            return self._private(super().hear(decision, details))
        if not self.line.config.fields:
            return super().hear(decision, details)
        informed = replace(self, requests=(decision.nbest, *self.requests))
        reply = super(Collecting, informed).hear(decision, details)
        if reply.also and isinstance(reply.next, Collecting):
            return replace(reply, next=replace(reply.next, also=reply.also))
        return reply

    def press(self, keys: str) -> Reply:
        if not self._is_collecting:
            return super().press(keys)
        if keys == "0" or keys in self._answer_keys():
            return self._private(super().press(keys))
        if "*" in keys:
            return self._private(self._answer(ShortAnswer.REPEAT) or self._missed())
        return self._private(self._accept(keys) if self._length.fits(keys) else self._missed())

    def key_wait(self, keys: str) -> float | None:
        if not self._is_collecting:
            return super().key_wait(keys)
        if "*" in keys or len(keys) > MOST_DIGITS:
            return None
        # Even a number that is long enough waits, or one that is too long would be cut short unnoticed.
        may_be_all = keys == "0" or keys in self._answer_keys() or len(keys) >= self._length.most
        settings = self.line.config.dialogue
        return settings.between_keys if may_be_all else max(settings.between_digits, settings.no_input)

    def without_recognition(self) -> Reply:
        if self._is_collecting:
            unasked = dict.fromkeys(self.line.config.fields, "") | dict(self.values)
            return replace(self, values=unasked)._accept("").because(Cause.NO_RECOGNITION)
        return super().without_recognition()

    @property
    def _is_collecting(self) -> bool:
        return self.asked in (Asked.NUMBER, Asked.READ_BACK)

    @property
    def _length(self) -> Length:
        return self.line.config.fields[self.field_name].digits

    @staticmethod
    def _private(reply: Reply) -> Reply:
        return replace(reply, private=True)

    def _serve(self, service: str, confidence: float) -> Reply:
        wanted = [name for name in self.line.config.services[service].collect if name not in self.values]
        if not wanted or self.line.service(service).closed:
            return super()._serve(service, confidence)
        asking = replace(self, waiting=(service, confidence), field_name=wanted[0], misses=0, number="")
        if number := asking._mentioned():
            reply = asking._read_back(number)
        else:
            reply = asking._say(Move.COLLECT, (f"ask.{wanted[0]}",), Asked.NUMBER)
        confirmed = super()._serve(service, confidence).confirmed
        return replace(reply, services=(service,), confidence=confidence, confirmed=confirmed)

    def _end(self, move: Move, destination: Destination, options: tuple[str, ...] = ()) -> Reply:
        given = {name: value for name, value in self.values.items() if value}
        return replace(super()._end(move, destination, options), fields=given)

    def _mentioned(self) -> str:
        reader, fits = NumberReader(self.line.vocabulary), self._length.fits
        for nbest in self.requests:
            if nbest and reader.mentioned(
                nbest[0].text, lambda digits: len(digits) >= self._length.least - 1
            ):
                number = likeliest_number([nbest], lambda text: reader.mentioned(text, fits), fits).digits
                if number and number not in self.values.values():
                    return number
        return ""

    def _hear(self, decision: Decision, details: Details) -> Reply:
        if not self._is_collecting:
            return super()._hear(decision, details)
        settings = self.line.config.dialogue
        reading = read_answer(decision.nbest, self.line.vocabulary, self.asked is Asked.READ_BACK)
        if reading.bare and reading.answer and self.asked is Asked.READ_BACK:
            return self._answer(reading.answer) or self._missed()
        number = self._number_in(decision, details)
        if (
            self.asked is Asked.READ_BACK
            and reading.answer is ShortAnswer.YES
            and number in ("", self.number)
        ):
            return replace(self._accept(self.number), wait=settings.end_of_speech)
        if self._length.fits(number):
            if self.asked is Asked.NUMBER:
                reply = self._read_back(number)
            elif number == self.number and reading.answer is not ShortAnswer.NO:
                reply = self._accept(number)
            else:
                reply = self._corrected(number)
            may_go_on = len(number) < self._length.most
            return replace(reply, wait=settings.between_keys if may_go_on else settings.end_of_speech)
        if other := self._instead_of_number(decision, reading.answer if reading.bare else None, bool(number)):
            # Digits are easily taken for other words, until they are heard again.
            return replace(other, wait=settings.end_of_speech)
        if self.asked is Asked.READ_BACK and not number:
            refusal = self._answer(ShortAnswer.NO) if reading.answer is ShortAnswer.NO else None
            return replace(refusal or self._ask_again("reprompt"), answered=False, wait=settings.between_keys)
        is_begun = len(number) < self._length.least
        reply = self._missed(begun=number if is_begun else "")
        return replace(reply, wait=settings.between_digits if is_begun else settings.end_of_speech)

    def _number_in(self, decision: Decision, details: Details) -> str:
        reader, fits = NumberReader(self.line.vocabulary), self._length.fits
        # A pass that hears only digits cannot hear "sorry".
        digits = () if reader.is_corrected(decision.heard) else details.digits
        is_whole = fits(reader.answer(decision.heard, fits)) and reader.other_words(decision.heard)
        lists = [decision.nbest, digits] if is_whole else [digits or decision.nbest]

        def read(text: str) -> str:
            number = reader.answer(text, fits)
            if fits(number) or not number:
                return number
            if self.asked is Asked.NUMBER:
                return self.number + number if fits(self.number + number) else number
            is_correction = len(number) >= _SHORTEST_CORRECTION and self._refuses(decision)
            return reader.answer(text, fits, self.number) if is_correction else ""

        return likeliest_number(lists, read, fits).digits

    def _refuses(self, decision: Decision) -> bool:
        return read_answer(decision.nbest, self.line.vocabulary).answer is ShortAnswer.NO

    def _instead_of_number(
        self, decision: Decision, answer: ShortAnswer | None, has_digits: bool
    ) -> Reply | None:
        def says(kind: str) -> bool:
            return any(contains(words(decision.heard), phrase) for phrase in self.line.vocabulary[kind])

        if decision.action is Action.OPERATOR:
            return self.operator()
        if (
            says("hold_on")
            and self.free_replies < FREE_REPLIES
            and not (has_digits and self._is_long(decision))
        ):
            patient = replace(self, free_replies=self.free_replies + 1)
            return Reply(Move.REPEAT, ("take_your_time",), patient)
        if says("no_number"):
            return self._accept("")
        if has_digits:
            return None
        if answer and (reply := self._answer(answer)):
            return reply
        # "It's my account number" sounds like a service too, so only a plain change of mind counts.
        if (
            self._refuses(decision)
            and decision.action is Action.TRANSFER
            and decision.service != self.waiting[0]
        ):
            return self._left()._serve(decision.service, decision.confidence)
        return None

    def _is_long(self, decision: Decision) -> bool:
        """Whether there are more digits than in "one moment"."""
        return len(NumberReader(self.line.vocabulary).answer(decision.heard, bool)) > 1

    def _answer_keys(self) -> dict[str, ShortAnswer]:
        if self.asked is Asked.READ_BACK:
            return {"1": ShortAnswer.YES, "2": ShortAnswer.NO}
        return super()._answer_keys()

    def _answer(self, answer: ShortAnswer) -> Reply | None:
        match self.asked, answer:
            case Asked.NUMBER | Asked.READ_BACK, ShortAnswer.HELP:
                return super()._answer(ShortAnswer.REPEAT)
            case Asked.READ_BACK, ShortAnswer.YES | ShortAnswer.FIRST:
                return replace(self._accept(self.number), answered=True)
            case Asked.READ_BACK, ShortAnswer.NO | ShortAnswer.SECOND:
                refusal = replace(self._missed("number_refused"), understood=True).because(Cause.REFUSED)
                return replace(refusal, wait=self.line.config.dialogue.end_of_speech)
            case (Asked.NUMBER, ShortAnswer.NO) | (Asked.NUMBER | Asked.READ_BACK, ShortAnswer.DONT_KNOW):
                return self._accept("")
        return super()._answer(answer)

    def _ask_again(self, series: str) -> Reply:
        if self.asked is Asked.READ_BACK and self.misses + 1 < TRIES:
            reply = replace(self, misses=self.misses + 1)._say_again(after=("confirm_help",))
            return replace(reply, understood=False)
        return self._missed() if self._is_collecting else super()._ask_again(series)

    def _read_back(self, number: str) -> Reply:
        prompts = ("heard_number", *spoken_digits(number), "is_that_right")
        return replace(self, number=number)._say(Move.READ_BACK, prompts, Asked.READ_BACK)

    def _corrected(self, number: str) -> Reply:
        if self.misses + 1 >= TRIES or number == self.number:
            return self._missed("number_refused")
        return replace(self, misses=self.misses + 1)._read_back(number)

    def _missed(self, prompt: str = "number_again", begun: str = "") -> Reply:
        missed = replace(self, misses=self.misses + 1, number=begun)
        reply = (
            self._accept("")
            if missed.misses >= TRIES
            else missed._say(Move.REPROMPT, (prompt,), Asked.NUMBER)
        )
        return replace(reply, understood=False)

    def _accept(self, number: str) -> Reply:
        done = replace(self._left(), values={**self.values, self.field_name: number})
        reply = replace(done._serve(*self.waiting), also=self.also)
        if number:
            return reply.because(Cause.NUMBER_GIVEN)
        return replace(reply, prompts=("without_number", *reply.prompts)).because(Cause.NO_NUMBER)

    def _left(self) -> Self:
        return replace(self, asked=Asked.REQUEST, number="")
