"""A caller who asks for a person in the directory.

- Only a sure name is transferred without a question. Up to three people are offered at once; more are narrowed
  down by the whole name, or by department.
- A refused person is not offered again. After a second name that leads nowhere, the operator takes over.
- People keep the hours of the dialled number.
"""

from dataclasses import dataclass, replace

from engine.decision import Action, Decision
from ivr.config.directory import Person
from ivr.dialogue.answers import ShortAnswer, read_answer
from ivr.dialogue.cause import Cause
from ivr.dialogue.conversation import ORDINALS, Conversation, Reply
from ivr.dialogue.details import Details, Expectation
from ivr.dialogue.moves import Asked, Move
from ivr.dialogue.name_matching import NEAR, NameMatch
from ivr.dialogue.requests import MOST_CHOICES

_TRIES = 2


@dataclass(frozen=True)
class AskingByName(Conversation):
    people: tuple[Person, ...] = ()  # asked about, or announced
    next_best: tuple[Person, ...] = ()
    refused_people: frozenset[Person] = frozenset()
    failed_names: int = 0

    @property
    def expects(self) -> Expectation:
        expected = super().expects
        return expected._replace(name=True, among=self.people) if self._is_about_person else expected

    def interject(self, decision: Decision) -> Reply | None:
        if not self.people or self.options or self.urgency is not None:
            return super().interject(decision)
        if decision.action is Action.OPERATOR:
            return self.operator()
        reading = read_answer(decision.nbest, self.line.vocabulary)
        return _by_name(self._refuse_people()) if reading.bare and reading.answer is ShortAnswer.NO else None

    @property
    def _is_about_person(self) -> bool:
        return self.asked in (Asked.PERSON, Asked.NAME)

    def _hear(self, decision: Decision, details: Details) -> Reply:
        offered = self.asked is Asked.PERSON
        reading = read_answer(
            decision.nbest, self.line.vocabulary, self.asked not in (Asked.REQUEST, Asked.NAME)
        )
        match = None if reading.bare or self.asked is Asked.EMERGENCY else details.name
        if self.asked in (Asked.CONFIRMATION, Asked.CHOICE) and match and match.distance > NEAR:
            match = None
        if not self._is_about_person:
            return _by_name(self._offer(match)) if match else super()._hear(decision, details)
        if reading.bare and reading.answer and (reply := self._answer(reading.answer)):
            return _by_name(reply)
        if offered and reading.answer is ShortAnswer.NO:
            wiser = replace(self, refused_people=self.refused_people | set(self.people), next_best=())
            if match and set(match.people) - wiser.refused_people:
                return _by_name(wiser._offer(match))
            if decision.action is Action.REPROMPT:
                return _by_name(self._refuse_people())
        elif match and match.people:
            chosen = [person for person in match.people if person in self.people]
            if offered and len(chosen) == 1 and (match.sure or reading.answer is ShortAnswer.YES):
                return _by_name(self._connect(chosen[0]))
            is_narrower = 0 < len(chosen) < len(self.people) or not self.people
            return _by_name(self._give_up_unless(is_narrower) or self._counted(is_narrower)._offer(match))
        elif offered and reading.answer is ShortAnswer.YES and (reply := self._answer(ShortAnswer.YES)):
            return _by_name(replace(reply, answered=False))
        if decision.action is not Action.REPROMPT:
            return super(AskingByName, replace(self, asked=Asked.REQUEST, people=()))._hear(
                decision, Details()
            )
        return _by_name(
            self._ask_again("reprompt") if offered else self._name_failed(Move.NOT_LISTED, "not_listed")
        )

    def _counted(self, is_progress: bool) -> "AskingByName":
        return self if is_progress else self._failed()

    def _give_up_unless(self, is_progress: bool) -> Reply | None:
        return None if is_progress else self._give_up()

    def _answer_keys(self) -> dict[str, ShortAnswer]:
        if self.asked is not Asked.PERSON:
            return super()._answer_keys()
        answers = ORDINALS[: len(self.people)] if self.people[1:] else (ShortAnswer.YES, ShortAnswer.NO)
        return dict(zip("123", answers, strict=False))

    def _answer(self, answer: ShortAnswer) -> Reply | None:
        match self.asked, answer:
            case Asked.PERSON, _ if answer in ORDINALS[: len(self.people)]:
                reply = self._connect(self.people[ORDINALS.index(answer)])
            case Asked.PERSON, ShortAnswer.LAST:
                reply = self._connect(self.people[-1])
            case Asked.PERSON, ShortAnswer.YES:
                reply = (
                    self._ask_about(self.people[:1], self.people)
                    if self.people[1:]
                    else self._connect(self.people[0])
                )
            case Asked.PERSON, ShortAnswer.NO | ShortAnswer.SECOND:
                reply = self._refuse_people()
            case Asked.PERSON | Asked.NAME, ShortAnswer.DONT_KNOW:
                reply = self.operator().because(Cause.UNSURE)
            case _:
                return super()._answer(answer)
        return replace(reply, answered=True)

    def _ask_again(self, series: str) -> Reply:
        if not self._is_about_person:
            return super()._ask_again(series)
        after = (self._how_to_answer(len(self.people)),) if self.asked is Asked.PERSON else ()
        return replace(self._give_up() or self._failed()._say_again(after=after), understood=False)

    def _offer(self, match: NameMatch) -> Reply:
        people, others = (
            [p for p in group if p not in self.refused_people] for group in (match.people, match.others)
        )
        if narrowed := self._is_about_person and [person for person in people if person in self.people]:
            people = narrowed
        if not (people or others):
            return self._name_failed(Move.NOT_LISTED, "not_listed")
        if not self.line.is_open:
            return self.operator()
        if len(people) == 1 and match.sure:
            return self._connect(people[0])
        if len(people) <= MOST_CHOICES:
            return self._ask_about(tuple(people or others), (*people, *others))
        namesakes = len({person.name.casefold() for person in people}) == 1
        if namesakes and len({person.department for person in people}) == 1:
            return self.operator()
        asking = replace(self, people=tuple(people))
        return asking._say(
            Move.CHOOSE_PERSON, ("which_department" if namesakes else "whole_name",), Asked.NAME
        )

    def _ask_about(self, people: tuple[Person, ...], candidates: tuple[Person, ...]) -> Reply:
        templates = ("either_person", "or_person", "or_person") if people[1:] else ("confirm_person",)
        prompts = tuple(
            self.line.phrasebook.on_demand(template, person=self._described(person, candidates))
            for template, person in zip(templates, people, strict=False)
        )
        asking = replace(self, people=people, next_best=tuple(p for p in candidates if p not in people)[:1])
        return asking._say(Move.CHOOSE_PERSON if people[1:] else Move.CONFIRM_PERSON, prompts, Asked.PERSON)

    def _described(self, person: Person, candidates: tuple[Person, ...]) -> str:
        """Names that are offered together sound alike, so something else must tell them apart."""
        fill, own = self.line.phrasebook.filled, (person.name, person.department)
        if any(other != person and (other.name, other.department) == own for other in candidates):
            return fill("on_extension", person=person.name, extension=" ".join(person.extension))
        if person.department:
            return fill("in_department", person=person.name, department=person.department)
        return person.name

    def _refuse_people(self) -> Reply:
        wiser = replace(self._failed(), refused_people=self.refused_people | set(self.people))
        if self.next_best and not self.refused_people and not self._give_up():
            return wiser._ask_about(self.next_best, self.next_best).because(Cause.REFUSED)
        reply = replace(wiser, failures=self.failures)._name_failed(Move.REPROMPT, "refused_person")
        return replace(reply, understood=True).because(Cause.REFUSED)

    def _name_failed(self, move: Move, prompt: str) -> Reply:
        """Not `understood`: another pass may yet find the name."""
        failed = replace(self._failed(), failed_names=self.failed_names + 1, people=())
        last = self.operator() if failed.failed_names >= _TRIES else self._give_up()
        return replace(last or failed._say(move, (prompt,), Asked.NAME), understood=False)

    def _connect(self, person: Person) -> Reply:
        prompt = self.line.phrasebook.on_demand("announce_person", person=person.name)
        destination = self.line.extension(person.extension, (prompt,))
        return replace(self, people=(person,), next_best=())._end(Move.PERSON, destination)


def _by_name(reply: Reply) -> Reply:
    return replace(reply, by_name=True)
