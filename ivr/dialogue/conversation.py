"""What to say next. A Conversation is a value: each input gives a Reply that holds the next Conversation.

So a reply is taken back by forgetting it. The rules:
- An urgent phrase wins over everything, and is not forgotten.
- Only the caller's own words or keys lead to a transfer. A service that is likely just because others
  were refused is asked about first, and a refused one is never offered again.
- Silence, a refusal and an answer that settles nothing each use up a try; the last one leads to the
  operator. "Hello?", "help" and "repeat that" are free, a few times.
- A caller who plainly wants something that no service covers is asked one question at most.
- A caller who was drawn for a spot check confirms even a sure first request. Silence then gets them the service.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from engine.decision import Action, Decision
from ivr.config.targets import Target
from ivr.dialogue.answers import AnswerMatch, ShortAnswer, read_answer
from ivr.dialogue.cause import Cause
from ivr.dialogue.details import ANYTHING, NO_DETAILS, Details, Expectation
from ivr.dialogue.line import Destination, Line
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.requests import contenders, is_clear, is_repeated, mentions

FREE_REPLIES = 3
_SURELY_SERVED = 0.85  # the chance that some service is right, from which a second question is worth asking
ORDINALS = (ShortAnswer.FIRST, ShortAnswer.SECOND, ShortAnswer.THIRD)

_ABOUT_SERVICES = (Asked.REQUEST, Asked.ANYTHING_ELSE, Asked.CONFIRMATION, Asked.CHOICE, Asked.NAME)


class Work(NamedTuple):
    """Something to be done outside the conversation. `then` is given its result, or None if it failed."""

    request: object
    then: Callable[[Any], "Reply"]


@dataclass(frozen=True)
class Reply:
    move: Move
    prompts: tuple[str, ...]
    next: "Conversation"
    services: tuple[str, ...] = ()  # the one acted on, or those asked about
    confidence: float | None = None
    also: str = ""  # a second service that the caller wants, of which the agent is told
    # Once the prompts have played, the call goes to the first of these that takes it, or is hung up.
    ends: bool = False
    targets: tuple[Target, ...] = ()
    # False if what the caller said meant nothing here, so that it may have been no speech at all.
    understood: bool = True
    # To a short answer, after which little more is to be expected.
    answered: bool = False
    # Begun once the prompts have played with the caller silent, so never for a reply that is taken back.
    work: Work | None = None
    cause: Cause | None = None
    wait: float = 0.0  # the least seconds of quiet before it is given, where more digits may follow
    private: bool = False  # what the caller said or keyed is a field's value, and is not kept
    by_name: bool = False  # they asked for a person or an extension, which says nothing about services
    # For the agent, and never stored.
    fields: Mapping[str, str] = field(default_factory=dict, repr=False)
    note: str = field(default="", repr=False)
    # What the caller has just said yes or no to.
    confirmed: str = ""
    refused: tuple[str, ...] = ()

    def because(self, cause: Cause) -> "Reply":
        """A cause that it has already, such as a closed office, is nearer to what the caller heard."""
        return replace(self, cause=self.cause or cause)

    @property
    def commits(self) -> bool:
        """Whether it asks the caller nothing, and cannot be undone once its prompts have played."""
        return self.ends or self.work is not None

    @property
    def settles(self) -> bool:
        """The caller gets what they asked for, so hearing more could add nothing."""
        return (
            self.understood and not self.wait and (self.commits or self.move in (Move.MESSAGE, Move.COLLECT))
        )


@dataclass(frozen=True)
class Conversation:
    line: Line
    asked: Asked = Asked.REQUEST
    options: tuple[str, ...] = ()
    last_prompts: tuple[str, ...] = ()
    failures: int = 0
    free_replies: int = 0
    refused: frozenset[str] = frozenset()
    earlier: Decision | None = None
    urgency: int | None = None
    questioned: bool = False  # about a request that was clear
    checking: bool = False  # the question is a spot check
    has_served: bool = False

    def open(self, can_recognize: bool = True) -> Reply:
        line = self.line
        if not line.is_open and not line.open_services():
            if not line.config.urgent:
                return self.operator()
            if can_recognize:
                prompts = (line.operator().prompts[0], "closed_but_urgent")
                return self._say(Move.GREET, prompts, Asked.EMERGENCY)
        greeting = (line.greeting,) if line.is_open else ("closed_greeting", line.greeting)
        return self._say(Move.GREET, greeting) if can_recognize else self.without_recognition()

    @property
    def expects(self) -> Expectation:
        return ANYTHING

    def with_work(self, reply: Reply) -> Reply:
        """The reply that led here, now that it stands, with any outside work that must come before its end."""
        return reply

    def hear(self, decision: Decision, details: Details = NO_DETAILS) -> Reply:
        urgency = self.line.urgency(decision.nbest) if self.urgency is None else self.urgency
        if urgency is not None:
            return replace(self, urgency=urgency)._end(Move.URGENT, self.line.urgent(urgency))
        return self._hear(decision.only(self.line.offered), details)

    def _hear(self, decision: Decision, details: Details) -> Reply:
        questioned = self.asked in (Asked.CONFIRMATION, Asked.CHOICE, Asked.ANYTHING_ELSE)
        doubtful = not decision.is_settled
        reading = read_answer(decision.nbest, self.line.vocabulary, questioned and doubtful)
        # A line may have a help desk, or a menu of dishes.
        is_service = reading.answer in (ShortAnswer.HELP, ShortAnswer.MENU) and not doubtful
        if reading.bare and reading.answer and not is_service and (reply := self._answer(reading.answer)):
            return reply
        if self.asked is Asked.EMERGENCY:
            return replace(self.silence(), understood=not doubtful)
        if decision.action is Action.OPERATOR:
            return self.operator()
        if self.asked in (Asked.CONFIRMATION, Asked.CHOICE):
            return self._hear_after_question(decision, reading)
        return self._consider(decision)

    def interject(self, decision: Decision) -> Reply | None:
        """A few words over an announcement, if they stop the transfer."""
        if self.urgency is not None or not self.options:
            return None
        if decision.action is Action.OPERATOR:
            return self.operator()
        reading = read_answer(decision.nbest, self.line.vocabulary)
        return (
            replace(self, questioned=False)._refuse()
            if reading.bare and reading.answer is ShortAnswer.NO
            else None
        )

    def silence(self) -> Reply:
        if self.urgency is not None:
            return self._end(Move.URGENT, self.line.urgent(self.urgency))
        if self.asked is Asked.ANYTHING_ELSE:
            return self._goodbye().because(Cause.SILENCE)
        if self.asked is Asked.EMERGENCY:
            closed = self.line.operator()
            return self._end(Move.CLOSED, closed._replace(prompts=closed.prompts[1:]))
        if self.checking and self.asked is Asked.CONFIRMATION and not self.failures:
            return replace(self, asked=Asked.REQUEST)._serve(self.options[0], 1.0).because(Cause.SILENCE)
        return self._ask_again("no_input").because(Cause.SILENCE)

    def press(self, keys: str) -> Reply:
        if keys == "0":
            return self.operator()
        answer = {"*": ShortAnswer.REPEAT, **self._answer_keys()}.get(keys)
        if answer and (reply := self._answer(answer)):
            return reply
        if keys in self.line.keys:
            return self._serve(self.line.keys[keys], 1.0)
        return replace(self._give_up() or self._failed()._say_again(before=("wrong_key",)), understood=False)

    def key_wait(self, keys: str) -> float | None:
        """Seconds to wait for another key after these, or None if none can follow."""
        may_go_on = keys not in self._answer_keys() and any(key[:-1] == keys for key in self.line.keys)
        return self.line.config.dialogue.between_keys if may_go_on else None

    def without_recognition(self) -> Reply:
        if self.urgency is not None:
            return self.silence()
        if not self.line.keys:
            return self.operator().because(Cause.NO_RECOGNITION)
        return self._say(Move.MENU, ("menu", *self.line.menu), Asked.KEY).because(Cause.NO_RECOGNITION)

    def operator(self) -> Reply:
        return self._end(Move.OPERATOR, self.line.operator())

    def _answer_keys(self) -> dict[str, ShortAnswer]:
        if self.asked is Asked.CHOICE:
            return dict(zip("123", ORDINALS[: len(self.options)], strict=False))
        if self.asked in (Asked.CONFIRMATION, Asked.ANYTHING_ELSE):
            return {"1": ShortAnswer.YES, "2": ShortAnswer.NO}
        return {}

    def _answer(self, answer: ShortAnswer) -> Reply | None:
        """None if the answer does not fit what was asked."""
        spared = replace(self, free_replies=self.free_replies + 1)
        match self.asked, answer:
            case _, ShortAnswer.HELLO | ShortAnswer.REPEAT | ShortAnswer.HELP | ShortAnswer.MENU if (
                self.free_replies >= FREE_REPLIES
            ):
                return None
            case Asked.REQUEST, ShortAnswer.HELLO:
                # Not `answered`: most people who say hello go on to say more.
                return spared._say(Move.GREET, ("hello",))
            case asked, ShortAnswer.MENU if self.line.keys and asked in _ABOUT_SERVICES:
                reply = spared._say(Move.MENU, ("menu", *self.line.menu))
            case Asked.REQUEST | Asked.ANYTHING_ELSE, ShortAnswer.HELP | ShortAnswer.MENU:
                # Nor is this: "can you help me" often leads up to the request.
                return spared._say(Move.HELP, (self.line.help,))
            case Asked.CONFIRMATION | Asked.CHOICE, ShortAnswer.HELP:
                return spared._say_again(Move.HELP, after=(self._how_to_answer(len(self.options)),))
            case _, ShortAnswer.HELLO | ShortAnswer.REPEAT:
                reply = spared._say_again(Move.REPEAT)
            case Asked.CONFIRMATION, ShortAnswer.YES | ShortAnswer.FIRST:
                reply = self._serve(self.options[0], 1.0)
            case Asked.CHOICE, _ if answer in ORDINALS[: len(self.options)]:
                reply = self._serve(self.options[ORDINALS.index(answer)], 1.0)
            case Asked.CHOICE, ShortAnswer.LAST:
                reply = self._serve(self.options[-1], 1.0)
            case Asked.CHOICE, ShortAnswer.YES:
                reply = self._confirm(self.options[0])
            case (Asked.CONFIRMATION, ShortAnswer.NO | ShortAnswer.SECOND) | (Asked.CHOICE, ShortAnswer.NO):
                reply = self._refuse()
            case Asked.CONFIRMATION | Asked.CHOICE, ShortAnswer.DONT_KNOW:
                reply = self.operator().because(Cause.UNSURE)
            case Asked.ANYTHING_ELSE, ShortAnswer.YES:
                reply = self._say(Move.GREET, ("go_on",))
            case Asked.ANYTHING_ELSE, ShortAnswer.NO | ShortAnswer.DONE:
                reply = self._goodbye()
            case _:
                return None
        return replace(reply, answered=True)

    def _hear_after_question(self, decision: Decision, reading: AnswerMatch) -> Reply:
        """Whatever is more than a short answer: "yes, I lost it", "no, my balance", "the card one"."""
        is_request = decision.action is not Action.REPROMPT
        agrees = is_request and decision.service in self.options
        # "It's not working" begins like a refusal but is none, unlike a plain "no".
        plain = reading.phrase in self.line.vocabulary["correction_after_pause"]
        if reading.answer is ShortAnswer.NO and (plain or not agrees):
            return self._refuse(decision if is_request and not agrees else None)
        names = {label: self.line.config.spoken_name(label) for label in self.options}
        named, denied = mentions(decision, names, self.line.vocabulary)
        if denied and not named:
            if left := [label for label in self.options if label not in denied]:
                return replace(self._failed(), refused=self.refused | set(denied))._confirm(left[0])
            return self._refuse(decision if is_request and not agrees else None)
        # "Housing benefit" names housing, but asks for something else.
        if len(named) == 1 and (agrees or decision.action is not Action.TRANSFER):
            return self._serve(named[0], 1.0)
        if agrees and len(contenders(decision)) == 1:
            return self._serve(decision.service, decision.confidence)
        if is_request and not agrees:
            return self._failed()._consider(decision)
        if reading.answer is ShortAnswer.YES and (reply := self._answer(ShortAnswer.YES)):
            return replace(reply, answered=False)
        if not agrees and is_clear(decision, self.line.vocabulary):
            return self._unserved()
        return self._ask_again("reprompt")

    def _consider(self, decision: Decision) -> Reply:
        joint = decision.after(self.earlier) if self.earlier else decision
        informed = replace(self, earlier=joint)
        # An earlier turn may tip the balance, but may not turn a mumble into a transfer.
        is_request = decision.action is not Action.REPROMPT
        if joint.action is Action.TRANSFER and is_request and joint.service not in self.refused:
            also = decision.also if decision.also in self.line.offered else ""
            if self._is_spot_checked(joint.service) and not also:
                checking = replace(informed, checking=True, questioned=True)
                return checking._confirm(joint.service).because(Cause.SPOT_CHECK)
            return replace(informed._serve(joint.service, joint.confidence), also=also)
        if decision.unserved_topic:
            return self.operator().because(Cause.UNSERVED)
        clear = is_clear(decision, self.line.vocabulary)
        again = (clear and self.questioned) or is_repeated(decision, self.earlier, self.line.vocabulary)
        if again and not informed._surely_served():
            return self._unserved()
        informed = replace(informed, questioned=self.questioned or clear)
        if self.failures < self.line.config.dialogue.tries and (question := informed._question()):
            return replace(question, next=replace(question.next, questioned=True))
        informed = replace(informed, asked=Asked.REQUEST, options=())
        return informed._ask_again("reprompt")

    def _is_spot_checked(self, service: str) -> bool:
        is_first = not (self.has_served or self.refused or self.options)
        return (
            bool(self.line.spot_checks.chance(service)) and is_first and not self.line.service(service).closed
        )

    def _surely_served(self) -> bool:
        return self.earlier is not None and self.earlier.without(self.refused).chance_served >= _SURELY_SERVED

    def _unserved(self) -> Reply:
        """Not `understood`: the second pass may yet find a service in it."""
        return replace(self.operator().because(Cause.UNSERVED), understood=False)

    def _question(self) -> Reply | None:
        """About the likeliest services that are left, if they are likely enough."""
        if self.earlier is None:
            return None
        left = self.earlier.without(self.refused)
        options = contenders(left)
        if not left.confidence or sum(p for _, p in left.ranking[: len(options)]) < left.thresholds.confirm:
            return None
        if len(options) == 1:
            return self._confirm(left.service)
        prompts = (f"either.{options[0]}", *(f"or.{option}" for option in options[1:]))
        return self._say(Move.CHOOSE, prompts, Asked.CHOICE, options)

    def _confirm(self, service: str) -> Reply:
        return self._say(Move.CONFIRM, (f"confirm.{service}",), Asked.CONFIRMATION, (service,))

    def _refuse(self, instead: Decision | None = None) -> Reply:
        return replace(self._after_refusal(instead), refused=self.options)

    def _after_refusal(self, instead: Decision | None) -> Reply:
        wiser = replace(self._failed(), refused=self.refused | set(self.options))
        if instead:
            return wiser._consider(instead)
        if self.questioned and not wiser._surely_served():
            return wiser.operator().because(Cause.REFUSED)
        # One more guess is a help; a string of them is a guessing game.
        guess = None if self.refused or self.asked is not Asked.CONFIRMATION else wiser._question()
        return (self._give_up() or guess or wiser._say(Move.REPROMPT, ("refused",))).because(Cause.REFUSED)

    def _ask_again(self, series: str) -> Reply:
        failed = self._failed()
        if self.asked in (Asked.CONFIRMATION, Asked.CHOICE):
            reply = failed._say_again(after=(self._how_to_answer(len(self.options)),))
        elif self.asked is Asked.KEY:
            reply = failed._say_again(Move.MENU)
        elif series == "reprompt" and self.failures and self.line.keys:
            reply = failed._say(Move.MENU, ("menu_instead", *self.line.menu))
        else:
            reply = failed._say(Move.REPROMPT, (self.line.phrasebook.nth(series, failed.failures),))
        return replace(self._give_up() or reply, understood=False)

    @staticmethod
    def _how_to_answer(options: int) -> str:
        return ("confirm_help", "choice_help", "choice_of_three_help")[options - 1]

    def _failed(self) -> Self:
        return replace(self, failures=self.failures + 1)

    def _give_up(self) -> Reply | None:
        """The operator, if this is the last try."""
        return self.operator() if self.failures + 1 >= self.line.config.dialogue.tries else None

    def _serve(self, service: str, confidence: float) -> Reply:
        destination = self.line.service(service)
        if destination.targets or destination.closed:
            reply = self._end(Move.TRANSFER, destination, (service,))
        else:
            fresh = replace(self, earlier=None, failures=0, free_replies=0, questioned=False)
            fresh = replace(fresh, checking=False, has_served=True)
            reply = fresh._say(Move.MESSAGE, (*destination.prompts, "anything_else"), Asked.ANYTHING_ELSE)
        is_answer = self.asked in (Asked.CONFIRMATION, Asked.CHOICE) and service in self.options
        return replace(reply, services=(service,), confidence=confidence, confirmed=service * is_answer)

    def _goodbye(self) -> Reply:
        return self._end(Move.GOODBYE, Destination(("goodbye",), ()))

    def _end(self, move: Move, destination: Destination, options: tuple[str, ...] = ()) -> Reply:
        after = replace(self, asked=Asked.REQUEST, options=options, last_prompts=(self.line.greeting,))
        move = Move.CLOSED if destination.closed else move
        return Reply(
            move, destination.prompts, after, ends=True, targets=destination.targets, cause=destination.closed
        )

    def _say(
        self,
        move: Move,
        prompts: tuple[str, ...],
        asked: Asked = Asked.REQUEST,
        options: tuple[str, ...] = (),
    ) -> Reply:
        return Reply(
            move, prompts, replace(self, asked=asked, options=options, last_prompts=prompts), options
        )

    def _say_again(
        self, move: Move = Move.REPROMPT, before: tuple[str, ...] = (), after: tuple[str, ...] = ()
    ) -> Reply:
        return Reply(move, (*before, *self.last_prompts, *after), self, self.options)
