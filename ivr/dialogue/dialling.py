"""A caller who keys or says an extension. A spoken one is read back unless it is sure."""

from dataclasses import dataclass, replace

from engine.decision import Action, Decision
from engine.text import words
from ivr.config.directory import begins_extension
from ivr.dialogue.answers import ShortAnswer, contains, read_answer
from ivr.dialogue.cause import Cause
from ivr.dialogue.collecting import spoken_digits
from ivr.dialogue.conversation import Conversation, Reply
from ivr.dialogue.details import Details, Expectation
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.number_votes import likeliest_number
from ivr.dialogue.numbers import NumberReader

SURE = 0.95
_AROUND_A_NUMBER = ("hello", "closing", "yes", "no", "dials")


@dataclass(frozen=True)
class Dialling(Conversation):
    extension: str = ""  # read back, or announced

    @property
    def expects(self) -> Expectation:
        longest = max(map(len, self.line.config.dial_extensions), default=0)
        return super().expects._replace(extension_digits=longest)

    def press(self, keys: str) -> Reply:
        return (
            self._dial(keys)
            if self._is_extension(keys) and keys not in self.line.keys
            else super().press(keys)
        )

    def key_wait(self, keys: str) -> float | None:
        patterns = self.line.config.dial_extensions
        if keys in self._answer_keys() or not any(
            len(keys) < len(p) and begins_extension(p, keys) for p in patterns
        ):
            return super().key_wait(keys)
        settings = self.line.config.dialogue
        return settings.between_keys if keys in self.line.keys else settings.between_digits

    def interject(self, decision: Decision) -> Reply | None:
        if not self.extension or self.options or self.urgency is not None:
            return super().interject(decision)
        if decision.action is Action.OPERATOR:
            return self.operator()
        reading = read_answer(decision.nbest, self.line.vocabulary)
        return self._wrong_extension() if reading.bare and reading.answer is ShortAnswer.NO else None

    def _is_extension(self, digits: str) -> bool:
        return any(
            len(digits) == len(p) and begins_extension(p, digits) for p in self.line.config.dial_extensions
        )

    def _hear(self, decision: Decision, details: Details) -> Reply:
        if not self.line.config.dial_extensions or self.asked is Asked.EMERGENCY:
            return super()._hear(decision, details)
        wait = self.line.config.dialogue.end_of_speech
        # A pass that hears only digits cannot tell whether an extension was asked for.
        asks = bool(details.digits) or self._asks_for_extension(decision.heard)
        reader = NumberReader(self.line.vocabulary)
        digits, probability = likeliest_number(
            [decision.nbest, details.digits] if asks else [],
            lambda text: (
                reader.mentioned(text, self._is_extension) or reader.answer(text, self._is_extension)
            ),
            self._is_extension,
        )
        if self._is_extension(digits):
            is_sure = probability >= SURE and digits == reader.mentioned(decision.heard, self._is_extension)
            if is_sure or (self.asked is Asked.EXTENSION and digits == self.extension):
                return replace(self._dial(digits), by_name=True, wait=wait)
            again = self.asked is Asked.EXTENSION
            reply = (again and self._give_up()) or (self._failed() if again else self)._confirm_extension(
                digits
            )
            return replace(reply, by_name=True, wait=wait)
        if self.asked is not Asked.EXTENSION:
            reply = super()._hear(decision, details)
            is_begun = len(digits) > 1 and not reply.understood
            return replace(reply, wait=self.line.config.dialogue.between_keys) if is_begun else reply
        reading = read_answer(decision.nbest, self.line.vocabulary, True)
        if reading.answer and (reading.bare or decision.action is Action.REPROMPT):
            return replace(self._answer(reading.answer) or self._ask_again("reprompt"), by_name=True)
        return super(Dialling, replace(self, asked=Asked.REQUEST, extension=""))._hear(decision, details)

    def _asks_for_extension(self, text: str) -> bool:
        """Not by "I'm calling from extension 4123", nor by any number in a request."""
        vocabulary, said = self.line.vocabulary, words(text)
        if any(contains(said, phrase) for phrase in vocabulary["own_extension"]):
            return False
        kinds = [*_AROUND_A_NUMBER, "extension"]
        if any(contains(said, phrase) for phrase in vocabulary["extension"]):
            kinds += ("asks_for", "wants", "asking")
        harmless = {word for kind in kinds for phrase in vocabulary[kind] for word in phrase}
        return harmless.issuperset(NumberReader(vocabulary).other_words(text))

    def _answer_keys(self) -> dict[str, ShortAnswer]:
        if self.asked is Asked.EXTENSION:
            return {"1": ShortAnswer.YES, "2": ShortAnswer.NO}
        return super()._answer_keys()

    def _answer(self, answer: ShortAnswer) -> Reply | None:
        match self.asked, answer:
            case Asked.EXTENSION, ShortAnswer.YES | ShortAnswer.FIRST:
                return replace(self._dial(self.extension), answered=True)
            case Asked.EXTENSION, ShortAnswer.NO | ShortAnswer.SECOND:
                return replace(self._wrong_extension(), answered=True)
        return super()._answer(answer)

    def _ask_again(self, series: str) -> Reply:
        if self.asked is not Asked.EXTENSION:
            return super()._ask_again(series)
        return replace(
            self._give_up() or self._failed()._say_again(after=("confirm_help",)), understood=False
        )

    def _confirm_extension(self, digits: str) -> Reply:
        prompts = ("heard_extension", *spoken_digits(digits), "is_that_right")
        return replace(self, extension=digits)._say(Move.CONFIRM_PERSON, prompts, Asked.EXTENSION)

    def _wrong_extension(self) -> Reply:
        failed = replace(self._failed(), extension="")
        reply = self._give_up() or failed._say(Move.REPROMPT, ("refused_extension",))
        return replace(reply, by_name=True).because(Cause.REFUSED)

    def _dial(self, digits: str) -> Reply:
        destination = self.line.extension(digits, ("dialling", *spoken_digits(digits)))
        return replace(self, extension=digits)._end(Move.PERSON, destination)
